// area.h: who stands in a circle or on a line. The server's verdict and the client's preview are this same test.
#pragma once

#include <stdbool.h>

#include "shared/base/space.h"
#include "shared/base/terms.h"

enum {
    AREA_DEPTH_PERCENT = 75,       // The ground is seen at a slant, so a circle is this tall for its width.
    AREA_LINE_UNITS = PIXELS(420), // A line runs this far from whoever casts it, through its target.
};

point area_line_end(point caster, point target);

// Whether feet at `other` are touched. The target's always are.
bool area_covers(move_area a, point caster, point target, point other);
