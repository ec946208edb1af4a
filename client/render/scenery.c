// scenery.c: prepares, culls and draws one layer.
#include "client/render/scenery.h"

#include <math.h>

#include "client/render/store.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

static int nearest(double pixels) { return (int)floor(pixels + 0.5); }

static real_box box_union(real_box a, real_box b) {
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (real_box){left, top, fmax(a.x + a.width, b.x + b.width) - left, fmax(a.y + a.height, b.y + b.height) - top};
}

static bool has_shadow(const tile_placement *p) { return p->tile.entry && p->tile.entry->shadow_id != NO_TILE; }

// A shadow is never flipped, turned or stretched: the light stays where it is.
static real_box shadow_area(const tile_placement *p) {
    const tile_entry *caster = p->tile.entry;
    const tileset *set = p->tile.set;
    real_point size = tile_size(&(tile_ref){set, caster->shadow_id, tileset_entry(set, caster->shadow_id)});
    return (real_box){p->area.x + caster->shadow_x, p->area.y + p->area.height + caster->shadow_y - size.y, size.x,
                      size.y};
}

// Loads a tile's frames and shadow, and tells how far they reach.
static bool prepare_tile(scenery *s, const tile_placement *p, real_box *reach, error *err) {
    const tile_ref *t = &p->tile;
    *reach = placement_bounds(p);
    for (int i = 0; t->entry && i < t->entry->frame_count; i++) {
        if (!cutout_check_tile(s->pictures, t->set, t->entry->frames[i].tile_id, err)) return false;
        tile_placement frame = placement_of_frame(p, t->entry->frames[i].tile_id);
        *reach = box_union(*reach, placement_bounds(&frame));
    }
    if (has_shadow(p)) {
        if (!cutout_check_tile(s->pictures, t->set, t->entry->shadow_id, err)) return false;
        *reach = box_union(*reach, shadow_area(p));
        s->casts_shadows = true;
    }
    return cutout_check_tile(s->pictures, t->set, t->id, err);
}

bool scenery_prepare_cells(scenery *s, SDL_Rect cells, error *err) {
    enum { REMEMBERED = 1021 };
    uint32_t prepared[REMEMBERED] = {0}; // A large layer repeats a few tiles.
    const map *m = s->map;
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            uint32_t gid = s->layer->gids[row * m->columns + column];
            tile_placement p;
            if (!gid || prepared[gid % REMEMBERED] == gid || !map_place_cell(m, s->layer, column, row, &p)) continue;
            prepared[gid % REMEMBERED] = gid;
            real_box reach;
            if (!prepare_tile(s, &p, &reach, err)) return false;
            reach.x -= column * m->tile_width;
            reach.y -= row * m->tile_height;
            s->cell_reach = box_union(s->cell_reach, reach);
        }
    }
    return true;
}

static int compare_props(const void *left, const void *right) {
    const prop *a = left;
    const prop *b = right;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return a->object < b->object ? -1 : a->object > b->object;
}

static double order_of(const scenery *s, const map_object *o) {
    if (s->layer - s->map->layers != s->map->actors_layer) return s->layer->keeps_order ? 0 : o->order_y;
    real_box bounds = placement_bounds(&o->placement);
    return bounds.y + bounds.height + (o->placement.tile.entry ? o->placement.tile.entry->depth : 0);
}

static bool prepare_scribe(pictures *p, error *err) {
    if (!p->scribe) p->scribe = scribe_create(p->renderer, err);
    return p->scribe;
}

static bool prepare_props(scenery *s, error *err) {
    for (int i = 0; i < s->layer->object_count; i++) {
        const map_object *o = &s->map->objects[s->layer->first_object + i];
        if ((o->shape != SHAPE_TILE && o->shape != SHAPE_TEXT) || !o->visible) continue;
        prop *p = APPEND(s->props, s->prop_count);
        *p = (prop){o, order_of(s, o), placement_bounds(&o->placement)};
        if (o->shape == SHAPE_TILE && !prepare_tile(s, &o->placement, &p->reach, err)) return false;
        if (o->shape == SHAPE_TEXT && !prepare_scribe(s->pictures, err)) return false;
    }
    if (s->prop_count) qsort(s->props, s->prop_count, sizeof *s->props, compare_props);
    return true;
}

bool scenery_prepare(scenery *s, pictures *from, const map *m, int layer, error *err) {
    *s = (scenery){.pictures = from, .map = m, .layer = &m->layers[layer]};
    s->cell_reach = (real_box){s->layer->look.offset.x, s->layer->look.offset.y, 0, 0};
    if (!s->layer->look.visible) return true;
    if (s->layer->kind == LAYER_TILES) return scenery_prepare_cells(s, (SDL_Rect){0, 0, m->columns, m->rows}, err);
    if (s->layer->kind == LAYER_OBJECTS) return prepare_props(s, err);
    const map_image *image = &s->layer->image;
    return !image->name || pictures_image(from, image, err) || error_at(err, image->written_at, "%s", err->message);
}

void scenery_free(scenery *s) { free(s->props); }

static SDL_Rect with_rim(SDL_Rect r) {
    return (SDL_Rect){r.x - SHADOW_RIM, r.y - SHADOW_RIM, r.w + 2 * SHADOW_RIM, r.h + 2 * SHADOW_RIM};
}

static bool is_in_view(real_box b, SDL_Rect view) {
    return b.x < view.x + view.w && b.x + b.width > view.x && b.y < view.y + view.h && b.y + b.height > view.y;
}

// The columns and rows whose tiles can reach into the view.
static SDL_Rect cells_in_view(const scenery *s, SDL_Rect view) {
    const map *m = s->map;
    real_box reach = s->cell_reach;
    int left = max_int(0, (int)floor((view.x - reach.x - reach.width) / m->tile_width) + 1);
    int top = max_int(0, (int)floor((view.y - reach.y - reach.height) / m->tile_height) + 1);
    int right = min_int(m->columns, (int)ceil((view.x + view.w - reach.x) / m->tile_width));
    int bottom = min_int(m->rows, (int)ceil((view.y + view.h - reach.y) / m->tile_height));
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static void draw_still(const scenery *s, const tile_placement *p, SDL_Rect camera) {
    const tile_ref *t = &p->tile;
    real_box b = {p->area.x - camera.x, p->area.y - camera.y, p->area.width, p->area.height};
    cut_look look = {CUT_TRIMMED, t->flips, s->layer->look.tint};
    const cutout *c = cutout_of_tile(s->pictures, t->set, t->id, look);
    bool needs_sampling = s->pictures->canvas && (b.x != floor(b.x) || b.y != floor(b.y));
    if (p->rotation == 0 && b.width == c->width && b.height == c->height && !needs_sampling) {
        cutout_draw(s->pictures, c, nearest(b.x), nearest(b.y), 0);
        return;
    }
    look.style = CUT_WHOLE;
    cutout_stretch(s->pictures, cutout_of_tile(s->pictures, t->set, t->id, look), b, p->rotation, t->flips);
}

static void draw_tile(const scenery *s, const tile_placement *p, const scenery_view *view) {
    tile_placement shown = *p;
    int id = p->tile.entry ? tile_frame_at(p->tile.entry, view->time_ms) : p->tile.id;
    if (p->tile.set->sheet.name) // All its tiles have one size.
        shown.tile.id = id;
    else if (id != p->tile.id)
        shown = placement_of_frame(p, id);
    draw_still(s, &shown, view->camera);
}

static void draw_cells(const scenery *s, const scenery_view *view) {
    SDL_Rect cells = cells_in_view(s, view->camera);
    tile_placement p;
    for (int y = 0; y < cells.h; y++) {
        int row = cells.y + (s->map->draws_upward ? cells.h - 1 - y : y);
        for (int x = 0; x < cells.w; x++) {
            int column = cells.x + (s->map->draws_leftward ? cells.w - 1 - x : x);
            if (map_place_cell(s->map, s->layer, column, row, &p)) draw_tile(s, &p, view);
        }
    }
}

static void draw_image(const scenery *s, SDL_Rect camera) {
    const map_layer *layer = s->layer;
    cut_look look = {CUT_TRIMMED, 0, layer->look.tint};
    const cutout *c = cutout_to_repeat(s->pictures, &layer->image, look, layer->repeats_x, layer->repeats_y);
    real_point corner = map_from_tiled(s->map, layer->look.offset);
    SDL_Point at = {nearest(corner.x) - camera.x, nearest(corner.y) - camera.y};
    cutout_repeat(s->pictures, c, at, (SDL_Point){layer->repeats_x ? camera.w : 0, layer->repeats_y ? camera.h : 0});
}

static void draw_text(const scenery *s, const map_object *o, const scenery_view *view) {
    const char *words = view->translator ? translator_find(view->translator, o->text.words) : o->text.words;
    scribe_draw(s->pictures->scribe, o, words, s->layer->look.opacity, view->camera);
}

void scenery_draw_prop(const scenery *s, const prop *p, const scenery_view *view) {
    if (!is_in_view(p->reach, view->camera)) return;
    if (p->object->shape == SHAPE_TILE)
        draw_tile(s, &p->object->placement, view);
    else
        draw_text(s, p->object, view);
}

void scenery_draw(const scenery *s, const scenery_view *view) {
    if (!s->layer->look.visible) return;
    if (s->layer->kind == LAYER_TILES) draw_cells(s, view);
    if (s->layer->image.name) draw_image(s, view->camera);
    for (int i = 0; i < s->prop_count; i++) scenery_draw_prop(s, &s->props[i], view);
}

static void cast_shadow(const scenery *s, const tile_placement *p, SDL_Rect camera, shadows *onto) {
    if (!has_shadow(p)) return;
    cut_look look = {.style = CUT_SILHOUETTE, .tint = NO_TINT};
    const cutout *silhouette = cutout_of_tile(s->pictures, p->tile.set, p->tile.entry->shadow_id, look);
    real_box area = shadow_area(p);
    shadows_add_silhouette(onto, silhouette, nearest(area.x) - camera.x, nearest(area.y) - camera.y);
}

void scenery_cast_shadows(const scenery *s, const scenery_view *view, shadows *onto) {
    if (!s->casts_shadows) return;
    SDL_Rect near = with_rim(view->camera);
    for (int i = 0; i < s->prop_count; i++)
        if (is_in_view(s->props[i].reach, near)) cast_shadow(s, &s->props[i].object->placement, view->camera, onto);
    if (s->layer->kind != LAYER_TILES) return;
    SDL_Rect cells = cells_in_view(s, near);
    tile_placement p;
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = cells.x; column < cells.x + cells.w; column++)
            if (map_place_cell(s->map, s->layer, column, row, &p)) cast_shadow(s, &p, view->camera, onto);
}
