// player.h: one connected person, as the game sees them.
#pragma once

#include "protocol/game/message.h"
#include "protocol/link/session.h"
#include "server/adventure/combat.h"

typedef struct party party;
typedef struct seat seat;
typedef struct staging staging;
typedef struct handling handling;
typedef struct outlook outlook;

// What one player knows of the journal, in counts of its entries.
typedef struct {
    int missed_from, missed_to; // Those from while they were away ...
    bool unread;                // ... which they have yet to look at.
    int told;
    int seen_before; // Their member's count before the last news ...
    int32_t told_at; // ... which was given at this step.
} journal_marks;

typedef struct {
    session *session;
    public_key key;
    char name[NAME_BYTES];
    int32_t chat_debt; // Steps until they have their full allowance of chat again.

    party *party;    // NULL in the lobby, where the rest means nothing.
    int member;      // Index in the party's roll.
    int32_t arrival; // Counts the party's arrivals: the lowest has been there longest.

    seat *seat;                  // NULL for a watcher.
    staging *talk;               // Their conversation ...
    handling *handling;          // ... or their menu of objects, if they are in one.
    const hero_def *wants_hero;  // A friend's, in exchange for their own; or NULL.
    const resident *wants_table; // One that they have confirmed on, for the server to seat them at; or NULL.
    const counter_def *counter;  // The shop or the trainer that they are at, or NULL ...
    int32_t appraising;          // ... and the skill by which it buys from them.
    bool is_at_table;            // Their hero is held meanwhile.
    bool has_rolled;
    rolled_message rolled;
    journal_marks marks;
    const place *visiting; // The public map that they are on, or NULL ...
    outlook *outlook;      // ... and whom they are shown there.

    int32_t epoch, input_ack;
    int32_t banked_steps; // How many more they may take now.
    int idle_turns;       // How many turns running they have let pass.
} player;

void player_send(player *p, const message *m);
void player_notify(player *p, notice_kind kind, text words);
void player_close_dialog(player *p);
void player_void_input(player *p); // Begins a new epoch. Call it whenever their hero is locked, freed or moved.
