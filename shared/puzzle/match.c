// match.c: attacks, the clock and the verdict.
#include "shared/puzzle/match.h"

#include <assert.h>

#include "shared/base/number.h"
#include "shared/base/space.h"

void match_begin(match *m, uint32_t seed, int colours, const bool plays[MATCH_SEATS]) {
    *m = (match){.deal = deal_shuffled(seed, colours), .clock = -COUNTDOWN_STEPS};
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        m->sides[seat] = (match_side){.plays = plays[seat], .well = well_begin(seed, seat)};
}

static well_events play(match *m, int seat, well_move move) {
    match_side *side = &m->sides[seat];
    assert(side->move_count < MATCH_MAX_MOVES);
    moves_append(side->moves, &side->move_count, move);
    return move_play(&move, &side->well, &m->deal);
}

static int count_in(const match *m) {
    int count = 0;
    for (int seat = 0; seat < MATCH_SEATS; seat++) count += match_is_in(m, seat);
    return count;
}

static void play_on_opponents(match *m, well_move move) {
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        if (seat != move.which && match_is_in(m, seat)) play(m, seat, move);
}

// Every opponent gets 3 / (players still in + 1) of it: all of it in a duel.
static void attack(match *m, int seat, int32_t garbage) {
    match_side *side = &m->sides[seat];
    int32_t shares = max_int(count_in(m), 2) + 1;
    int32_t thirds = 3 * garbage + side->spare_garbage;
    side->spare_garbage = thirds % shares;
    if (thirds < shares) return;
    side->is_attacking = true;
    play_on_opponents(m, (well_move){MOVE_THREAT, seat, min_int(thirds / shares, GARBAGE_MAX)});
}

// The last well standing has won only once it has outlived the others by its own count of steps, so a slow connection
// neither wins nor loses a close finish.
static void judge(match *m) {
    if (count_in(m) > 1) return;
    int32_t longest = -1;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        int32_t lasted = m->sides[seat].well.step + match_is_in(m, seat);
        if (!m->sides[seat].plays || lasted < longest) continue;
        m->winner = lasted == longest ? MATCH_DRAWN : seat;
        longest = lasted;
    }
    m->is_over = count_in(m) == 0 || (m->winner != MATCH_DRAWN && match_is_in(m, m->winner));
}

static void take_step(match *m, int seat, int buttons) {
    well_events events = play(m, seat, (well_move){MOVE_STEPS, buttons & WELL_BUTTONS, 1});
    if (events.amount[WELL_ATTACKED]) attack(m, seat, events.amount[WELL_ATTACKED]);
    if (events.amount[WELL_CHAIN_ENDED] && m->sides[seat].is_attacking) {
        m->sides[seat].is_attacking = false;
        play_on_opponents(m, (well_move){MOVE_RELEASE, seat, 0});
    }
    judge(m);
}

static bool can_step(const match *m, int seat) { return !m->is_over && match_is_in(m, seat); }

static void idle_until(match *m, int seat, int32_t step) {
    while (can_step(m, seat) && m->sides[seat].well.step < step) take_step(m, seat, 0);
}

void match_press(match *m, int seat, int32_t step, int buttons) {
    if (step < m->sides[seat].well.step || step >= m->clock + MATCH_SLACK_STEPS) return;
    idle_until(m, seat, step);
    if (can_step(m, seat)) take_step(m, seat, buttons);
}

void match_tick(match *m) {
    m->clock += STEPS_PER_TICK;
    for (int seat = 0; seat < MATCH_SEATS; seat++) idle_until(m, seat, m->clock - MATCH_SLACK_STEPS);
}

void match_forget_moves(match *m) {
    for (int seat = 0; seat < MATCH_SEATS; seat++) m->sides[seat].move_count = 0;
}

void match_award_on_points(match *m) {
    int32_t last_out = 0;
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        if (!match_is_in(m, seat)) last_out = max_int(last_out, m->sides[seat].well.step);
    int best = MATCH_DRAWN;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        const well *w = &m->sides[seat].well;
        if (!match_is_in(m, seat)) continue;
        if (w->step < last_out) return;
        if (best == MATCH_DRAWN || w->score > m->sides[best].well.score) best = seat;
    }
    m->winner = best;
    m->is_over = true;
}
