// match.h: two to eight wells against each other: the garbage between them, a clock that none can stray far from, and
// who wins. Each well counts its own steps, as its player's buttons arrive.
#pragma once

#include "shared/puzzle/move.h"

enum {
    COUNTDOWN_STEPS = 180,
    MATCH_SLACK_STEPS = 30, // How far a well may be behind the clock, or ahead of it.
    MATCH_DRAWN = -1,
    // Between two ticks a well takes at most twice the slack in steps, and so pops at most twice and ends one chain.
    MATCH_MAX_MOVES = 2 * MATCH_SLACK_STEPS + 3 * MATCH_SEATS + 12,
};

typedef struct {
    bool plays;
    well well;
    int32_t spare_garbage; // What scaling its attacks has rounded off.
    bool is_attacking;
    int move_count;
    int32_t moves[MATCH_MAX_MOVES]; // Packed: all that has befallen the well since match_forget_moves.
} match_side;

typedef struct {
    deal deal;
    int32_t clock; // In steps, from -COUNTDOWN_STEPS.
    match_side sides[MATCH_SEATS];
    bool is_over;
    int winner; // Then a seat, or MATCH_DRAWN if the last wells went out on the same step.
} match;

void match_begin(match *m, uint32_t seed, int colours, const bool plays[MATCH_SEATS]);

// The buttons of one step of a well. Ignored if that step is past, or too far ahead; skipped steps hold no buttons.
void match_press(match *m, int seat, int32_t step, int buttons);

// Moves the clock on by a tick, and with it the wells that have fallen too far behind. Forget the moves after each.
void match_tick(match *m);
void match_forget_moves(match *m);

// Ends a match that is still going in favour of the best score still in, or the first of equals. It does nothing until
// all those wells have outlived the ones that are out, which could otherwise still win.
void match_award_on_points(match *m);

static inline bool match_is_in(const match *m, int index) {
    return m->sides[index].plays && m->sides[index].well.phase != WELL_OUT;
}
