// playback.c: keeps the view's wells moving: the player's own ahead of the server, the others just behind it.
#include "client/puzzle/inner.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/space.h"
#include "shared/puzzle/packing.h"

enum {
    EASY_BACKLOG_STEPS = 2 * STEPS_PER_TICK, // Past this a well is shown at twice its speed ...
    MAX_BACKLOG_STEPS = MATCH_SLACK_STEPS,   // ... and past this it skips.
};

static void report(table_client *t, int seat, well_events events) {
    for (int kind = 0; kind < WELL_EVENT_KINDS; kind++) {
        if (!events.amount[kind]) continue;
        if (t->event_count == TABLE_MAX_EVENTS) REMOVE_AT(t->events, t->event_count, 0);
        t->events[t->event_count++] = (table_event){seat, kind, events.amount[kind]};
    }
}

bool table_next_event(table_client *t, table_event *out) {
    if (t->event_count == 0) return false;
    *out = t->events[0];
    REMOVE_AT(t->events, t->event_count, 0);
    return true;
}

static void show_next(table_client *t, int seat) {
    backlog *b = &t->backlogs[seat];
    b->steps -= b->moves[0].kind == MOVE_STEPS;
    report(t, seat, move_play(&b->moves[0], &t->view.wells[seat], &t->view.deal));
    if (b->moves[0].amount == 0) REMOVE_AT(b->moves, b->count, 0);
}

static void show_until(table_client *t, int seat, int32_t steps_left) {
    const backlog *b = &t->backlogs[seat];
    while (b->count > 0 && (b->steps > steps_left || b->moves[0].kind != MOVE_STEPS)) show_next(t, seat);
}

void playback_begin(table_client *t, int32_t seed, int colours) {
    t->view.deal = deal_shuffled(seed, colours);
    for (int seat = 0; seat < TABLE_SEATS; seat++) t->view.wells[seat] = well_begin(seed, seat);
    memset(t->backlogs, 0, sizeof t->backlogs);
    t->clock = (match_clock){0};
    t->shown_step = -COUNTDOWN_STEPS;
    t->view.countdown_steps = COUNTDOWN_STEPS;
    t->predicted_seat = NO_SEAT;
    t->event_count = t->tapped = 0;
    t->pilot.pair_index = -1;
}

// The server's word can put a well out on a step whose events have been reported already.
static void correct_own(table_client *t, well corrected) {
    well *shown = &t->view.wells[t->predicted_seat];
    if (corrected.phase == WELL_OUT && shown->phase != WELL_OUT)
        report(t, t->predicted_seat, (well_events){.amount[WELL_ELIMINATED] = 1});
    *shown = corrected;
}

void playback_predict(table_client *t, int seat) {
    for (int i = 0; i < TABLE_SEATS; i++) show_until(t, i, 0);
    if (t->predicted_seat != NO_SEAT) correct_own(t, t->own.confirmed);
    t->predicted_seat = seat;
    if (seat != NO_SEAT) t->own = own_well_from(&t->view.wells[seat]);
}

static void take_move(table_client *t, int seat, well_move move) {
    if (seat == t->predicted_seat) {
        do {
            well_events events = own_well_confirm(&t->own, &move, &t->view.deal);
            events.amount[WELL_ELIMINATED] = 0;
            report(t, seat, events);
        } while (move.amount > 0);
        return;
    }
    backlog *b = &t->backlogs[seat];
    while (b->count == BACKLOG_MAX_MOVES) show_next(t, seat);
    b->moves[b->count++] = move;
    if (move.kind == MOVE_STEPS) b->steps += move.amount;
}

bool playback_take_moves(table_client *t, uint64_t now_ms, const moves_message *m) {
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        for (int i = 0; i < m->seats[seat].count; i++) {
            well_move move;
            if (!move_unpack(m->seats[seat].all[i], &move)) return false;
            take_move(t, seat, move);
        }
    }
    match_clock_hear(&t->clock, now_ms, m->clock);
    if (t->predicted_seat == NO_SEAT) return true;
    correct_own(t, own_well_predict(&t->own, &t->view.deal));
    if (m->clock > COUNTDOWN_STEPS)
        match_clock_note_lag(&t->clock, now_ms, m->clock - COUNTDOWN_STEPS - t->own.confirmed.step);
    return true;
}

bool playback_take_well(table_client *t, const well_message *m) {
    well w;
    if (m->count < WELL_NUMBERS || !well_unpack(m->numbers, &w)) return false;
    t->view.wells[m->seat] = w;
    t->backlogs[m->seat] = (backlog){0};
    if (m->seat == t->predicted_seat) t->own = own_well_from(&w);
    return true;
}

// Frames and steps do not keep in time. So that a change of buttons never waits a frame, it may borrow the next step.
static void advance_own(table_client *t, int32_t clock_step) {
    well *w = &t->view.wells[t->predicted_seat];
    int32_t due = clock_step + t->clock.lead_steps;
    if (!t->has_pilot && (t->held | t->tapped) != w->buttons && t->own.next_step <= due + 1)
        due = max_int(due, t->own.next_step + 1);
    while (t->own.next_step < due && own_well_can_step(&t->own)) {
        int buttons = t->has_pilot ? computer_buttons(&t->pilot, w, &t->view.deal) : t->held | t->tapped;
        t->tapped = 0;
        report(t, t->predicted_seat, own_well_step(&t->own, w, &t->view.deal, buttons));
    }
    if (t->own.next_step - t->own.sent_step < STEPS_PER_TICK) return;
    arena_message m = {.type = ARENA_PRESSES, .presses.match = t->view.matches};
    own_well_take_unsent(&t->own, &m.presses);
    table_client_send(t, &m);
}

void playback_advance(table_client *t, uint64_t now_ms) {
    int32_t step = max_int(match_clock_step(&t->clock, now_ms), t->shown_step);
    int32_t elapsed = step - t->shown_step;
    t->shown_step = step;
    t->view.countdown_steps = max_int(-step, 0);
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        int32_t steps = t->backlogs[seat].steps;
        show_until(t, seat, min_int(steps - elapsed * (steps > EASY_BACKLOG_STEPS ? 2 : 1), MAX_BACKLOG_STEPS));
    }
    if (step < 0) t->tapped = 0;
    if (step >= 0 && t->predicted_seat != NO_SEAT) advance_own(t, match_clock_step(&t->clock, now_ms));
}
