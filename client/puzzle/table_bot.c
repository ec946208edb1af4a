// table_bot.c: a bot's wishes at a table.
#include "client/puzzle/table_bot.h"

enum { WISH_EVERY_MS = 1000 }; // Time for an answer.

table_bot table_bot_make(table_client *t, int matches_wanted, uint64_t seed) {
    table_use_pilot(t, COMPUTER_FIERCE - seed % COMPUTER_STRENGTHS, seed);
    return (table_bot){.table = t, .matches_wanted = matches_wanted};
}

bool table_bot_is_seated(const table_bot *b) {
    const table_view *v = table_view_of(b->table);
    return v && v->own_seat != NO_SEAT;
}

static bool is_alone(const table_view *v) {
    for (int seat = 0; seat < TABLE_SEATS; seat++)
        if (seat != v->own_seat && v->seats[seat].kind != SITTER_NONE) return false;
    return true;
}

// Whether it has asked for anything.
static bool make_wish(const table_bot *b, const table_view *v, bool may_start) {
    if (!v)
        table_enter(b->table, TABLE_ANY);
    else if (v->own_seat == NO_SEAT)
        table_sit(b->table);
    else if (may_start && is_alone(v))
        table_add_computer(b->table, COMPUTER_STEADY);
    else if (may_start && v->phase != TABLE_PLAYING && !v->seats[v->own_seat].is_ready)
        table_ready(b->table, true);
    else
        return false;
    return true;
}

void table_bot_turn(table_bot *b, uint64_t now_ms, bool may_start) {
    const table_view *v = table_view_of(b->table);
    if (table_bot_is_seated(b) && v->phase == TABLE_FINISHED && v->matches != b->last_finished) {
        b->last_finished = v->matches;
        b->matches_played += v->seats[v->own_seat].has_well && v->winner != NO_SEAT;
    }
    if (!table_bot_is_done(b) && now_ms >= b->wish_ms && make_wish(b, v, may_start))
        b->wish_ms = now_ms + WISH_EVERY_MS;
}
