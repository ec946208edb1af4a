// cues.c: times and draws the marks of a fight.
#include "client/ui/cues.h"

#include "client/ui/signs.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    FLASH_MS = 70,
    HIT_MS = 240,
    HIT_GLOW = 150,
    GENTLE_HIT_GLOW = 60,
    JOLT_PIXELS = 4,
    CRITICAL_SHAKE_MS = 160,
    SHAKE_PIXELS = 4,
    SHAKE_BEAT_MS = 33,
    SHAKE_FADE_MS = 300,
    CLOSE_UP_Y = 36,
    CLOSE_UP_SLIDE_MS = 110,
    LONGEST_STEPS = SECONDS(60),
};

int head_height(const ui *u, const actor_view *a) {
    return sprite_height(sprites_get(u->sprites, a->sprite)) + (a->statuses ? SIGN_SIZE : 0);
}

static uint64_t ms_of(const cues *c, int32_t steps) {
    return (uint64_t)(clamp_int(steps, 0, LONGEST_STEPS) * 1000 / STEPS_PER_SECOND / c->speed);
}

static void keep(cues *c, shown_cue cue) {
    c->all[c->next] = cue;
    c->next = (c->next + 1) % MAX_CUES;
}

static void shake_for(cues *c, const ui *u, uint64_t duration_ms) {
    if (u->now_ms + duration_ms > c->shakes_until_ms) c->shakes_until_ms = u->now_ms + duration_ms;
}

static void add_effect(cues *c, const ui *u, const actor_view *on, const cue_message *cue) {
    const sprite *effect = sprites_get(u->sprites, cue->name);
    facing way = cue->amount >= 0 && cue->amount < FACING_COUNT ? (facing)cue->amount : FACING_DOWN;
    uint64_t ends_ms = u->now_ms + sprite_duration_ms(effect, "play", way) / c->speed;
    keep(c, (shown_cue){CUE_EFFECT, on->id, effect, way, on->at, u->now_ms, ends_ms});
}

static void add_on_actor(cues *c, const ui *u, const camera *eye, const actor_view *on, const cue_message *cue) {
    SDL_Point head = pixel_of(on->at);
    head.y -= head_height(u, on);
    popups_add(&c->popups, u, eye, cue, head);
    if (cue->kind == CUE_EFFECT) add_effect(c, u, on, cue);
    if (cue->kind == CUE_CRITICAL) shake_for(c, u, CRITICAL_SHAKE_MS);
    if (cue->kind == CUE_DAMAGE || cue->kind == CUE_CRITICAL)
        keep(c, (shown_cue){CUE_DAMAGE, on->id, .began_ms = u->now_ms, .ends_ms = u->now_ms + HIT_MS});
    // It comes in from behind the attacker, which leaves the victims' side of the screen clear.
    if (cue->kind == CUE_PICTURE)
        c->close_up = (shown_cue){CUE_PICTURE, on->id,    sprites_get(u->sprites, cue->name), on->facing,
                                  on->at,      u->now_ms, u->now_ms + ms_of(c, cue->amount)};
}

static void take_news(cues *c, const ui *u, const text *news) {
    phrase said = ui_format(u, news);
    c->news = *news;
    if (said.words[0]) ui_trace(u, "banner: %s", said.words);
}

void cues_add(cues *c, const ui *u, const view *v, const camera *eye, const cue_message *cue, int game_speed) {
    const actor_view *on = view_actor(v, cue->actor);
    c->speed = clamp_int(game_speed, 1, GAME_MAX_SPEED);
    if (cue->kind == CUE_SOUND)
        audio_play_from(u->audio, cue->name, on ? camera_project(eye, on->at).x : SCREEN_WIDTH / 2);
    else if (cue->kind == CUE_BANNER)
        take_news(c, u, &cue->words);
    else if (cue->kind == CUE_SHAKE)
        shake_for(c, u, ms_of(c, cue->amount));
    else if (on)
        add_on_actor(c, u, eye, on, cue);
}

void cues_show_hit(const cues *c, const ui *u, int32_t actor, figure *f) {
    for (const shown_cue *hit = c->all; hit < c->all + MAX_CUES; hit++) {
        if (hit->kind != CUE_DAMAGE || hit->actor != actor || u->now_ms >= hit->ends_ms) continue;
        int left_ms = (int)(hit->ends_ms - u->now_ms);
        int jolt = JOLT_PIXELS * left_ms / HIT_MS;
        f->pose.flash = !u->reduced_flashing && HIT_MS - left_ms < FLASH_MS;
        f->pose.glow = (uint8_t)((u->reduced_flashing ? GENTLE_HIT_GLOW : HIT_GLOW) * left_ms / HIT_MS);
        f->feet.x += f->pose.facing == FACING_RIGHT ? -jolt : jolt;
    }
}

int cues_figures(const cues *c, const ui *u, figure out[MAX_CUES]) {
    int count = 0;
    for (const shown_cue *cue = c->all; cue < c->all + MAX_CUES; cue++) {
        if (cue->kind != CUE_EFFECT || u->now_ms >= cue->ends_ms) continue;
        pose playing = {cue->sprite, "play", cue->way, (u->now_ms - cue->began_ms) * c->speed};
        out[count++] = (figure){.pose = playing, .feet = pixel_of(cue->at), .depth = 1, .is_lit = true};
    }
    return count;
}

SDL_Point cues_shake(const cues *c, const ui *u) {
    static const SDL_Point ways[] = {{1, 0}, {-1, 1}, {1, -1}, {-1, 0}, {0, 1}, {0, -1}};
    if (u->reduced_flashing || u->now_ms >= c->shakes_until_ms) return (SDL_Point){0, 0};
    int strength = 1 + (SHAKE_PIXELS - 1) * (int)sooner(c->shakes_until_ms - u->now_ms, SHAKE_FADE_MS) / SHAKE_FADE_MS;
    SDL_Point way = ways[u->now_ms / SHAKE_BEAT_MS % COUNT_OF(ways)];
    return (SDL_Point){way.x * strength, way.y * strength};
}

static void draw_close_up(const shown_cue *shown, const ui *u) {
    if (u->now_ms >= shown->ends_ms) return;
    SDL_Rect cell = sprite_bounds(shown->sprite);
    int in_ms = (int)sooner(sooner(u->now_ms - shown->began_ms, shown->ends_ms - u->now_ms), CLOSE_UP_SLIDE_MS);
    int showing = (cell.w + SCREEN_MARGIN) * in_ms / CLOSE_UP_SLIDE_MS;
    int left = shown->way == FACING_RIGHT ? showing - cell.w : SCREEN_WIDTH - showing;
    sprite_draw(&(pose){shown->sprite, .facing = shown->way, .elapsed_ms = u->now_ms - shown->began_ms},
                (SDL_Point){left - cell.x, CLOSE_UP_Y - cell.y});
}

void cues_draw(const cues *c, const ui *u, const camera *eye) {
    draw_close_up(&c->close_up, u);
    popups_draw(&c->popups, u, eye);
}
