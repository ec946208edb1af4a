// appraisal.h: what a computer opponent thinks of a board.
#pragma once

#include "shared/puzzle/board.h"

int32_t appraise_shape(const board *b); // More for small groups, less for spikes, garbage and a tall middle.

// The best chain that one to three more drops of a colour, in one column, would set off: more the longer it is.
int32_t appraise_promise(const board *b);

bool board_pops_at(const board *b, int column, int row); // Whether that cell is in a group that pops.
