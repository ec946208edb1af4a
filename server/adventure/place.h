// place.h: a map and what lives on it.
#pragma once

#include "server/adventure/change.h"
#include "shared/base/terms.h"
#include "shared/map/map.h"
#include "shared/motion/motion.h"

enum { NONE = -1, GROUP_MAX_MONSTERS = 4, SIGHT_MAX_PIXELS = 256 };

typedef int32_t name_id; // An index among the adventure's names: the strings that snapshots refer to.

// Global flags; either may be empty.
typedef struct {
    char when[ID_BYTES], unless[ID_BYTES];
} condition;

// A cutscene that has not happened yet starts when its condition holds.
typedef struct {
    int script; // Or NONE.
    condition condition;
} cutscene;

typedef struct {
    char id[ID_BYTES];
    stance stance;
} arrival_def;

typedef struct {
    int place;
    stance stance;
} destination;

typedef struct {
    char id[SCOPED_ID_BYTES]; // Empty without a direction: it then never changes.
    const map_object *area;
    bool open;
    bool by_confirm; // Rather than by stepping in.
    destination to;
} exit_def;

typedef enum { ROUTE_ONCE, ROUTE_SHUTTLE, ROUTE_LOOP } route_mode;

typedef struct {
    point *corners; // NULL for one who has no route.
    int length;
    route_mode mode;
    int32_t units_per_step, rest_steps;
} route;

typedef enum {
    RESIDENT_NPC,
    RESIDENT_OBJECT,
    RESIDENT_SAVE_POINT,
    RESIDENT_CACHE,
    RESIDENT_TRAP,
    RESIDENT_TABLE
} resident_kind;

// Whatever stands on a map, monsters apart.
typedef struct {
    char id[ID_BYTES];
    resident_kind kind;
    name_id label, sprite, action, portrait;
    int32_t rate;
    stance stance;

    route route;
    bool solid;

    changes contents; // Of a cache.
    bool renews;      // It is full again whenever its map is entered.
    int skill;        // What it takes to open a cache, or NONE; or to spot a trap.
    int32_t bonus;
    int32_t points; // Of a trap, as is its status, which may be NONE.
    int status;

    int object; // Of RESIDENT_OBJECT.
    int script; // Of an NPC, as is the rest: its conversation, or NONE.
    bool talks_freely, hidden;
    cutscene scene;
    condition presence;
} resident;

typedef struct group_def {
    char id[ID_BYTES];
    point post;
    int monsters[GROUP_MAX_MONSTERS], count;
    char flag[ID_BYTES]; // Set when it is beaten; may be empty.
    condition presence;  // Looked at when its map is entered.
    bool hidden;         // Until a scene, a wave or a shop calls it.
    bool has_phases;     // It may summon others.
    bool hunts;
    int32_t sight;
    route route;
    name_id music;
    const struct group_def *next; // Fought straight after it, or NULL: ...
    bool moves_on;                // ... where that one stands, rather than as a wave.
} group_def;

typedef struct {
    const map_object *area;
    cutscene scene;
} trigger_def;

typedef struct {
    const map_object *area;
    name_id music;
} region_def;

typedef struct {
    char id[ID_BYTES];
    char area[SCOPED_ID_BYTES];
    name_id name, title, music, battle_music;
    const char *description, *picture; // The map's own strings; may be empty.
    bool is_world, is_public;
    cutscene on_entry;
    map *map;
    arrival_def *arrivals;
    exit_def *exits;
    resident *residents;
    group_def *groups;
    trigger_def *triggers;
    region_def *regions;
    int arrival_count, exit_count, resident_count, group_count, trigger_count, region_count;
} place;

void place_free(place *p);
