// computer.h: a computer opponent. It sees what a player sees of its own well, the next two pairs included, and
// answers with buttons. It judges a fixed number of boards in a step, so thinking takes it game time, never the tick's.
#pragma once

#include "shared/puzzle/match.h"

typedef enum { COMPUTER_GENTLE, COMPUTER_STEADY, COMPUTER_FIERCE } computer_strength;

enum { COMPUTER_BOARDS_PER_STEP = 16, COMPUTER_BEAM = 5 };

// A way to play the next pairs.
typedef struct {
    board drops;   // After them.
    int first;     // Where the first goes: column * PARTNER_SIDES + side.
    int32_t spent; // What its pops on the way count against it.
    int32_t worth;
    bool is_final; // It ends with a chain worth having.
} computer_line;

typedef struct {
    computer_line lines[COMPUTER_BEAM]; // Best first.
    int count;
} computer_beam;

typedef struct {
    computer_strength strength;
    dice whims;
    int32_t pair_index; // That it is thinking about; -1 for none.
    int depth, max_depth;
    int tried; // Of the placements that extend `parents`.
    computer_beam parents, children;
    int64_t boards_judged; // In its life.
} computer;

computer computer_make(computer_strength strength, uint64_t seed);
int computer_buttons(computer *c, const well *w, const deal *d); // For the well's next step. Call it once for each.
void computer_keep_up(computer *c, match *m, int seat);          // Plays that well as far as the clock.
