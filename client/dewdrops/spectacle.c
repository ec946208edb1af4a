// spectacle.c: turns the table's events into sounds, and into news for the call-outs.
#include "client/dewdrops/spectacle.h"

#include <stdio.h>

#include "client/dewdrops/sitters.h"
#include "client/dewdrops/well_picture.h"
#include "shared/base/number.h"
#include "shared/base/space.h"

enum {
    CHAIN_SOUNDS = 7,
    BURST_MS = POP_BURSTS_AT_STEP * 1000 / STEPS_PER_SECOND,
    DEAF_MS = 1200, // A loser is often still turning their pair, and must not skip the result by it.
    COLD_MS = 3000, // For how long a well that is out stays the large one.
    RESULT_MS = 5000,
};

bool spectacle_is_steering(const table_view *v) {
    return v->phase == TABLE_PLAYING && v->own_seat != NO_SEAT && v->seats[v->own_seat].has_well &&
           v->wells[v->own_seat].phase != WELL_OUT;
}

bool spectacle_is_beaten(const table_view *v, int seat) {
    return v->wells[seat].phase == WELL_OUT || (v->phase == TABLE_FINISHED && v->winner != seat);
}

int32_t spectacle_step(const table_view *v) {
    int32_t step = 0;
    for (int seat = 0; seat < TABLE_SEATS; seat++) step = max_int(step, v->wells[seat].step);
    return step;
}

phrase spectacle_verdict(const ui *u, const table_view *v) {
    if (v->winner == NO_SEAT) return ui_heading(u, MESSAGE_ID("The match is a draw."));
    return ui_format_with(u, MESSAGE_ID("*{1}* wins the match!"), sitter_name(u, &v->seats[v->winner]));
}

static void sound_from(const spectacle *show, const ui *u, int seat, const char *name) {
    int x = middle_of(stand_glass(&show->stands.of[seat])).x;
    audio_play_interface(u->audio, name, (x - SCREEN_WIDTH / 2) * PAN_FULL / SCREEN_WIDTH);
}

static board_cell middle_of_pop(const well *w) {
    board_cell sum = {0};
    int count = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_VISIBLE_ROWS; row++) {
            if (!cell_set_has(&w->popping, column, row)) continue;
            sum = (board_cell){sum.column + column, sum.row + row};
            count++;
        }
    return count > 0 ? (board_cell){sum.column / count, sum.row / count} : (board_cell){BOARD_ENTRY_COLUMN, 0};
}

// Seven wells' every pop would be a din, so the small ones are heard from their second step on.
static void take_pop(spectacle *show, const ui *u, const table_view *v, table_event e) {
    well_news *news = &show->news[e.seat];
    news->chain = e.amount;
    news->score = v->wells[e.seat].pop_score;
    news->popped = middle_of_pop(&v->wells[e.seat]);
    news->has_yet_to_burst = show->stands.of[e.seat].cell == CELL_LARGE;
    char name[ID_BYTES];
    snprintf(name, sizeof name, "drop_chain%d", (int)min_int(e.amount, CHAIN_SOUNDS));
    if (news->has_yet_to_burst || e.amount > 1) sound_from(show, u, e.seat, name);
    ui_trace(u, "chain: %s: %d", sitter_name(u, &show->players[e.seat]), (int)e.amount);
}

static void take_event(spectacle *show, const ui *u, const table_view *v, table_event e) {
    static const char *const near_sounds[WELL_EVENT_KINDS] = {[WELL_MOVED] = "drop_move",
                                                              [WELL_TURNED] = "drop_turn",
                                                              [WELL_LANDED] = "drop_land",
                                                              [WELL_GARBAGE_FELL] = "drop_garbage"};
    const char *name = sitter_name(u, &show->players[e.seat]);
    const falling_pair *pair = &v->wells[e.seat].pair;
    show->news[e.seat].ms[e.kind] = u->now_ms;
    if (near_sounds[e.kind] && e.seat == show->stands.featured) sound_from(show, u, e.seat, near_sounds[e.kind]);
    if (e.kind == WELL_POPPED) take_pop(show, u, v, e);
    if (e.kind == WELL_ALL_CLEAR) {
        sound_from(show, u, e.seat, "drop_clear");
        ui_trace(u, "all clear: %s", name);
    }
    if (e.kind == WELL_ELIMINATED) {
        sound_from(show, u, e.seat, e.seat == v->own_seat ? "drop_lose" : "drop_garbage");
        ui_trace(u, "out: %s", name);
    }
    if ((e.kind == WELL_MOVED || e.kind == WELL_TURNED) && show->players[e.seat].kind == SITTER_PERSON)
        ui_trace(u, "pair: %s: column %d, side %d", name, (int)pair->column, (int)pair->side);
}

static void follow_bursts(spectacle *show, const ui *u) {
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        well_news *news = &show->news[seat];
        if (!news->has_yet_to_burst || ui_since_ms(u, news->ms[WELL_POPPED]) < BURST_MS) continue;
        news->has_yet_to_burst = false;
        sound_from(show, u, seat, "drop_pop");
    }
}

// One who comes in the middle of a match hears no "go".
static void follow_clock(spectacle *show, const ui *u, const table_view *v) {
    int count = (v->countdown_steps + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
    if (count != show->count && spectacle_step(v) < STEPS_PER_SECOND) {
        show->count_ms = u->now_ms;
        audio_play_interface(u->audio, count > 0 ? "drop_count" : "drop_go", 0);
        ui_trace(u, "count: %d", count);
    }
    show->count = count;
    if (show->margin_ms || spectacle_step(v) < MARGIN_STEPS) return;
    show->margin_ms = u->now_ms;
    audio_play(u->audio, SOUND_PROPOSAL);
    ui_trace(u, "margin time");
}

static bool has_just_lost(const spectacle *show, const ui *u, const table_view *v) {
    return v->own_seat != NO_SEAT && ui_since_ms(u, show->news[v->own_seat].ms[WELL_ELIMINATED]) < DEAF_MS;
}

static void follow_end(spectacle *show, const ui *u, const table_view *v) {
    if (!show->over_ms) {
        show->over_ms = u->now_ms;
        for (int seat = 0; seat < TABLE_SEATS; seat++)
            if (v->wells[seat].phase != WELL_OUT && seat != v->winner) show->news[seat].ms[WELL_ELIMINATED] = u->now_ms;
        if (!has_just_lost(show, u, v)) audio_play_interface(u->audio, "drop_win", 0);
        ui_trace(u, "result: %s", spectacle_verdict(u, v).words);
    }
    if (ui_since_ms(u, show->over_ms) >= RESULT_MS) show->is_shown = false;
}

// The next well that is still in becomes the large one.
static void watch_next(spectacle *show, const ui *u, const table_view *v, int direction) {
    for (int away = 1; away < TABLE_SEATS; away++) {
        int seat = (show->stands.featured + direction * away + TABLE_SEATS) % TABLE_SEATS;
        if (!show->players[seat].has_well || v->wells[seat].phase == WELL_OUT) continue;
        show->stands = stands_arrange(show->players, seat);
        ui_trace(u, "watching: %s", sitter_name(u, &show->players[seat]));
        return;
    }
}

static bool has_gone_cold(const spectacle *show, const ui *u, const table_view *v, int seat) {
    return v->wells[seat].phase == WELL_OUT && ui_since_ms(u, show->news[seat].ms[WELL_ELIMINATED]) >= COLD_MS;
}

void spectacle_follow(spectacle *show, const ui *u, table_client *table) {
    const table_view *v = table_view_of(table);
    if (v->phase == TABLE_PLAYING && v->matches != show->match)
        *show = (spectacle){
            .match = v->matches, .stands.featured = v->own_seat, .watching_ms = u->now_ms, .is_shown = true};
    if (v->phase == TABLE_GATHERING) show->is_shown = false;
    if (!show->is_shown) return;
    if (spectacle_is_steering(v)) show->watching_ms = u->now_ms;
    for (int seat = 0; seat < TABLE_SEATS; seat++)
        if (v->seats[seat].has_well) show->players[seat] = v->seats[seat];
    show->stands = stands_arrange(show->players, spectacle_is_steering(v) ? v->own_seat : show->stands.featured);
    for (table_event e; table_next_event(table, &e);) take_event(show, u, v, e);
    follow_bursts(show, u);
    if (v->phase != TABLE_PLAYING) {
        follow_end(show, u, v);
        return;
    }
    follow_clock(show, u, v);
    if (has_gone_cold(show, u, v, show->stands.featured)) watch_next(show, u, v, 1);
}

void spectacle_press(spectacle *show, const ui *u, const table_view *v, const press *p) {
    int direction = press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT);
    if (show->over_ms) {
        if (ui_since_ms(u, show->over_ms) < DEAF_MS || !(press_is(p, ACTION_CONFIRM) || press_is(p, ACTION_PANEL)))
            return;
        show->is_shown = false;
        audio_play(u->audio, SOUND_CONFIRM);
    } else if (direction && !p->repeats && !has_just_lost(show, u, v)) {
        watch_next(show, u, v, direction);
        audio_play(u->audio, SOUND_CURSOR);
    }
}
