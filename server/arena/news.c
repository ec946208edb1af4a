// news.c: a table, put into messages.
#include "server/arena/news.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/puzzle/packing.h"

enum { QUIET_TICKS = 3 }; // After news of a table, so that a restless guest cannot crowd out the moves.

_Static_assert((int)MATCH_MAX_MOVES <= ARENA_MAX_MOVES, "a tick's moves fit in one message");
_Static_assert((int)WELL_NUMBERS <= ARENA_MAX_NUMBERS, "a well fits in one message");
_Static_assert((int)MATCH_DRAWN == NO_SEAT, "a match's winner is sent as it is");

void news_send(player *to, const arena_message *m) {
    uint8_t space[ARENA_ENCODED_BYTES];
    session_send_message(to->session, arena_encode(m, space));
}

void news_send_moves(const table *t) {
    arena_message m = {.type = ARENA_MOVES, .moves.clock = t->match.clock + COUNTDOWN_STEPS};
    for (int i = 0; i < TABLE_SEATS; i++) {
        const match_side *side = &t->match.sides[i];
        m.moves.seats[i].count = side->move_count;
        memcpy(m.moves.seats[i].all, side->moves, side->move_count * sizeof *side->moves);
    }
    uint8_t space[ARENA_ENCODED_BYTES];
    bytes encoded = arena_encode(&m, space);
    for (const table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++)
        if (g->knows_wells) session_send_message(g->who->session, encoded);
}

static void send_table(const table *t, bool only_to_newcomers) {
    arena_message m = {.type = ARENA_TABLE,
                       .table = {.number = t->number,
                                 .phase = t->phase,
                                 .colours = t->colours,
                                 .wait_steps = t->wait_steps,
                                 .matches = t->matches,
                                 .winner = t->phase == TABLE_FINISHED ? t->match.winner : NO_SEAT,
                                 .seed = t->seed,
                                 .dealt_colours = t->dealt_colours}};
    for (int i = 0; i < TABLE_SEATS; i++) m.table.seats[i] = t->seats[i].shown;
    for (const table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++)
        if (g->seat == NO_SEAT) text_copy(m.table.watchers[m.table.watcher_count++], NAME_BYTES, g->who->name);
    for (const table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++) {
        m.table.own_seat = g->seat;
        if (!only_to_newcomers || !g->knows_wells) news_send(g->who, &m);
    }
}

static void send_wells(const table *t, player *to) {
    for (int i = 0; i < TABLE_SEATS; i++) {
        if (!t->seats[i].shown.has_well) continue;
        arena_message m = {.type = ARENA_WELL, .well = {.seat = i, .count = WELL_NUMBERS}};
        well_pack(&t->match.sides[i].well, m.well.numbers);
        news_send(to, &m);
    }
}

void news_send_changes(table *t) {
    if (t->has_news) send_table(t, t->quiet_ticks > 0);
    if (t->quiet_ticks > 0) {
        t->quiet_ticks--;
    } else if (t->has_news) {
        t->has_news = false;
        t->quiet_ticks = QUIET_TICKS;
    }
    for (table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++) {
        if (!g->knows_wells) send_wells(t, g->who);
        g->knows_wells = true;
    }
}
