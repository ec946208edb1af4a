// pair.h: the pair in the air: how it slides, turns, kicks and comes down on a board.
#pragma once

#include "shared/puzzle/board.h"

enum {
    ROW_UNITS = 16,      // Heights are in sixteenths of a row.
    WELL_TURN_STEPS = 6, // How long a turn may be shown for. To the rules it is instant.
    PAIR_QUICK_TURN_STEPS = 20,
    PAIR_MAX_FLOOR_KICKS = 8, // A quick turn that lifts the pivot counts as one.
    PAIR_REST_STEPS = 32,     // In all, before it locks by itself.
};

typedef enum { PARTNER_ABOVE, PARTNER_RIGHT, PARTNER_BELOW, PARTNER_LEFT, PARTNER_SIDES } partner_side;

typedef struct {
    int column, row;
} board_cell;

// Between two rows, a pair counts as being in the lower.
typedef struct {
    int32_t column, height; // The pivot's. At height 0 it is in the bottom row.
    int32_t side;           // A partner_side.
    int32_t turned;         // The quarters, clockwise, of the last turn: 1, -1 or 2 ...
    int32_t turn_steps;     // ... which has this many of its WELL_TURN_STEPS left to show.
    int32_t rested_steps, floor_kicks;
    int32_t quick_turn_steps; // Left in which a second press swaps the two.
} falling_pair;

board_cell partner_offset(partner_side side); // From the pivot.

falling_pair pair_entering(void);
bool pair_fits(const falling_pair *p, const board *b);

// Each says whether the pair has moved.
bool pair_slide(falling_pair *p, const board *b, int direction); // -1 is left, 1 right.
bool pair_turn(falling_pair *p, const board *b, int direction);  // 1 is clockwise, -1 the other way.
bool pair_sink(falling_pair *p, const board *b, int32_t units);  // As far as it can.

// Where the pivot, then its partner, come to rest if let fall. A row from BOARD_ROWS up means lost.
void pair_landing(const board *b, int column, partner_side side, board_cell cells[2]);
