// table.c: what the server says of the table, and what the player asks of it.
#include "client/puzzle/inner.h"

#include "shared/base/memory.h"
#include "shared/base/space.h"

table_client *table_client_create(table_sink sink) {
    table_client *t = memory_alloc(1, sizeof *t);
    t->sink = sink;
    t->predicted_seat = NO_SEAT;
    return t;
}

void table_client_destroy(table_client *t) { free(t); }

const table_view *table_view_of(const table_client *t) { return t->is_at_table ? &t->view : NULL; }
const hall_message *table_hall(const table_client *t) { return t->knows_hall ? &t->hall : NULL; }
bool table_was_refused(const table_client *t) { return t->was_refused; }

void table_client_send(table_client *t, const arena_message *m) {
    uint8_t space[ARENA_ENCODED_BYTES];
    t->sink.send(t->sink.context, arena_encode(m, space));
}

static void wish(table_client *t, wish_kind kind, int32_t argument) {
    table_client_send(t, &(arena_message){.type = ARENA_WISH, .wish = {kind, argument}});
}

void table_ask_hall(table_client *t) { wish(t, WISH_HALL, 0); }
void table_leave(table_client *t) { wish(t, WISH_LEAVE, 0); }
void table_sit(table_client *t) { wish(t, WISH_SIT, 0); }
void table_watch(table_client *t) { wish(t, WISH_WATCH, 0); }
void table_ready(table_client *t, bool is_ready) { wish(t, WISH_READY, is_ready); }
void table_add_computer(table_client *t, int strength) { wish(t, WISH_ADD_COMPUTER, strength); }
void table_remove_computer(table_client *t, int seat) { wish(t, WISH_REMOVE_COMPUTER, seat); }
void table_set_colours(table_client *t, int colours) { wish(t, WISH_COLOURS, colours); }

void table_enter(table_client *t, int32_t number) {
    t->was_refused = false;
    wish(t, WISH_ENTER, number);
}

void table_hold(table_client *t, int buttons) {
    t->tapped |= buttons & WELL_BUTTONS & ~t->held;
    t->held = buttons & WELL_BUTTONS;
}

void table_use_pilot(table_client *t, computer_strength strength, uint64_t seed) {
    t->has_pilot = true;
    t->pilot = computer_make(strength, seed);
}

void table_client_resume(table_client *t) {
    if (!t->is_at_table) return;
    t->is_returning = true;
    table_enter(t, t->view.number);
    if (t->view.own_seat == NO_SEAT) table_watch(t);
}

static void take_table(table_client *t, uint64_t now_ms, const table_message *m) {
    table_view *v = &t->view;
    if (!t->is_at_table || t->is_returning || m->matches != v->matches) playback_begin(t, m->seed, m->dealt_colours);
    t->is_at_table = true;
    t->is_returning = false;
    v->number = m->number;
    v->phase = m->phase;
    v->own_seat = m->own_seat;
    memcpy(v->seats, m->seats, sizeof v->seats);
    v->watcher_count = m->watcher_count;
    memcpy(v->watchers, m->watchers, sizeof v->watchers);
    v->colours = m->colours;
    v->wait_steps = m->wait_steps;
    t->wait_ends_ms = now_ms + (uint64_t)m->wait_steps * 1000 / STEPS_PER_SECOND;
    v->matches = m->matches;
    v->winner = m->winner;

    bool is_playing = v->phase == TABLE_PLAYING;
    int seat = is_playing && v->own_seat != NO_SEAT && v->seats[v->own_seat].has_well ? v->own_seat : NO_SEAT;
    if (!is_playing || seat != t->predicted_seat) playback_predict(t, seat);
    if (!is_playing) v->countdown_steps = 0;
}

bool table_client_receive(table_client *t, uint64_t now_ms, unpacker *u, bytes message) {
    arena_message m;
    if (!arena_decode(u, message, &m)) return false;
    switch (m.type) {
    case ARENA_HALL:
        t->hall = m.hall;
        t->knows_hall = true;
        break;
    case ARENA_TABLE: take_table(t, now_ms, &m.table); break;
    case ARENA_MOVES: return !t->is_at_table || playback_take_moves(t, now_ms, &m.moves);
    case ARENA_WELL: return !t->is_at_table || playback_take_well(t, &m.well);
    case ARENA_LEFT:
        t->was_refused = !t->is_at_table;
        t->is_at_table = t->is_returning = false;
        break;
    default: break;
    }
    return true;
}

void table_client_update(table_client *t, uint64_t now_ms) {
    if (!t->is_at_table || t->is_returning) return;
    if (t->view.wait_steps > 0)
        t->view.wait_steps =
            1 + (now_ms < t->wait_ends_ms ? (int32_t)((t->wait_ends_ms - now_ms) * STEPS_PER_SECOND / 1000) : 0);
    if (t->view.phase == TABLE_PLAYING) playback_advance(t, now_ms);
}
