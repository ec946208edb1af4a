// trail.h: the leader's last steps, which followers retrace exactly.
#pragma once

#include "shared/motion/motion.h"

enum { TRAIL_STEPS = 64, FOLLOWER_LAG_STEPS = 18, TRAIL_UNITS = TRAIL_STEPS * WALK_UNITS_PER_STEP };

typedef struct {
    stance stance;
    bool running;
} footprint;

typedef struct {
    footprint prints[TRAIL_STEPS];
    int newest;
    int32_t changes; // How many times it has grown or begun again.
} trail;

void trail_reset(trail *t, stance leader, int32_t room_behind); // As if the leader had walked straight here, that far.
void trail_add(trail *t, footprint step);
footprint trail_behind(const trail *t, int rank); // Where the follower of this rank, from 1, belongs.
