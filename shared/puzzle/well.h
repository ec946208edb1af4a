// well.h: one player's side of a Dewdrops match, a step of 1/60 s at a time. A well is plain data, and the same
// buttons and garbage give the same well on the server and on every client. It also holds all that a picture of it
// needs.
#pragma once

#include "shared/base/dice.h"
#include "shared/puzzle/deal.h"
#include "shared/puzzle/pair.h"

enum { MATCH_SEATS = 8 };

// The buttons held during a step. Two that contradict each other count as neither.
enum { WELL_LEFT = 1, WELL_RIGHT = 2, WELL_DOWN = 4, WELL_TURN_RIGHT = 8, WELL_TURN_LEFT = 16, WELL_BUTTONS = 31 };

enum {
    WELL_REPEAT_AFTER_STEPS = 8,
    WELL_POP_STEPS = 50,
    WELL_BOUNCE_STEPS = 20,
    GARBAGE_DELAY_STEPS = 30,
    GARBAGE_MAX_FALL = 30,
    GARBAGE_MAX = 99999, // In any one count.
    WELL_POINTS_PER_GARBAGE = 70,
    WELL_MAX_DROP_POINTS = 300,
    MARGIN_STEPS = 96 * 60,
    WELL_MAX_STEPS = 1 << 24, // Three days, after which a well is out.
    WELL_MAX_SCORE = 99999999,
};

typedef enum {
    WELL_STEERING, // The pair is in the air.
    WELL_SETTLING, // Drops fall to where `drops` has them already, then bounce.
    WELL_POPPING,  // Those in `popping` are still in `drops`, for WELL_POP_STEPS.
    WELL_OUT,
} well_phase;

// Garbage on its way to a well.
typedef struct {
    int32_t looming[MATCH_SEATS];          // From each seat's chain that is still going.
    int32_t arriving[GARBAGE_DELAY_STEPS]; // By the step at which it is ready, modulo the delay.
    int32_t ready;                         // Falls after the next pair.
} garbage_tray;

typedef struct {
    int32_t step;        // How many it has taken.
    int32_t phase;       // A well_phase ...
    int32_t phase_steps; // ... and how long it has been in it.
    board drops;
    cell_grid fallen; // While settling: 0 for a drop that stood still, else 1 more than the rows that it fell.
    cell_set popping;

    int32_t pair_index;            // In the deal: of the pair in the air, or the last to land. The next two follow it.
    falling_pair pair;             // While steering.
    int32_t buttons, repeat_steps; // Those of the last step, and how long until their direction repeats.

    int32_t score;
    int32_t chain;     // The step of the chain under way, or 0 ...
    int32_t pop_score; // ... and what that step scored.
    int32_t best_chain;
    int32_t pool, drop_points; // Points that have yet to become garbage.
    bool has_all_clear;        // Its bonus waits for the next chain.
    bool took_garbage;         // Since the last pair landed.
    garbage_tray tray;
    dice columns; // Choose where garbage falls.
} well;

typedef enum {
    WELL_MOVED,
    WELL_TURNED,
    WELL_LANDED,
    WELL_POPPED,      // The step of the chain, from 1.
    WELL_OFFSET,      // How much waiting garbage that pop cancelled.
    WELL_ATTACKED,    // How much it sent, before that is scaled for the number of players.
    WELL_CHAIN_ENDED, // Its length.
    WELL_ALL_CLEAR,
    WELL_GARBAGE_FELL, // How much began to fall.
    WELL_ELIMINATED,
    WELL_EVENT_KINDS,
} well_event_kind;

typedef struct {
    int32_t amount[WELL_EVENT_KINDS]; // 0 for what did not happen; 1 for an event with no amount of its own.
} well_events;

well well_begin(uint32_t seed, int seat);
well_events well_step(well *w, const deal *d, int buttons); // Changes nothing once it is out.

void well_threaten(well *w, int from_seat, int32_t garbage); // It can be offset at once, but does not fall ...
void well_release(well *w, int from_seat); // ... until GARBAGE_DELAY_STEPS after this, when the attacker's chain ends.
int32_t well_waiting_garbage(const well *w);      // All that its tray shows.
int32_t well_points_per_garbage(int32_t at_step); // Fewer and fewer from MARGIN_STEPS on.
int32_t well_fall_height(int32_t steps);          // How far a loose drop falls in that time, in ROW_UNITS.
int32_t well_fall_steps(int rows);                // How long it takes over these.
