// trail.c: a ring of footprints.
#include "server/field/trail.h"

#include <assert.h>

#include "shared/base/number.h"

void trail_reset(trail *t, stance leader, int32_t room_behind) {
    t->newest = TRAIL_STEPS - 1;
    t->changes++;
    for (int ago = 0; ago < TRAIL_STEPS; ago++)
        t->prints[t->newest - ago] =
            (footprint){{point_ahead(leader, -min_int(ago * WALK_UNITS_PER_STEP, room_behind)), leader.facing}};
}

void trail_add(trail *t, footprint step) {
    t->newest = (t->newest + 1) % TRAIL_STEPS;
    t->prints[t->newest] = step;
    t->changes++;
}

footprint trail_behind(const trail *t, int rank) {
    assert(rank * FOLLOWER_LAG_STEPS < TRAIL_STEPS);
    return t->prints[(t->newest + TRAIL_STEPS - rank * FOLLOWER_LAG_STEPS) % TRAIL_STEPS];
}
