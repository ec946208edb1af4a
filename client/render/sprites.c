// sprites.c: loads sprites, chooses their frames and draws them.
#include "client/render/sprites.h"

#include "client/render/cutouts.h"
#include "client/render/store.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"
#include "shared/map/limits.h"

typedef struct {
    const tile_entry *tile; // Its kind is the animation's name.
    bool loops;
} animation;

struct sprite {
    char *name;
    pictures *pictures;
    tileset *sheet; // NULL if it failed to load.
    animation *animations;
    int animation_count;
    SDL_Point foot;
    int height, shadow;
    bool is_ground;
};

struct sprites {
    pictures *pictures;
    sprite **all;
    int count;
};

sprites *sprites_create(pictures *from) {
    sprites *all = memory_alloc(1, sizeof *all);
    all->pictures = from;
    return all;
}

void sprites_destroy(sprites *all) {
    if (!all) return;
    for (int i = 0; i < all->count; i++) {
        tileset_destroy(all->all[i]->sheet);
        free(all->all[i]->animations);
        free(all->all[i]->name);
        free(all->all[i]);
    }
    free(all->all);
    free(all);
}

static bool read_measures(sprite *s, error *err) {
    enum { FAR = IMAGE_MAX_PIXELS };
    const properties *p = &s->sheet->properties;
    s->foot = (SDL_Point){s->sheet->tile_width / 2, s->sheet->tile_height};
    if (!properties_int(p, "foot_x", -FAR, FAR, &s->foot.x, err) ||
        !properties_int(p, "foot_y", -FAR, FAR, &s->foot.y, err))
        return false;
    s->height = s->foot.y;
    return properties_int(p, "height", 0, FAR, &s->height, err) &&
           properties_int(p, "shadow", 0, FAR, &s->shadow, err) && properties_bool(p, "ground", &s->is_ground, err);
}

static bool add_animation(sprite *s, const tile_entry *tile, error *err) {
    animation *a = APPEND(s->animations, s->animation_count);
    *a = (animation){tile, true};
    for (int i = 0; i < tile->frame_count; i++)
        if (!cutout_check_tile(s->pictures, s->sheet, tile->frames[i].tile_id, err)) return false;
    return cutout_check_tile(s->pictures, s->sheet, tile->id, err) &&
           properties_bool(&tile->properties, "loop", &a->loops, err);
}

static bool load(sprite *s, error *err) {
    if (!text_is_id(s->name)) return error_set(err, "a sprite's name may only have letters, digits, '_' and '-'");
    char file[sizeof "art/sprites/.tsx" + ID_BYTES];
    snprintf(file, sizeof file, "art/sprites/%s.tsx", s->name);
    const tileset *set = s->sheet = tileset_load(s->pictures->files, file, err);
    if (!set) return false;
    if (!set->sheet.name)
        return error_at(err, set->written_at, "a sprite must be one sheet, not a collection of images");
    for (int i = 0; i < set->entry_count; i++)
        if (*set->entries[i].kind && !add_animation(s, &set->entries[i], err)) return false;
    if (s->animation_count == 0) return error_at(err, set->written_at, "no tile has a class, such as 'stand_down'");
    return read_measures(s, err);
}

const sprite *sprites_get(sprites *all, const char *name) {
    if (!*name) return NULL;
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->all[i]->name, name) == 0) return all->all[i]->sheet ? all->all[i] : NULL;
    sprite *s = memory_alloc(1, sizeof *s);
    *s = (sprite){.name = memory_copy_string(name), .pictures = all->pictures};
    *APPEND(all->all, all->count) = s;
    error err;
    if (load(s, &err)) return s;
    pictures_report(all->pictures, &err);
    tileset_destroy(s->sheet);
    s->sheet = NULL;
    return NULL;
}

int sprite_height(const sprite *s) { return s ? s->height : 0; }
int sprite_shadow(const sprite *s) { return s ? s->shadow : 0; }
bool sprite_is_ground(const sprite *s) { return s && s->is_ground; }

SDL_Rect sprite_bounds(const sprite *s) {
    return s ? (SDL_Rect){-s->foot.x, -s->foot.y, s->sheet->tile_width, s->sheet->tile_height} : (SDL_Rect){0};
}

// How well an animation's name suits: 0 for not at all.
static int suitability(const char *name, const char *action, facing way) {
    static const char *const suffixes[FACING_COUNT] = {
        [FACING_DOWN] = "_down", [FACING_LEFT] = "_left", [FACING_RIGHT] = "_right", [FACING_UP] = "_up"};
    enum { OTHER_FACING = 1, NO_FACING, SAME_FACING };
    size_t length = strlen(action);
    if (strncmp(name, action, length) != 0) return 0;
    for (facing f = 0; f < FACING_COUNT; f++)
        if (strcmp(name + length, suffixes[f]) == 0) return f == way ? SAME_FACING : OTHER_FACING;
    return name[length] ? 0 : NO_FACING;
}

static const animation *find(const sprite *s, const char *action, facing way) {
    const animation *best = NULL;
    for (int i = 0, best_score = 0; s && i < s->animation_count; i++) {
        int score = suitability(s->animations[i].tile->kind, action, way);
        if (score > best_score) best = &s->animations[i];
        best_score = max_int(best_score, score);
    }
    return best;
}

static const animation *choose(const sprite *s, const char *action, facing way) {
    const animation *a = action ? find(s, action, way) : NULL;
    if (!a && action && strcmp(action, "run") == 0) a = find(s, "walk", way);
    return a ? a : find(s, "stand", way);
}

bool sprite_has(const sprite *s, const char *action) { return find(s, action, FACING_DOWN) != NULL; }

int sprite_duration_ms(const sprite *s, const char *action, facing way) {
    const animation *a = choose(s, action, way);
    return a ? tile_duration_ms(a->tile) : 0;
}

static int frame_at(const animation *a, uint64_t elapsed_ms) {
    const tile_entry *tile = a->tile;
    bool is_over = !a->loops && tile->frame_count && elapsed_ms >= (uint64_t)tile_duration_ms(tile);
    return is_over ? tile->frames[tile->frame_count - 1].tile_id : tile_frame_at(tile, elapsed_ms);
}

static void draw_frame(const sprite *s, int frame, cut_style style, SDL_Point feet, uint8_t fade) {
    const cutout *cut = cutout_of_tile(s->pictures, s->sheet, frame, (cut_look){.style = style, .tint = NO_TINT});
    cutout_draw(s->pictures, cut, feet.x - s->foot.x, feet.y - s->foot.y, fade);
}

void sprite_draw(const pose *p, SDL_Point feet) {
    const sprite *s = p->sprite;
    const animation *a = s ? choose(s, p->action, p->facing) : NULL;
    if (!a) return;
    int frame = frame_at(a, p->elapsed_ms);
    draw_frame(s, frame, p->flash ? CUT_WHITE : CUT_TRIMMED, feet, p->fade);
    if (p->glow) draw_frame(s, frame, CUT_WHITE, feet, (uint8_t)(UINT8_MAX - p->glow));
}

void sprite_draw_face(const sprite *s, SDL_Point top_left) {
    const animation *a = s ? find(s, "face", FACING_DOWN) : NULL;
    if (!a) return;
    cut_look look = {.style = CUT_WHOLE, .tint = NO_TINT};
    const cutout *cell = cutout_of_tile(s->pictures, s->sheet, frame_at(a, 0), look);
    SDL_Rect from = {0, 0, min_int(FACE_WIDTH, cell->width), min_int(FACE_HEIGHT, cell->height)};
    SDL_RenderCopy(s->pictures->renderer, cell->texture, &from, &(SDL_Rect){top_left.x, top_left.y, from.w, from.h});
}
