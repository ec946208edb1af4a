// instance.h: one party's copy of one map: its NPCs, objects and monsters. It lasts while a hero is in it, so monsters
// are back when an empty map is entered again.
#pragma once

#include "server/campaign/progress.h"

// Anything on a map but a hero.
typedef struct {
    record actor;
    const resident *resident; // NULL for a monster, and for an object that belongs on another map.
    int object;               // Or NONE.
    const monster_def *monster;
    const group_def *group;
    name_id at_rest; // Its action when it is not walking.
    point home;      // Of a monster: what it roams around.
    int waypoint;    // On a route: counts the corners that it has reached.
    int32_t wake_at; // When it next arrives or sets off.
    int holds;       // How many scenes have it; it does nothing by itself meanwhile.
    bool gone;
} extra;

typedef struct instance {
    const place *place;
    int occupants;
    bool just_entered;    // What happens on entering it has yet to.
    bool scene_was_tried; // Its cutscene failed or declined, and waits until the map is entered again.
    extra *extras;        // The residents in the place's order, the monsters, then whatever else could be dropped here.
    int extra_count;
} instance;

instance *instance_create(const adventure *a, const place *where, const progress *p, int32_t clock); // Unoccupied.
void instance_leave(instance *in); // Frees it after its last occupant. Accepts NULL.

void instance_sync(instance *in, const adventure *a, const progress *p,
                   int32_t clock); // Who and what is there, and how.
void instance_tick(instance *in, int32_t clock, dice *d);
solids instance_solids(const instance *in, point near, int32_t clock);
point instance_reach(const instance *in, point from, point to,
                     int32_t clock);                            // As far along the line as a hero could walk.
void instance_recall_monsters(instance *in, const progress *p); // As if it had just been entered.
bool instance_has_monsters(const instance *in, const group_def *group);

void extra_stop(extra *e, int32_t clock); // Where it is; it goes on a little after nothing holds it any more.
