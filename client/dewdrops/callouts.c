// callouts.c: what goes over the wells: the countdown, chains, attacks in flight, and how it ended for each.
#include <stdio.h>

#include "client/dewdrops/lettering.h"
#include "client/dewdrops/sitters.h"
#include "client/dewdrops/spectacle.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    GO_MS = 700,
    CHAIN_MS = 1100,
    ALL_CLEAR_MS = 2200,
    MARGIN_MS = 3000,
    WATCHING_HINT_MS = 6000,
    FLIGHT_MS = 420,
    TAIL_SPARKS = 8,
    TAIL_LAG_MS = 22,
    OUT_SHOWS_AFTER_MS = 600,
    CHEER_MS = 1500,
    CHEER_SPARKS = 12,
};

// In gilded letters, on two lines if need be; in plain ones where even those would not fit.
static void draw_banner(const ui *u, const stand *s, const char *words, int age_ms) {
    SDL_Rect glass = stand_glass(s);
    SDL_Point at = {glass.x + glass.w / 2, glass.y + glass.h / 3};
    char first[LABEL_BYTES];
    TEXT_COPY(first, words);
    char *space = lettering_width(words, LETTERS_USUAL) > glass.w ? strchr(first, ' ') : NULL;
    const char *second = space ? space + 1 : "";
    if (space) *space = '\0';
    if (max_int(lettering_width(first, LETTERS_USUAL), lettering_width(second, LETTERS_USUAL)) > stand_case(s).w + 6) {
        skin_strip(u, words, at.x, at.y - STRIP_HEIGHT / 2, (style){COLOUR_GOLD, FONT_SMALL, ALIGN_CENTRE});
        return;
    }
    skin_fill(u, (SDL_Rect){glass.x, at.y - 16, glass.w, 34 + (space ? LETTERS_LINE_HEIGHT : 0)}, COLOUR_INK, 150);
    lettering_draw(u, first, at, LETTERS_USUAL, age_ms);
    lettering_draw(u, second, (SDL_Point){at.x, at.y + LETTERS_LINE_HEIGHT}, LETTERS_USUAL, age_ms);
}

static void draw_chain(const ui *u, const stand *s, const well_news *news) {
    int age_ms = ui_since_ms(u, news->ms[WELL_POPPED]);
    if (age_ms >= CHAIN_MS) return;
    bool is_large = s->cell == CELL_LARGE;
    SDL_Rect glass = stand_glass(s);
    SDL_Point at = middle_of(stand_cell(s, news->popped.column, news->popped.row));
    at.x = clamp_int(at.x, glass.x + 32, glass.x + glass.w - 32);
    at.y = max_int(at.y - 2 * s->cell, glass.y + s->cell) - age_ms * s->cell / (2 * CHAIN_MS);
    char words[16];
    if (news->chain > 1) {
        snprintf(words, sizeof words, "%d", news->chain);
        lettering_draw(u, words, (SDL_Point){at.x, at.y - (is_large ? 22 : 12)},
                       is_large ? LETTERS_TALL : LETTERS_USUAL, age_ms);
        ui_write_outlined(u, tr(u, "chain!"), at.x, at.y,
                          (style){COLOUR_CHOSEN, is_large ? FONT_BODY : FONT_SMALL, ALIGN_CENTRE});
    }
    snprintf(words, sizeof words, "+%d", news->score);
    if (is_large && news->score > 0)
        ui_write_outlined(u, words, at.x, at.y + 13, (style){COLOUR_KEYWORD, FONT_SMALL, ALIGN_CENTRE});
}

static void draw_comet(const ui *u, SDL_Point from, SDL_Point to, int age_ms) {
    for (int i = TAIL_SPARKS - 1; i >= 0; i--) {
        int ms = age_ms - i * TAIL_LAG_MS;
        if (ms < 0 || ms > FLIGHT_MS) continue;
        int left_ms = FLIGHT_MS - ms;
        SDL_Point at = {from.x + (to.x - from.x) * ms / FLIGHT_MS,
                        to.y + (from.y - to.y) * left_ms * left_ms / (FLIGHT_MS * FLIGHT_MS)};
        table_mark_draw(u, MARK_SPARK + 4 - i / 2, at);
    }
}

static void draw_attacks(const spectacle *show, const ui *u, const table_view *v, int seat) {
    const well_news *news = &show->news[seat];
    SDL_Point from = middle_of(stand_cell(&show->stands.of[seat], news->popped.column, news->popped.row));
    for (int target = 0; target < TABLE_SEATS; target++) {
        const stand *s = &show->stands.of[target];
        if (!s->cell || v->wells[target].phase == WELL_OUT) continue;
        draw_comet(u, from, middle_of(stand_tray(s)),
                   ui_since_ms(u, news->ms[target == seat ? WELL_OFFSET : WELL_ATTACKED]));
    }
}

static void draw_cheers(const ui *u, const stand *s, int age_ms) {
    SDL_Rect glass = stand_glass(s);
    for (int i = 0; i < CHEER_SPARKS; i++) {
        int ms = (age_ms + i * CHEER_MS / CHEER_SPARKS) % CHEER_MS;
        SDL_Point at = {glass.x + glass.w * (1 + 2 * (i * 5 % CHEER_SPARKS)) / (2 * CHEER_SPARKS),
                        glass.y + glass.h * (4 + i * 7 % 8) / 12 - ms * glass.h / (4 * CHEER_MS)};
        table_mark_draw(u, MARK_SPARK + 4 - abs(ms * 9 / CHEER_MS - 4), at);
    }
    draw_banner(u, s, tr(u, "WINNER"), age_ms % CHEER_MS);
    table_mark_draw(u, MARK_CROWN, middle_of(stand_tray(s)));
}

static void draw_news(const spectacle *show, const ui *u, const table_view *v, int seat) {
    const stand *s = &show->stands.of[seat];
    const well_news *news = &show->news[seat];
    int out_ms = ui_since_ms(u, news->ms[WELL_ELIMINATED]) - OUT_SHOWS_AFTER_MS;
    int clear_ms = ui_since_ms(u, news->ms[WELL_ALL_CLEAR]);
    if (show->over_ms && v->winner == seat) {
        draw_cheers(u, s, ui_since_ms(u, show->over_ms));
    } else if (spectacle_is_beaten(v, seat)) {
        if (out_ms >= 0) draw_banner(u, s, tr(u, "OUT"), out_ms);
    } else {
        if (clear_ms < ALL_CLEAR_MS) draw_banner(u, s, tr(u, "ALL CLEAR!"), clear_ms);
        draw_chain(u, s, news);
        draw_attacks(show, u, v, seat);
    }
}

// The arrow keys cannot be unbound, so a keyboard shows them beside the player's own.
static void draw_keys(const ui *u, const stand *s) {
    static const struct {
        action key, arrow; // ACTIONS for no arrow.
        const char *does;
    } uses[] = {{ACTION_LEFT, ACTION_LEFT, MESSAGE_ID("move left")},
                {ACTION_RIGHT, ACTION_RIGHT, MESSAGE_ID("move right")},
                {ACTION_DOWN, ACTION_DOWN, MESSAGE_ID("hurry")},
                {ACTION_CONFIRM, ACTION_UP, MESSAGE_ID("turn")},
                {ACTION_CANCEL, ACTIONS, MESSAGE_ID("turn back")}};
    SDL_Rect glass = stand_glass(s);
    bool on_pad = input_prefers_pad(u->input);
    int y = glass.y + glass.h - COUNT_OF(uses) * 20 - 8;
    for (int i = 0; i < COUNT_OF(uses); i++, y += 20) {
        if (uses[i].arrow != ACTIONS && !on_pad) {
            skin_keycap(u, "", glass.x + 15, y, 22);
            table_mark_draw(u, MARK_ARROW + uses[i].arrow, (SDL_Point){glass.x + 15, y + 8});
        }
        skin_keycap(u, tr(u, input_prompt(u->input, uses[i].key)), glass.x + (on_pad ? 32 : 44), y, on_pad ? 56 : 34);
        ui_write(u, tr(u, uses[i].does), glass.x + 64, y, (style){COLOUR_LABEL, FONT_SMALL, .max_width = glass.w - 64});
    }
}

static void draw_countdown(const spectacle *show, const ui *u, const table_view *v) {
    const stand *s = &show->stands.of[show->stands.featured];
    SDL_Rect glass = stand_glass(s);
    SDL_Point at = {glass.x + glass.w / 2, glass.y + glass.h / 3};
    int age_ms = ui_since_ms(u, show->count_ms);
    char digit[] = {(char)('0' + show->count), '\0'};
    if (show->count > 0 && spectacle_is_steering(v)) draw_keys(u, s);
    if (show->count > 0 || age_ms < GO_MS)
        lettering_draw(u, show->count > 0 ? digit : tr(u, "GO!"), at, LETTERS_TALL, age_ms);
}

// Beside the large well, so that it hides nothing of the player's own.
static void draw_line(const spectacle *show, const ui *u, const char *words, colour ink) {
    bool is_duel = show->stands.count <= 2;
    style how = {ink, FONT_SMALL, ALIGN_CENTRE, is_duel ? 176 : 430};
    SDL_Point size = ui_paragraph_size(u, words, how);
    int centre_x = is_duel ? SCREEN_WIDTH / 2 : 408;
    SDL_Rect window = {centre_x - size.x / 2 - 10, SCREEN_HEIGHT - 12 - size.y, size.x + 20, size.y + 9};
    skin_window(u, window);
    ui_paragraph(u, words, centre_x, window.y + 3, how);
}

void callouts_draw(const spectacle *show, const ui *u, const table_view *v) {
    for (int seat = 0; seat < TABLE_SEATS; seat++)
        if (show->stands.of[seat].cell) draw_news(show, u, v, seat);
    draw_countdown(show, u, v);
    if (show->over_ms)
        draw_line(show, u, spectacle_verdict(u, v).words, COLOUR_CREAM);
    else if (ui_since_ms(u, show->margin_ms) < MARGIN_MS)
        draw_line(show, u, tr(u, "Margin time: chains make more and more hail!"), COLOUR_WARNING);
    else if (!spectacle_is_steering(v) && ui_since_ms(u, show->watching_ms) < WATCHING_HINT_MS)
        draw_line(
            show, u,
            ui_prompt(u, MESSAGE_ID("*Left* and *right* choose a well to watch. *{1}* opens the menu."), ACTION_PANEL)
                .words,
            COLOUR_CREAM);
}
