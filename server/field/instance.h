// instance.h: one party's copy of one map: its NPCs and monsters. It lasts while a hero is in it, so monsters are back
// when an empty map is entered again.
#pragma once

#include "server/adventure/adventure.h"

// An NPC or a monster.
typedef struct {
    record actor;
    const npc_def *npc; // One of these two is set.
    const monster_def *monster;
    const group_def *group;
    point home;      // Of a monster: what it roams around.
    int waypoint;    // Of an NPC: counts the corners that it has reached.
    int32_t wake_at; // When it next arrives or sets off.
    int listeners;   // It stands still while anyone is talking to it.
    bool gone;
} extra;

typedef struct instance {
    const place *place;
    int occupants;
    extra *extras; // The NPCs in the place's order, then the monsters, group by group.
    int extra_count;
} instance;

instance *instance_create(const adventure *a, const place *where, int32_t clock); // With no occupant yet.
void instance_leave(instance *in); // Frees it after the last. Accepts NULL.

void instance_tick(instance *in, int32_t clock, dice *d);
solids instance_solids(const instance *in, point near);

void extra_stop(extra *e, int32_t clock); // Where it is; it goes on a little after nothing holds it any more.
