// ways.h: how to get from one map to another, by exits, places and the route's own ways. Doors are taken to be open.
#pragma once

#include "client/bot/route.h"

// What to take first, on `here`, to cross the fewest maps. NULL if nothing leads there.
const map_object *ways_first(atlas *a, const walkthrough *r, const map *here, point from, const map *goal);
