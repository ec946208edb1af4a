// ending.c: the screen darkens, the dusk rises, the credits roll, and the card's parts appear one after another.
#include "client/ui/ending.h"

#include "shared/base/number.h"

// When each part begins to appear, and how long that takes.
enum { DUSK_MS = 700, TITLE_MS = 1400, WORDS_MS = 2100, THE_END_MS = 2800, APPEAR_MS = 700, HURRY_MS = 1500 };
enum {
    CENTRE = SCREEN_WIDTH / 2,
    TITLE_Y = 14,
    WORDS_Y = 88,
    WORDS_WIDTH = 440,
    FEET_Y = 282,
    THE_END_Y = 296,
    HERO_GAP = 40,
    ROLL_SHADE = 160, // Over the backdrop, so that the credits can be read.
};

void ending_open(ending *e, const ui *u, const cue_message *cue) {
    *e = (ending){true, ui_format(u, &cue->words), e->credits, credits_duration_ms(&e->credits, u),
                  .began_ms = u->now_ms};
    ui_trace(u, "ending: %s: %s", cue->name, e->words.words);
}

static int elapsed_ms(const ending *e, const ui *u) { return ui_since_ms(u, e->began_ms) + e->skipped_ms; }

static int roll_left_ms(const ending *e, const ui *u) {
    return elapsed_ms(e, u) < TITLE_MS ? 0 : max_int(0, TITLE_MS + e->roll_ms - elapsed_ms(e, u));
}

// The card's parts wait for the credits.
static int presence(const ending *e, const ui *u, int from_ms) {
    return clamp_int(elapsed_ms(e, u) - from_ms - (from_ms >= TITLE_MS ? e->roll_ms : 0), 0, APPEAR_MS) * OPAQUE /
           APPEAR_MS;
}

void ending_follow(ending *e, const ui *u) {
    if (!e->open || e->is_whole || presence(e, u, THE_END_MS) < OPAQUE) return;
    e->is_whole = true;
    ui_trace(u, "the end");
}

void ending_press(ending *e, const ui *u, const press *p) {
    if (press_is(p, ACTION_CANCEL)) e->skipped_ms += roll_left_ms(e, u);
    if (press_is(p, ACTION_CONFIRM)) e->skipped_ms += min_int(roll_left_ms(e, u), HURRY_MS);
    if (!e->is_whole || !press_is(p, ACTION_CONFIRM)) return;
    e->open = false;
    credits_free(&e->credits);
    audio_play(u->audio, SOUND_CONFIRM);
}

static void draw_heroes(const ui *u, const view *v) {
    int count = 0;
    for (int i = 0; i < PARTY_SEATS; i++) count += v->seats[i].taken;
    int x = CENTRE - (count - 1) * HERO_GAP / 2;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken) continue;
        sprite_draw(&(pose){sprites_get(u->sprites, hero->sprite), "stand", FACING_UP, u->now_ms},
                    (SDL_Point){x, FEET_Y});
        x += HERO_GAP;
    }
}

// Large gold words between two rules, which fade outwards.
static void draw_heading(const ui *u, const char *words, int y, int alpha) {
    enum { PIECES = 8, PIECE = 10 };
    int half = min_int(ui_width(u, words, FONT_BODY), CENTRE - 20) + 14;
    font_set_alpha(u->fonts[FONT_BODY], alpha);
    ui_write_large(u, words, CENTRE, y, (style){COLOUR_GOLD, .align = ALIGN_CENTRE, .max_width = SCREEN_WIDTH - 40});
    for (int i = 0; i < PIECES; i++) {
        int faded = alpha * (PIECES - i) / PIECES;
        skin_fill(u, (SDL_Rect){CENTRE + half + i * PIECE, y + LINE_HEIGHT, PIECE, 1}, COLOUR_GOLD, faded);
        skin_fill(u, (SDL_Rect){CENTRE - half - (i + 1) * PIECE, y + LINE_HEIGHT, PIECE, 1}, COLOUR_GOLD, faded);
    }
}

static void draw_words(const ending *e, const ui *u) {
    style how = {.align = ALIGN_CENTRE, .max_width = WORDS_WIDTH};
    int height = ui_paragraph_size(u, e->words.words, how).y;
    font_set_alpha(u->fonts[FONT_BODY], presence(e, u, WORDS_MS));
    ui_paragraph(u, e->words.words, CENTRE, max_int(WORDS_Y - height / 2, TITLE_Y + 38), how);
}

void ending_draw(const ending *e, const ui *u, const view *v, const client_state *state) {
    if (presence(e, u, 0) < OPAQUE) {
        skin_veil(u, presence(e, u, 0));
        return;
    }
    skin_picture(u, "title.png", CENTRE, 0);
    draw_heroes(u, v);
    for (int y = FEET_Y - 2; y < SCREEN_HEIGHT; y += 2)
        skin_fill(u, (SDL_Rect){0, y, SCREEN_WIDTH, 2}, COLOUR_INK, min_int((y - FEET_Y + 4) * 7, 200));
    skin_veil(u, OPAQUE - presence(e, u, DUSK_MS));
    if (roll_left_ms(e, u) > 0) {
        int rolled_ms = elapsed_ms(e, u) - TITLE_MS;
        skin_veil(u, ROLL_SHADE * min_int(min_int(rolled_ms, roll_left_ms(e, u)), APPEAR_MS) / APPEAR_MS);
        credits_draw(&e->credits, u, rolled_ms);
        ui_write(u, ui_prompt(u, MESSAGE_ID("*{1}* skip"), ACTION_CANCEL).words, CENTRE, SCREEN_HEIGHT - 24,
                 (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
    }
    draw_heading(u, tr(u, state->welcome.title), TITLE_Y, presence(e, u, TITLE_MS));
    draw_words(e, u);
    draw_heading(u, tr(u, "The End"), THE_END_Y, presence(e, u, THE_END_MS));
    font_set_alpha(u->fonts[FONT_BODY], OPAQUE);
    if (e->is_whole)
        ui_write(u, ui_prompt(u, MESSAGE_ID("*{1}* continue"), ACTION_CONFIRM).words, CENTRE, SCREEN_HEIGHT - 24,
                 (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
}
