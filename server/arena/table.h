// table.h: one Dewdrops table: who sits and who watches, getting ready, the match and its tally.
#pragma once

#include "protocol/game/arena.h"
#include "server/party/player.h"
#include "shared/puzzle/computer.h"

enum { TABLE_WAIT_STEPS = SECONDS(20) }; // For those who are not ready, once enough others are.

// A person at the table.
typedef struct {
    player *who;
    party *party; // Theirs when they came; NULL for someone from the lobby.
    int seat;     // NO_SEAT for a watcher.
    bool knows_wells;
} table_guest;

typedef struct {
    sitter shown;
    public_key key;  // A person's, by which they can come back ...
    bool is_awaited; // ... while they are away, unless they have gone to another table.
    computer mind;
} table_seat;

typedef struct {
    int32_t number;
    const resident *spot; // The table on a map that leads here, or NULL.
    dice dice;
    table_guest guests[TABLE_MAX_WATCHERS]; // Few enough that all of them can watch.
    int guest_count;
    table_seat seats[TABLE_SEATS];

    table_phase phase;
    int32_t colours, wait_steps, matches, seed, dealt_colours;
    match match;
    bool has_news;   // Its guests have yet to hear of a change ...
    int quiet_ticks; // ... which waits this long, unless it is the start or end of a match.
} table;

table *table_create(int32_t number, uint64_t seed); // Release it with free().

int table_count_seats(const table *t, sitter_kind kind);
int table_seat_left_by(const table *t, const player *who);  // The one whose well plays on without them, or NO_SEAT.
bool table_has_room_for(const table *t, const player *who); // A place is kept for each who may come back.
bool table_is_deserted(const table *t);                     // Nobody is there, or may come back to a well that is in.

void table_welcome(table *t, player *who); // It has room. Seats them if it can.
void table_dismiss(table *t, table_guest *guest);
table_guest *table_guest_of(table *t, const player *who);

void table_grant(table *t, table_guest *guest, wish_message wish); // Those that the rules allow.
void table_take_presses(table *t, const table_guest *guest, const presses_message *presses);
void table_tick(table *t);
