// geometry.h: where a map's cells and objects lie under the pointer, in the map's pixels.
#pragma once

#include "client/editor/document/document.h"

// Something to drag: a side or corner of an object, or a corner of a route.
typedef struct {
    enum { HANDLE_SIDE, HANDLE_CORNER, HANDLE_NEW_CORNER } kind;
    real_point at;
    int object_id;
    int index;        // Of a route's corner, or the one that a new corner would take.
    int across, down; // Which sides it moves: -1 for left or top, 1 for right or bottom.
} handle;

real_point pixels_of(point units);
point units_of(real_point pixels);
real_point snapped(real_point p, int step);
real_box box_between(real_point a, real_point b);
bool box_holds(real_box b, real_point p);
bool boxes_meet(real_box a, real_box b);

cell_box cell_at(const map *m, real_point p); // It may be outside the map.
cell_box cells_between(cell_box a, cell_box b);
cell_box cells_within(const map *m, cell_box area); // Empty if none is on the map.
real_box cells_in_pixels(const map *m, cell_box area);

bool object_is_line(const map_object *o);
bool object_is_hollow(const map_object *o); // A line, unless it is a polygon that makes an exit or the like.
real_box object_bounds(const map_object *o);
real_box object_body(const map_object *o); // Its bounds; for a point, about as much as a person standing there covers.
bool object_shows(const map *m, const map_object *o); // Whether its layer is shown.

// The smallest thing there, so that nothing is out of reach under something larger. NULL for none.
const map_object *object_at(const map *m, real_point p, double reach, bool props_only);
