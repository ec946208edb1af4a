// stage.c: turns a view into the figures of a scene.
#include "client/ui/stage.h"

#include <string.h>

#include "shared/base/number.h"

enum { FADE_MS = 250, TITLE_MS = 3000, TITLE_SLIDE_MS = 250, TITLE_Y = 14, BARS_MS = 250, MAX_TAGS = 24 };

void stage_free(stage *s) {
    scene_destroy(s->scene);
    *s = (stage){0};
}

static bool arrive(stage *s, const ui *u, const view *v, error *err) {
    scene_destroy(s->scene);
    *s = (stage){scene_create(u->art, v->map, err), .darkness_ms = FADE_MS, .bars_ms = s->bars_ms,
                 .arrived_ms = u->now_ms};
    ui_trace(u, "map: %s", v->map_id);
    return s->scene && scene_add_ambience(s->scene, err);
}

bool stage_follow(stage *s, const ui *u, const view *v, error *err) {
    int elapsed_ms = min_int(ui_since_ms(u, s->camera.followed_ms), FADE_MS / 4); // Loading must not skip the fade.
    s->darkness_ms = clamp_int(s->darkness_ms + (v->fading ? elapsed_ms : -elapsed_ms), 0, FADE_MS);
    s->bars_ms = clamp_int(s->bars_ms + (v->mode == MODE_SCENE ? elapsed_ms : -elapsed_ms), 0, BARS_MS);
    if (v->party.paused_by < 0) s->scenery_ms += u->now_ms - s->camera.followed_ms;
    if (v->map != s->camera.map && !arrive(s, u, v, err)) return false;
    if (v->mode != MODE_BATTLE) s->cues.banner.words[0] = '\0';
    camera_follow(&s->camera, v, u->now_ms);
    return true;
}

const actor_view *stage_own_hero(const view *v) {
    return v->my_seat >= 0 ? view_actor(v, v->seats[v->my_seat].actor) : NULL;
}

SDL_Point stage_head_of(const stage *s, const ui *u, const actor_view *a) {
    SDL_Point head = camera_project(&s->camera, a->at);
    head.y -= sprite_height(sprites_get(u->sprites, a->sprite));
    return head;
}

static figure figure_of(const stage *s, const ui *u, const actor_view *a) {
    return (figure){.pose = {.sprite = sprites_get(u->sprites, a->sprite),
                             .action = a->action,
                             .facing = a->facing,
                             .elapsed_ms = (uint64_t)max_int(a->action_ms, 0),
                             .flash = cues_flash(&s->cues, u, a->id)},
                    .feet = pixel_of(a->at)};
}

// A monster's fall ends with its sprite gone, and its shadow must not stay behind.
static bool has_vanished(const ui *u, const actor_view *a) {
    if (!(a->flags & ACTOR_IS_FOE) || !(a->flags & ACTOR_IS_FALLEN) || strcmp(a->action, "fallen") != 0) return false;
    int fall_ms = sprite_duration_ms(sprites_get(u->sprites, a->sprite), a->action, a->facing);
    return fall_ms > 0 && a->action_ms >= fall_ms;
}

static void draw_scene(const stage *s, const ui *u, const view *v) {
    figure figures[SNAPSHOT_MAX_RECORDS + MAX_CUES];
    const actor_view *mine = stage_own_hero(v);
    int count = 0;
    for (const actor_view *a = v->actors; a < v->actors + v->actor_count; a++)
        if (a != mine && !has_vanished(u, a)) figures[count++] = figure_of(s, u, a);
    if (mine) figures[count++] = figure_of(s, u, mine); // Last, so that friends on the same spot never hide it.
    count += cues_figures(&s->cues, u, figures + count);
    SDL_Rect frame = {s->camera.at.x, s->camera.at.y, SCREEN_WIDTH, SCREEN_HEIGHT};
    scene_draw(s->scene, &(scene_view){frame, s->scenery_ms, figures, count});
}

// A tag that would cover an earlier one goes above it.
static SDL_Rect clear_of(SDL_Rect tag, const SDL_Rect *earlier, int count) {
    for (int pass = 0; pass < count; pass++)
        for (int i = 0; i < count; i++)
            if (SDL_HasIntersection(&tag, &earlier[i])) tag.y = earlier[i].y - tag.h;
    return tag;
}

// Empty for the player's own hero, and for an actor that nobody plays.
static const char *player_of(const view *v, const actor_view *a) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].taken && v->seats[i].actor == a->id) return i == v->my_seat ? "" : v->seats[i].player;
    return a->guest;
}

static void draw_name_tags(const stage *s, const ui *u, const view *v) {
    const SDL_Rect screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    SDL_Rect tags[MAX_TAGS];
    int count = 0;
    for (const actor_view *a = v->actors; a < v->actors + v->actor_count && count < MAX_TAGS; a++) {
        const char *name = player_of(v, a);
        if (!name[0]) continue;
        SDL_Point head = stage_head_of(s, u, a);
        int width = ui_width(u, name, FONT_SMALL) + 6;
        SDL_Rect tag = {head.x - width / 2, head.y - 18, width, 13};
        if (!SDL_HasIntersection(&tag, &screen)) continue;
        tag = tags[count] = clear_of(tag, tags, count);
        skin_tag(u, name, tag.x, tag.y, (style){a->guest[0] ? COLOUR_STRANGER : COLOUR_CREAM, FONT_SMALL});
        count++;
    }
}

static void draw_letterbox(const stage *s, const ui *u) {
    int height = LETTERBOX_HEIGHT * s->bars_ms / BARS_MS;
    skin_fill(u, (SDL_Rect){0, 0, SCREEN_WIDTH, height}, 0, OPAQUE);
    skin_fill(u, (SDL_Rect){0, SCREEN_HEIGHT - height, SCREEN_WIDTH, height}, 0, OPAQUE);
}

void stage_draw(const stage *s, const ui *u, const view *v) {
    draw_scene(s, u, v);
    if (v->mode == MODE_FIELD) draw_name_tags(s, u, v);
    cues_draw_numbers(&s->cues, u, &s->camera);
    skin_veil(u, s->darkness_ms * OPAQUE / FADE_MS);
    draw_letterbox(s, u);
}

void stage_draw_title(const stage *s, const ui *u, const view *v) {
    const char *title = properties_string(&v->map->properties, "title", "");
    int elapsed_ms = ui_since_ms(u, s->arrived_ms) - FADE_MS;
    int shown_ms = min_int(min_int(elapsed_ms, TITLE_MS - elapsed_ms), TITLE_SLIDE_MS);
    if (!title[0] || shown_ms <= 0 || v->mode != MODE_FIELD) return;
    int y = (TITLE_Y + STRIP_HEIGHT) * shown_ms / TITLE_SLIDE_MS - STRIP_HEIGHT;
    skin_strip(u, tr(u, title), SCREEN_WIDTH / 2, y, (style){COLOUR_GOLD, .align = ALIGN_CENTRE, .max_width = 400});
}
