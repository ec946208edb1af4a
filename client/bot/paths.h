// paths.h: ways over a map's cells. A flood from a goal gives every cell its distance, and a walker goes downhill.
#pragma once

#include "shared/map/map.h"

enum { UNREACHABLE = UINT16_MAX };

// Somewhere to be: in a box, or if that has no width, within `range` of its corner.
typedef struct {
    box bounds;
    int32_t range;
    const map_object *shape; // If it is only that much of the box.
} zone;

zone zone_around(point centre, int32_t range);
zone zone_of(const map_object *o);
bool zone_contains(zone z, point at);

// Each of these arrays has an element for every cell of the ground, row by row. The caller frees those returned.
bool *paths_open_cells(const ground *g); // Where feet fit.
bool *paths_copy_cells(const ground *g, const bool *open);
void paths_close_zone(const ground *g, bool *open, zone z);
uint16_t *paths_flood(const ground *g, const bool *open, zone goal);

zone paths_round_exit(const map_object *way); // What to keep out of, so as not to stumble through it.

int paths_distance(const ground *g, const uint16_t *distances, point from);  // In cells, or UNREACHABLE.
point paths_heading(const ground *g, const uint16_t *distances, point from); // A point a little further along the way.
int buttons_towards(point from, point to);
