// player.h: one connected person, as the game sees them.
#pragma once

#include "protocol/game/message.h"
#include "protocol/link/session.h"

typedef struct party party;
typedef struct seat seat;
typedef struct talk talk;

typedef struct {
    session *session;
    public_key key;
    char name[NAME_BYTES];

    party *party;    // NULL in the lobby, where the rest means nothing.
    int member;      // Index in the party's roll.
    int32_t arrival; // Counts the party's arrivals: the lowest has been there longest.
    seat *seat;      // NULL for a watcher.
    talk *talk;      // Their private conversation, if they are in one.

    int32_t epoch, input_ack;
    int32_t banked_steps; // How many more they may take now.
    int32_t chat_debt;    // Steps until they have their full allowance of chat again.
} player;

void player_send(player *p, const message *m);
void player_notify(player *p, notice_kind kind, text words);
void player_close_dialog(player *p);
void player_void_input(player *p); // Begins a new epoch. Call it whenever their hero is locked, freed or moved.
