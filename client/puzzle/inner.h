// inner.h: a table client's insides, shared by the files of this folder.
#pragma once

#include "client/puzzle/match_clock.h"
#include "client/puzzle/own_well.h"
#include "client/puzzle/table.h"

enum { TABLE_MAX_EVENTS = 128, BACKLOG_MAX_MOVES = 64 };

// Moves of someone else's well that have come but are not yet shown. They come three steps at a time, and are shown
// one by one.
typedef struct {
    well_move moves[BACKLOG_MAX_MOVES];
    int count;
    int32_t steps;
} backlog;

struct table_client {
    table_sink sink;
    bool is_at_table, was_refused, knows_hall;
    bool is_returning; // In a new session, until the server has answered.
    hall_message hall;
    table_view view;
    uint64_t wait_ends_ms;

    match_clock clock;
    int32_t shown_step; // Of the clock, when the others' wells last moved.
    backlog backlogs[TABLE_SEATS];
    int predicted_seat; // NO_SEAT unless the player has a well in a match under way.
    own_well own;

    int held;
    int tapped; // Pressed since the last step, even if let go again.
    bool has_pilot;
    computer pilot;

    table_event events[TABLE_MAX_EVENTS];
    int event_count;
};

void table_client_send(table_client *t, const arena_message *m);

// playback.c: the wells of the view.
void playback_begin(table_client *t, int32_t seed, int colours);
void playback_predict(table_client *t,
                      int seat); // Brings every well level with the server, then predicts this one, if any.
bool playback_take_moves(table_client *t, uint64_t now_ms, const moves_message *m);
bool playback_take_well(table_client *t, const well_message *m);
void playback_advance(table_client *t, uint64_t now_ms);
