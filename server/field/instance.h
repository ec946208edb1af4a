// instance.h: one party's copy of one map: its NPCs, objects and monsters. It lasts while a hero is in it, so monsters
// are back when an empty map is entered again.
#pragma once

#include "server/campaign/progress.h"

enum { CALM_STEPS = SECONDS(5) }; // How long monsters ignore heroes who got away.

// Anything on a map but a hero.
typedef struct {
    record actor;
    const resident *resident; // NULL for a monster, and for an object that belongs on another map.
    int object;               // Or NONE.
    name_id at_rest;          // Its action when it is not walking.
    int waypoint;             // On a route: counts the corners that it has reached.
    int32_t wake_at;          // When it next arrives or sets off.
    int holds;                // How many scenes have it; it does nothing by itself meanwhile.
    bool gone;

    bool tried, yields, spent; // Of a cache or a trap: its check has been made on this visit; it passed; it is open.

    const group_def *group; // Of a monster, as is the rest. One that is kept for a summons has only this.
    const monster_def *monster;
    point offset;    // From its group's post, or route.
    int32_t hp_left; // Once it has fled from a battle; else 0.
    int32_t casts_at, stolen_gold;
    bool beaten, robbed;
} extra;

typedef enum { PACK_WANDERS, PACK_PURSUES, PACK_FIGHTS, PACK_FLEES } pack_state;

// The mind of a group. One that does not hunt only ever wanders.
typedef struct {
    pack_state state;
    int prey; // A seat.
    point set_out_from;
    int32_t calm_until;
} pack;

typedef struct instance {
    const place *place;
    int occupants;
    bool has_traps, has_save_points; // Most maps have neither, and each step would look for both.
    bool just_entered;               // What happens on entering it has yet to.
    bool scene_was_tried;            // Its cutscene failed or declined, and waits until the map is entered again.
    extra *extras; // The residents in the place's order, the monsters, then whatever else could be dropped here.
    int extra_count;
    pack *packs; // One for each group.
} instance;

instance *instance_create(const adventure *a, const place *where, const progress *p, int32_t clock); // Unoccupied.
void instance_leave(instance *in); // Frees it after its last occupant. Accepts NULL.

void instance_sync(instance *in, const adventure *a, const progress *p,
                   int32_t clock);                                        // Who and what is there, and how.
point instance_spot_near(const instance *in, point centre, point offset); // As far that way as there is ground.
solids instance_solids(const instance *in, point near, int32_t clock);
point instance_reach(const instance *in, point from, point to,
                     int32_t clock);                                      // As far along the line as a hero could walk.
void instance_reset(instance *in, const adventure *a, const progress *p); // Its monsters and finds, as on entering it.
bool instance_call(instance *in, const group_def *group,
                   const progress *p); // Out of hiding. Whether any of it is there.
point instance_group_position(const instance *in, const group_def *group, int32_t clock);
void instance_calm_packs(instance *in,
                         int32_t clock); // After a battle or a scene: they wander, and let the heroes be a moment.

void extra_become(extra *e, const monster_def *def); // Unhurt, and there.
void extra_stop(extra *e, int32_t clock); // Where it is; it goes on a little after nothing holds it any more.
