// atlas.h: what a player who knows the maps knows: where there is something to do, and the way there. Any number of
// bots may share one.
#pragma once

#include "client/bot/paths.h"
#include "client/core/content.h"

typedef enum { LANDMARK_EXIT, LANDMARK_NPC, LANDMARK_MONSTERS } landmark_kind;

typedef struct {
    landmark_kind kind;
    point at;
    bool leads_to_practice; // Of an exit: to monsters, none of which hunts or calls a second wave.
    uint16_t *distances;    // In cells, from every cell of the map.
} landmark;

typedef struct {
    const map *map;
    bool *floor; // For each cell, whether feet fit on the bare ground ...
    bool *open;  // ... and whether they do with everything standing where the map puts it.
    landmark *landmarks;
    int landmark_count;
} chart;

typedef struct atlas atlas;

atlas *atlas_create(content *maps); // Borrows them.
void atlas_destroy(atlas *a);       // Accepts NULL.

const map *atlas_map(atlas *a, const char *id);   // NULL if it cannot be loaded.
const chart *atlas_chart(atlas *a, const map *m); // Drawn on first use; lasts as long as the atlas.

// Whether bare ground leads to one of the map's objects: from anywhere; or from an arrival, which is worked out once.
bool atlas_reaches(atlas *a, const map *m, point from, const map_object *way);
bool atlas_connects(atlas *a, const map *m, const map_object *arrival, const map_object *way);

const map_object *map_object_named(const map *m, const char *name);  // An arrival only if nothing else is; or NULL.
const map_object *map_arrival_named(const map *m, const char *name); // NULL if there is none.

landmark chart_landmark(const chart *c, const map_object *o, landmark_kind kind); // The caller frees its distances.
int chart_distance(const chart *c, const landmark *to, point from);               // In cells, or UNREACHABLE.
point chart_heading(const chart *c, const landmark *to, point from); // A point a little further along the way.
