// atlas.h: what a player who knows the maps knows: where there is something to do, and the way there. Any number of
// bots may share one.
#pragma once

#include "client/core/content.h"

typedef enum { LANDMARK_EXIT, LANDMARK_NPC, LANDMARK_MONSTERS } landmark_kind;

typedef struct {
    landmark_kind kind;
    point at;
    bool leads_to_monsters; // Of an exit.
    uint16_t *distances;    // In cells, from every cell of the map.
} landmark;

typedef struct {
    const map *map;
    bool *open; // For each cell, whether feet fit there.
    landmark *landmarks;
    int landmark_count;
} chart;

typedef struct atlas atlas;

atlas *atlas_create(content *maps); // Borrows them.
void atlas_destroy(atlas *a);       // Accepts NULL.

const chart *atlas_chart(atlas *a, const map *m); // Drawn on first use; lasts as long as the atlas.

enum { UNREACHABLE = UINT16_MAX };

landmark chart_landmark(const chart *c, const map_object *o, landmark_kind kind); // The caller frees its distances.
int chart_distance(const chart *c, const landmark *to, point from);               // In cells, or UNREACHABLE.
point chart_heading(const chart *c, const landmark *to, point from); // A point a little further along the way.
int buttons_towards(point from, point to);
