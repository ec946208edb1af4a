// view.h: the game as one player sees it at one moment: their own hero predicted, everything else interpolated. Its
// strings are never NULL, and last until the client is next given a datagram or updated.
#pragma once

#include "protocol/game/message.h"
#include "protocol/game/snapshot.h"
#include "shared/map/map.h"

enum { GAUGE_FULL = 1000 };

typedef struct {
    int32_t id;
    point at; // Its feet.
    facing facing;
    const char *sprite; // An id, or empty for a spot with nothing to draw.
    const char *action; // "stand", "walk", "attack"...
    int32_t action_ms;  // Game time since the action began.
    const char *label;  // A message id.
    int32_t flags;      // ACTOR_IS_FOE and so on.
    int32_t statuses;   // One bit for each of client_state.statuses.
    const char *guest;  // The name of its player, for a hero from another party; else empty.
} actor_view;

// A dual or triple tech that waits for friends. It lapses by itself, and those who had agreed get their turn back.
typedef struct {
    bool open;
    int32_t combo, target; // An index in client_state.combos; an actor, or 0 for a whole side.
    int32_t asked, agreed; // One bit for each seat. The proposer has agreed.
    int32_t left_ms;
} proposal_view;

typedef struct {
    bool taken; // A hero sits here; the rest is meaningless otherwise.
    int32_t actor, hero;
    const char *label, *sprite;
    const char *name;   // What a player has renamed it, to show in place of the label; or empty.
    int member;         // Who holds it, as an index in client_state.members, or -1 ...
    const char *player; // ... and their name, or empty.
    const char *map_id;
    int32_t level, hp, hp_max, mp, mp_max;
    int32_t techs; // One bit for each move_entry.slot.
    turn_state state;
    int32_t gauge;          // 0 to GAUGE_FULL.
    int32_t target;         // The actor that its commander points at, or 0.
    bool awaits_me;         // It is ready, this player commands it, and has not yet.
    bool is_mine;           // This player commands it in the battle under way.
    proposal_view proposal; // Its own.
} seat_view;

// Members are indexes in client_state.members, or -1 for nobody.
typedef struct {
    int leader;
    int paused_by;
    int leaves_by;          // Who began the countdown to leave the area ...
    int32_t leaves_in_ms;   // ... how much of it is left ...
    const char *leaves_for; // ... and the message id of where it leads.
    int32_t skippers;       // One bit for each member who wants to skip the scene.
    bool auto_followers, waits_for_all;
    bool wait_mode;      // Gauges stop in submenus ...
    int32_t wait_wishes; // ... when all who hold a hero wish it: one bit for each member who does.
    int waits_for;       // Whose submenu is holding them now.
    int battle_speed;
} party_view;

typedef struct {
    const map *map;
    const char *map_id;
    const char *music; // An id, or empty.
    game_mode mode;
    bool gauges_run; // False while an action plays, or the battle waits for a menu.
    point focus;     // What the camera should centre on. It jumps when a battle starts or ends.
    bool fading;     // Go to black; come back when it is false again.
    bool locked;     // The player cannot walk.
    int my_seat;     // -1 for a watcher.
    bool idle;       // Their hero plays itself until they send REQUEST_AWAKE.
    bool at_save_point;
    int32_t gold;
    party_view party;
    seat_view seats[PARTY_SEATS];
    int actor_count;
    actor_view actors[SNAPSHOT_MAX_RECORDS];
} view;

const actor_view *view_actor(const view *v, int32_t id); // NULL if it is not in sight.

// Whether a move with this aim can be pointed at that actor.
bool view_can_aim(const actor_view *a, aim how);
