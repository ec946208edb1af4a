// ways.h: joins an exit to a spot on another map, or on its own: the arrival there, and perhaps the way back.
#pragma once

#include "client/editor/document/objects.h"
#include "client/editor/tools/timeline.h"

typedef struct {
    document *here;
    int exit;
    document *there; // May be `here`.
    real_point spot; // In its pixels.
} way;

// What linking would make of it.
typedef struct {
    const char *refusal;        // Why heroes cannot arrive there; or NULL.
    const map_object *existing; // The arrival at that spot, if there is one.
    real_point arrival;
    facing facing;
    bool has_way_back; // An exit there leads here already.
    real_box way_back; // Where a new one would go: behind heroes who arrive.
} way_plan;

way_plan way_foresee(const way *w);

// One step in each document's history. On failure neither has changed.
bool way_link(const way *w, bool with_way_back, error *err);

// The same, as one step of the timeline that shows `here`. If `there` changes, each map names an arrival of the other,
// so both files are saved. Close `there` afterwards.
bool way_link_in_time(const way *w, bool with_way_back, timeline *t, error *err);
