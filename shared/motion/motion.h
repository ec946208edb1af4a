// motion.h: how feet move over the ground. The server and the client's prediction run this same code.
#pragma once

#include "shared/map/ground.h"

enum {
    WALK_UNITS_PER_STEP = 24, // 90 pixels a second.
    RUN_UNITS_PER_STEP = 40,  // 150.
    REACH_UNITS = PIXELS(44), // How near a hero must be to talk.
    MAX_SOLIDS = 16,
};

// The still actors that could be in a hero's way.
typedef struct {
    int count;
    point at[MAX_SOLIDS];
} solids;

typedef struct {
    point at;
    facing facing;
} stance;

void solids_offer(solids *s, point solid, point hero); // Keeps it if it is near enough to matter to the next step.

bool buttons_move(int buttons); // Whether they hold a direction that its opposite does not cancel.

// One step. The hero slides along walls and round corners, and can always walk out of a solid that it stands in.
stance motion_step(const ground *g, const solids *near, stance from, int buttons);

bool motion_fits(const ground *g, point feet);
bool motion_allows(const ground *g, const solids *near, point from, point to); // A small move, among solids too.
point motion_reach(const ground *g, point from, point to);                     // As far along the line as feet can go.
bool motion_nearest_fit(const ground *g, point *feet); // Moves them there; false if the map has no room at all.

int32_t point_distance(point a, point b);
bool point_is_within(point a, point b, int32_t units);
point point_ahead(stance s, int32_t units);
point point_between(point from, point to, int32_t part, int32_t whole);
facing facing_towards(point from, point to);
bool box_contains(box b, point p);
