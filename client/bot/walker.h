// walker.h: gets a hero to a spot on its map, round what it sees standing in the way and clear of other exits.
#pragma once

#include "client/bot/atlas.h"
#include "client/core/client.h"
#include "shared/base/dice.h"

enum {
    WALKER_MAX_SOLIDS = 128,
    NEAR_POST = PIXELS(150), // From here, a group of monsters that is still there is in plain sight.
};

// Notices that a hero is caught on something, and frees it with a step in any direction.
typedef struct {
    point at;
    uint64_t moved_ms, until_ms;
    int buttons;
} wriggle;

bool wriggle_is_due(wriggle *w, point at, uint64_t game_ms, dice *d); // If so, hold its buttons.

typedef struct {
    atlas *atlas;
    const map *map;                  // Clear it to have the walker forget the solids.
    point solids[WALKER_MAX_SOLIDS]; // Those seen on this map, and not since seen to be gone.
    int solid_count;
    zone goal;
    zone reached;        // As near to the goal as it can get ...
    uint16_t *distances; // ... and the way there; NULL when that must be found again.
    wriggle wriggle;
} walker; // Begin with the atlas, and the rest zero.

void walker_free(walker *w);

typedef enum { WALK_GOES_ON, WALK_ARRIVED, WALK_BLOCKED } walk_state;

// Into the zone or, if it has no width, up to its corner. Sets the buttons to hold.
walk_state walker_go(walker *w, const view *v, zone goal, uint64_t game_ms, dice *d, int *buttons);

const actor_view *walker_hero(const view *v);                 // The player's own; NULL for a watcher.
const actor_view *walker_foe_near(const view *v, point post); // The nearest that may belong there; or NULL.
