// table_bot.h: a bot at a Dewdrops table. It comes from the lobby, gets ready, and lets a computer hold its buttons.
#pragma once

#include "client/puzzle/table.h"

typedef struct {
    table_client *table;
    int matches_wanted;
    int matches_played;    // To a winner: a draw is played again.
    int32_t last_finished; // The table's count of matches, when it last saw one end.
    uint64_t wish_ms;      // It asks for nothing more before this.
} table_bot;

table_bot table_bot_make(table_client *t, int matches_wanted, uint64_t seed); // The seed also picks its strength.

// Call it after each client_update. It gets ready only when told that it may, so that a group of bots can wait for
// each other, and calls for a computer opponent if it is alone then.
void table_bot_turn(table_bot *b, uint64_t now_ms, bool may_start);

bool table_bot_is_seated(const table_bot *b);
static inline bool table_bot_is_done(const table_bot *b) { return b->matches_played >= b->matches_wanted; }
