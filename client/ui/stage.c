// stage.c: turns a view into the figures of a scene.
#include "client/ui/stage.h"

#include <string.h>

#include "client/ui/battle_panel.h"
#include "client/ui/preview.h"
#include "client/ui/signs.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { FADE_MS = 250, TITLE_MS = 3000, TITLE_SLIDE_MS = 250, TITLE_Y = 14, BARS_MS = 250, MAX_TAGS = 24 };
enum { HEAD_SIGNS = 3, VANISH_MS = 300, HEADROOM = 68, FOOTROOM = 6, DUSK_ALPHA = 140 };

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

static SDL_Rect rows_of_fighters(const ui *u, const view *v) {
    SDL_Rect all = {0};
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++) {
        int height = sprite_height(sprites_get(u->sprites, a->sprite));
        if (a->flags & ACTOR_IS_FIGHTING)
            SDL_UnionRect(&all, &(SDL_Rect){0, pixel_of(a->at).y - height, 1, height}, &all);
    }
    return all;
}

// The camera keeps a tall boss below the banner and all feet above the panel, which hides the map's edge if need be. It
// only ever leans further, and not during actions: it would otherwise sway with each step that a fighter takes.
static int wanted_lean(const stage *s, const ui *u, const view *v) {
    if (v->mode != MODE_BATTLE) return 0;
    SDL_Rect fighters = rows_of_fighters(u, v);
    if (!v->gauges_run || SDL_RectEmpty(&fighters)) return s->camera.lean;
    int lean = camera_lean(v, fighters, (SDL_Rect){.y = HEADROOM, .h = battle_panel_top(v) - FOOTROOM - HEADROOM});
    return abs(lean) > abs(s->camera.lean) ? lean : s->camera.lean;
}

bool stage_follow(stage *s, const ui *u, const view *v, error *err) {
    int elapsed_ms = min_int(ui_since_ms(u, s->camera.followed_ms), FADE_MS / 4); // Loading must not skip the fade.
    s->darkness_ms = clamp_int(s->darkness_ms + (v->fading ? elapsed_ms : -elapsed_ms), 0, FADE_MS);
    s->bars_ms = clamp_int(s->bars_ms + (v->mode == MODE_SCENE ? elapsed_ms : -elapsed_ms), 0, BARS_MS);
    s->dusk_ms = clamp_int(s->dusk_ms + (s->features_combo ? elapsed_ms : -elapsed_ms), 0, FADE_MS);
    if (v->party.paused_by < 0) s->scenery_ms += u->now_ms - s->camera.followed_ms;
    if (v->map != s->camera.map && !arrive(s, u, v, err)) return false;
    if (v->mode != MODE_BATTLE) s->cues.news = (text){0};
    s->camera.lean += clamp_int(wanted_lean(s, u, v) - s->camera.lean, -1, 1);
    camera_follow(&s->camera, v, u->now_ms);
    return true;
}

const actor_view *stage_own_hero(const view *v) {
    return v->my_seat >= 0 ? view_actor(v, v->seats[v->my_seat].actor) : NULL;
}

SDL_Point stage_head_of(const stage *s, const ui *u, const actor_view *a) {
    SDL_Point head = camera_project(&s->camera, a->at);
    head.y -= head_height(u, a);
    return head;
}

// A monster's fall ends with its sprite gone, and its shadow must go with it. One that has no fall fades where it
// stands.
static uint8_t fade_of(const sprite *body, const actor_view *a) {
    if (!(a->flags & ACTOR_IS_FOE) || !(a->flags & ACTOR_IS_FALLEN) || strcmp(a->action, "fallen") != 0) return 0;
    int fall_ms = sprite_has(body, a->action) ? sprite_duration_ms(body, a->action, a->facing) : 0;
    int fading_ms = a->action_ms - max_int(fall_ms - VANISH_MS, VANISH_MS);
    return (uint8_t)(OPAQUE * clamp_int(fading_ms, 0, VANISH_MS) / VANISH_MS);
}

static figure figure_of(const stage *s, const ui *u, const view *v, const actor_view *a) {
    const sprite *body = sprites_get(u->sprites, a->sprite);
    figure f = {.pose = {.sprite = body,
                         .action = a->action,
                         .facing = a->facing,
                         .elapsed_ms = (uint64_t)max_int(a->action_ms, 0),
                         .fade = fade_of(body, a),
                         .glow = aiming_touches(&s->aimed, v, a) ? preview_glow(u) : 0},
                .feet = pixel_of(a->at),
                .is_lit = a->flags & ACTOR_IS_FIGHTING};
    cues_show_hit(&s->cues, u, a->id, &f);
    return f;
}

static void draw_scene(const stage *s, const ui *u, const view *v) {
    figure figures[SNAPSHOT_MAX_RECORDS + MAX_CUES];
    const actor_view *mine = stage_own_hero(v);
    int count = 0;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        if (a != mine) figures[count++] = figure_of(s, u, v, a);
    if (mine) figures[count++] = figure_of(s, u, v, mine); // Last, so that friends on the same spot never hide it.
    count += cues_figures(&s->cues, u, figures + count);
    patch patches[2 * PREVIEW_MAX_PATCHES];
    int patch_count = preview_patches(u, &s->proposed, v, PREVIEW_PROPOSAL, patches);
    bool harms = s->aimed.how == AIM_FOE || s->aimed.how == AIM_ALL_FOES;
    patch_count += preview_patches(u, &s->aimed, v, harms ? PREVIEW_HARM : PREVIEW_HELP, patches + patch_count);
    SDL_Point shake = cues_shake(&s->cues, u);
    SDL_Rect frame = {s->camera.at.x + shake.x, s->camera.at.y + shake.y, SCREEN_WIDTH, SCREEN_HEIGHT};
    scene_draw(s->scene, &(scene_view){frame, s->scenery_ms, figures, count, SCENE_GAME, patches, patch_count,
                                       (uint8_t)(DUSK_ALPHA * s->dusk_ms / FADE_MS), u->translator});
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
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count) && count < MAX_TAGS; a++) {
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

static void draw_signs(const stage *s, const ui *u, const view *v) {
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count) && v->mode != MODE_SCENE; a++) {
        SDL_Point head = stage_head_of(s, u, a);
        signs_draw(u, s->statuses, a->statuses, HEAD_SIGNS, (SDL_Point){head.x, head.y + SIGN_SIZE});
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
    draw_signs(s, u, v);
    cues_draw(&s->cues, u, &s->camera);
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
