// spectacle_draw.c: the wells of a match, each with its name, score and next pairs; the clock, and the tally.
#include <stdio.h>

#include "client/dewdrops/sitters.h"
#include "client/dewdrops/spectacle.h"
#include "client/dewdrops/well_picture.h"
#include "shared/base/space.h"

enum {
    NEXT_PAIRS = 2,
    NEXT_WIDTH = 44,
    NEXT_GAP = 4,
    CLOCK_WIDTH = 52,
    SHADE = 190,
    CROWD_VEIL = 70, // Many wells need a calmer backdrop.

    SHAKE_AFTER_MS = 380,
    SHAKE_MS = 260
};

static colour name_ink(const spectacle *show, const table_view *v, int seat) {
    if (show->players[seat].is_away) return COLOUR_DISABLED;
    return seat == v->own_seat ? COLOUR_GOLD : COLOUR_CREAM;
}

// A small well has no room for its score.
static void draw_plate(const spectacle *show, const ui *u, const table_view *v, int seat) {
    const stand *s = &show->stands.of[seat];
    SDL_Rect outer = stand_case(s);
    const char *name = sitter_name(u, &show->players[seat]);
    int y = outer.y + outer.h - 1;
    if (s->cell == CELL_SMALL) {
        skin_fill(u, (SDL_Rect){outer.x, y + 1, outer.w, 11}, COLOUR_INK, SHADE);
        ui_write(u, name, outer.x + outer.w / 2, y - 3,
                 (style){name_ink(show, v, seat), FONT_SMALL, ALIGN_CENTRE, outer.w - 4});
        return;
    }
    char score[16];
    snprintf(score, sizeof score, "%d", (int)v->wells[seat].score);
    font_size size = s->cell == CELL_LARGE ? FONT_BODY : FONT_SMALL;
    skin_window(u, (SDL_Rect){outer.x, y, outer.w, STRIP_HEIGHT + 1});
    ui_write(u, name, outer.x + 9, y + 4,
             (style){name_ink(show, v, seat), size, .max_width = outer.w - 22 - ui_width(u, score, size)});
    ui_write(u, score, outer.x + outer.w - 9, y + 4, (style){COLOUR_KEYWORD, size, ALIGN_RIGHT});
}

static SDL_Rect next_window(const stand *s) {
    SDL_Rect outer = stand_case(s);
    if (s->cell != CELL_LARGE)
        return (SDL_Rect){outer.x + outer.w, s->corner.y, s->cell + 3, 4 * s->cell + 2 * NEXT_GAP};
    return (SDL_Rect){s->faces_left ? outer.x - NEXT_GAP - NEXT_WIDTH : outer.x + outer.w + NEXT_GAP, s->corner.y - 4,
                      NEXT_WIDTH, 118};
}

// Until the match starts, the pair that waits at the entry is shown here instead.
static void draw_next(const ui *u, const table_view *v, const stand *s, int seat) {
    const well *w = &v->wells[seat];
    SDL_Rect window = next_window(s);
    if (s->cell == CELL_LARGE)
        skin_window(u, window);
    else
        skin_fill(u, window, COLOUR_INK, SHADE);
    SDL_Rect cell = {window.x + (window.w - s->cell) / 2, window.y + (window.h - 4 * s->cell - NEXT_GAP) / 2, s->cell,
                     s->cell};
    for (int i = 0; i < NEXT_PAIRS; i++) {
        drop_pair pair = deal_pair(&v->deal, w->pair_index + i + (v->countdown_steps == 0));
        drop_pose attitude = i == 0 ? POSE_ALONE : POSE_BLINKING;
        if (spectacle_is_beaten(v, seat)) attitude = POSE_STONE;
        drop_draw(u, pair.partner, attitude, cell);
        cell.y += s->cell;
        drop_draw(u, pair.pivot, attitude, cell);
        cell.y += s->cell + NEXT_GAP;
    }
    if (w->has_all_clear && !spectacle_is_beaten(v, seat))
        table_mark_draw(u, MARK_SPARK + 3 + (!u->reduced_flashing && ui_blink(u)),
                        (SDL_Point){window.x + window.w / 2, window.y - 9});
}

static int shake(const ui *u, const well_news *news, int cell) {
    int age_ms = ui_since_ms(u, news->ms[WELL_GARBAGE_FELL]) - SHAKE_AFTER_MS;
    if (u->reduced_flashing || age_ms < 0 || age_ms >= SHAKE_MS) return 0;
    return (age_ms / 45 % 2 ? -1 : 1) * (1 + (SHAKE_MS - age_ms) * cell / (SHAKE_MS * 10));
}

static void draw_seat(const spectacle *show, const ui *u, const table_view *v, int seat) {
    const well *w = &v->wells[seat];
    stand shaken = show->stands.of[seat];
    draw_next(u, v, &shaken, seat);
    shaken.corner.y += shake(u, &show->news[seat], shaken.cell);
    well_picture_draw(u, &shaken,
                      &(well_scene){w, deal_pair(&v->deal, w->pair_index),
                                    .shows_pair = v->phase == TABLE_PLAYING && v->countdown_steps == 0,
                                    .has_guides = seat == v->own_seat, .cheers = show->over_ms && v->winner == seat,
                                    .is_beaten = spectacle_is_beaten(v, seat),
                                    .beaten_ms = ui_since_ms(u, show->news[seat].ms[WELL_ELIMINATED])});
    draw_plate(show, u, v, seat);
}

// In margin time it also says how much more hail a chain now makes.
static void draw_clock(const ui *u, const table_view *v, int centre_x, int y) {
    int32_t step = spectacle_step(v);
    int seconds = step / STEPS_PER_SECOND;
    bool is_margin = step >= MARGIN_STEPS;
    char words[16];
    snprintf(words, sizeof words, "%d:%02d", seconds / 60, seconds % 60);
    skin_window(u, (SDL_Rect){centre_x - CLOCK_WIDTH / 2, y, CLOCK_WIDTH, STRIP_HEIGHT + is_margin * 18});
    ui_write(u, words, centre_x, y + 3, (style){is_margin ? COLOUR_WARNING : COLOUR_CREAM, .align = ALIGN_CENTRE});
    if (!is_margin) return;
    snprintf(words, sizeof words, "%d%%", (int)(100 * WELL_POINTS_PER_GARBAGE / well_points_per_garbage(step)));
    ui_write(u, words, centre_x, y + 19, (style){COLOUR_WARNING, FONT_SMALL, ALIGN_CENTRE});
}

// Under the next pairs of a large well: who plays it, and their wins.
static void draw_tally(const spectacle *show, const ui *u, int seat) {
    const sitter *who = &show->players[seat];
    SDL_Rect above = next_window(&show->stands.of[seat]);
    SDL_Rect window = {above.x, above.y + above.h + NEXT_GAP, above.w, 54};
    char wins[16];
    snprintf(wins, sizeof wins, "%d", (int)who->wins);
    skin_window(u, window);
    sitter_draw(u, who, seat, window.x + (window.w - SITTER_WIDTH) / 2, window.y + 6);
    int left = window.x + (window.w - 16 - ui_width(u, wins, FONT_SMALL)) / 2;
    table_mark_draw(u, MARK_CROWN, (SDL_Point){left + 7, window.y + 41});
    ui_write(u, wins, left + 16, window.y + 32, (style){COLOUR_GOLD, FONT_SMALL});
}

void spectacle_draw(const spectacle *show, const ui *u, const table_view *v) {
    const stands *all = &show->stands;
    if (all->count > 2) skin_veil(u, CROWD_VEIL);
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        if (all->of[seat].cell == CELL_LARGE) draw_tally(show, u, seat);
        if (all->of[seat].cell) draw_seat(show, u, v, seat);
    }
    if (all->count > 2)
        draw_clock(u, v, middle_of(next_window(&all->of[all->featured])).x + 2, 212);
    else
        draw_clock(u, v, SCREEN_WIDTH / 2, 32);
    callouts_draw(show, u, v);
}
