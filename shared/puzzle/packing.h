// packing.h: a whole well as a list of numbers, for someone who arrives during a match.
#pragma once

#include "shared/puzzle/well.h"

enum { WELL_NUMBERS = 225 };

void well_pack(const well *w, int32_t numbers[WELL_NUMBERS]);

// False, with `out` unusable, unless the numbers make a well that is safe to step and to draw.
bool well_unpack(const int32_t numbers[WELL_NUMBERS], well *out);

bool well_equal(const well *a, const well *b);
