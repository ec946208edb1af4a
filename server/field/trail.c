// trail.c: a ring of footprints.
#include "server/field/trail.h"

#include <assert.h>

void trail_reset(trail *t, const ground *g, stance leader) {
    t->newest = TRAIL_STEPS - 1;
    t->changes++;
    for (int i = t->newest; i >= 0; i--) {
        t->prints[i] = (footprint){leader};
        point behind = point_ahead(leader, -WALK_UNITS_PER_STEP);
        if (motion_fits(g, behind)) leader.at = behind;
    }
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
