// player.h: one connected person, as the game sees them.
#pragma once

#include "protocol/game/message.h"
#include "protocol/link/session.h"
#include "server/adventure/place.h"

typedef struct party party;
typedef struct seat seat;
typedef struct staging staging;
typedef struct handling handling;

typedef struct {
    session *session;
    public_key key;
    char name[NAME_BYTES];

    party *party;    // NULL in the lobby, where the rest means nothing.
    int member;      // Index in the party's roll.
    int32_t arrival; // Counts the party's arrivals: the lowest has been there longest.
    int32_t arrived_at;
    char came_for[ID_BYTES];    // The hero that they had held last, then.
    seat *seat;                 // NULL for a watcher.
    staging *talk;              // Their conversation ...
    handling *handling;         // ... or their menu of objects, if they are in one.
    int missed_from, missed_to; // The journal's entries from while they were away.
    int idle_turns;             // How many turns running they have let pass.
    const place *visiting;      // The public map that they are on, or NULL ...
    int visitor;                // ... and their index among its visitors.

    int32_t epoch, input_ack;
    int32_t banked_steps; // How many more they may take now.
    int32_t chat_debt;    // Steps until they have their full allowance of chat again.
} player;

void player_send(player *p, const message *m);
void player_notify(player *p, notice_kind kind, text words);
void player_close_dialog(player *p);
void player_void_input(player *p); // Begins a new epoch. Call it whenever their hero is locked, freed or moved.
