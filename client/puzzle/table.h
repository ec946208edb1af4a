// table.h: a player's end of a Dewdrops table, without a window: what they see of it, and what they ask of it.
// `client_table` gives a client's own, and `client_update` runs it.
#pragma once

#include "protocol/game/arena.h"
#include "shared/puzzle/computer.h"

typedef struct table_client table_client;

typedef struct {
    int32_t number;
    table_phase phase;
    int own_seat; // NO_SEAT for a watcher.
    sitter seats[TABLE_SEATS];
    int watcher_count;
    char watchers[TABLE_MAX_WATCHERS][NAME_BYTES];
    int32_t colours;    // Of the next match.
    int32_t wait_steps; // Until the next match starts without those who are not ready; 0 if none is due.
    int32_t matches;    // How many have begun here.
    int winner;         // Once finished: a seat, or NO_SEAT for a draw.

    int32_t countdown_steps; // While playing: from COUNTDOWN_STEPS to 0, when the wells start.
    deal deal;
    well wells[TABLE_SEATS]; // Of seats with `has_well`. The player's own is predicted; the others are a moment old.
} table_view;

// NULL unless the player is at a table: show the puzzle exactly while it is not. The server puts them there when they
// confirm on a table of a public map, and takes them away when their party needs them. The contents change with each
// client_receive and client_update.
const table_view *table_view_of(const table_client *t);

// Whether the server has answered the last table_enter with no: that table is gone, or has no room even to watch.
bool table_was_refused(const table_client *t);

// The tables in use, as of the last table_ask_hall; NULL until its answer has come.
const hall_message *table_hall(const table_client *t);

typedef struct {
    int seat;
    well_event_kind kind;
    int32_t amount;
} table_event;

// Takes the next thing to show or sound once, as the wells in the view reach it. Those left untaken are dropped.
bool table_next_event(table_client *t, table_event *out);

// The WELL_ buttons now held. Call it before client_update: a change then shows in the view that follows.
void table_hold(table_client *t, int buttons);

// From now on a computer holds the buttons instead.
void table_use_pilot(table_client *t, computer_strength strength, uint64_t seed);

// Intent. Each is ignored where it makes no sense, and the server has the last word.
void table_ask_hall(table_client *t);
void table_enter(table_client *t, int32_t number); // From the lobby: a number, TABLE_ANY or TABLE_NEW. Sits if it can.
void table_leave(table_client *t);
void table_sit(table_client *t); // During a match, for the next one.
void table_watch(table_client *t);
void table_ready(table_client *t, bool is_ready); // Once a match is finished, this asks for the rematch.
// These three are for those seated, between matches.
void table_add_computer(table_client *t, int strength);
void table_remove_computer(table_client *t, int seat);
void table_set_colours(table_client *t, int colours); // DEAL_MIN_COLOURS to DEAL_MAX_COLOURS.

// For client/core, which owns the connection.
typedef struct {
    void (*send)(void *context, bytes message);
    void *context;
} table_sink;

table_client *table_client_create(table_sink sink);
void table_client_destroy(table_client *t);
void table_client_resume(table_client *t); // In each new session: asks for the place that the last one had.
bool table_client_receive(table_client *t, uint64_t now_ms, unpacker *u, bytes message); // False if it is malformed.
void table_client_update(table_client *t, uint64_t now_ms);
