// cues.c: times and draws the marks of a battle.
#include "client/ui/cues.h"

#include <stdio.h>

#include "shared/base/number.h"

enum { FLASH_MS = 90, NUMBER_MS = 1100, DIGIT_DELAY_MS = 45, DIGIT_ADVANCE = 9, NUMBER_CEILING = 48 };

static void play_sound(const ui *u, const camera *eye, const actor_view *source, const char *name) {
    int from_centre = source ? camera_project(eye, source->at).x - SCREEN_WIDTH / 2 : 0;
    audio_play_named(u->audio, name, from_centre * PAN_FULL / (SCREEN_WIDTH / 2));
}

static facing way_of(int32_t amount) { return amount >= 0 && amount < FACING_COUNT ? (facing)amount : FACING_DOWN; }

static void show(cues *c, const ui *u, const actor_view *on, const cue_message *cue) {
    shown_cue *added = &c->all[c->next];
    c->next = (c->next + 1) % MAX_CUES;
    *added = (shown_cue){.kind = cue->kind,
                         .actor = on->id,
                         .amount = cue->amount,
                         .at = on->at,
                         .height = sprite_height(sprites_get(u->sprites, on->sprite)),
                         .began_ms = u->now_ms,
                         .ends_ms = u->now_ms + NUMBER_MS};
    if (cue->kind != CUE_EFFECT) return;
    added->sprite = sprites_get(u->sprites, cue->name);
    added->ends_ms = u->now_ms + sprite_duration_ms(added->sprite, "play", way_of(cue->amount)) / c->speed;
}

void cues_add(cues *c, const ui *u, const view *v, const camera *eye, const cue_message *cue, int game_speed) {
    const actor_view *on = view_actor(v, cue->actor);
    c->speed = clamp_int(game_speed, 1, GAME_MAX_SPEED);
    if (cue->kind == CUE_SOUND) {
        play_sound(u, eye, on, cue->name);
    } else if (cue->kind == CUE_BANNER) {
        c->banner = ui_format(u, &cue->words);
        if (c->banner.words[0]) ui_trace(u, "banner: %s", c->banner.words);
    } else if (on && cue->kind <= CUE_MISS) {
        show(c, u, on, cue);
    }
}

bool cues_flash(const cues *c, const ui *u, int32_t actor) {
    for (const shown_cue *cue = c->all; cue < c->all + MAX_CUES; cue++) {
        bool is_hit = cue->kind == CUE_DAMAGE || cue->kind == CUE_CRITICAL;
        if (is_hit && cue->actor == actor && ui_since_ms(u, cue->began_ms) < FLASH_MS) return true;
    }
    return false;
}

int cues_figures(const cues *c, const ui *u, figure out[MAX_CUES]) {
    int count = 0;
    for (const shown_cue *cue = c->all; cue < c->all + MAX_CUES; cue++) {
        if (cue->kind != CUE_EFFECT || u->now_ms >= cue->ends_ms) continue;
        pose playing = {cue->sprite, "play", way_of(cue->amount), (u->now_ms - cue->began_ms) * c->speed};
        out[count++] = (figure){.pose = playing, .feet = pixel_of(cue->at), .depth = 1};
    }
    return count;
}

static int arc(int elapsed_ms, int duration_ms, int height) {
    if (elapsed_ms < 0 || elapsed_ms > duration_ms) return 0;
    return 4 * height * elapsed_ms * (duration_ms - elapsed_ms) / (duration_ms * duration_ms);
}

// A leap, then a small rebound.
static int bounce(int elapsed_ms) { return arc(elapsed_ms, 300, 14) + arc(elapsed_ms - 300, 160, 4); }

static void draw_number(const ui *u, const shown_cue *cue, SDL_Point above) {
    static const digits_look looks[] = {[CUE_DAMAGE] = DIGITS_DAMAGE,
                                        [CUE_CRITICAL] = DIGITS_CRITICAL,
                                        [CUE_HEALING] = DIGITS_HEALING,
                                        [CUE_MP_GAIN] = DIGITS_MP};
    char digits[12];
    int count = snprintf(digits, sizeof digits, "%d", max_int(cue->amount, 0));
    for (int i = 0; i < count; i++) {
        int elapsed_ms = ui_since_ms(u, cue->began_ms) - i * DIGIT_DELAY_MS;
        int x = above.x + i * DIGIT_ADVANCE - (count * DIGIT_ADVANCE + 3) / 2;
        if (elapsed_ms >= 0) skin_digit(u, digits[i] - '0', x, above.y - bounce(elapsed_ms), looks[cue->kind]);
    }
}

void cues_draw_numbers(const cues *c, const ui *u, const camera *eye) {
    for (const shown_cue *cue = c->all; cue < c->all + MAX_CUES; cue++) {
        if (cue->kind == CUE_EFFECT || u->now_ms >= cue->ends_ms) continue;
        SDL_Point above = camera_project(eye, cue->at);
        above.y = max_int(above.y - cue->height - 12, NUMBER_CEILING);
        if (cue->kind == CUE_MISS)
            skin_tag(u, tr(u, "Miss"), above.x, above.y - bounce(ui_since_ms(u, cue->began_ms)),
                     (style){.align = ALIGN_CENTRE});
        else
            draw_number(u, cue, above);
    }
}
