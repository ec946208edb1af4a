// arena.c: each table message's fields, in order.
#include "protocol/game/arena.h"

#include <string.h>

#include "protocol/codec/coder.h"

enum { MIN_COLOURS = 3, MAX_COLOURS = 5 };

static void code_name(coder *c, char name[NAME_BYTES]) {
    code_string(c, name, NAME_BYTES);
    code_require(c, !name[0] || text_is_name(name));
}

static void code_list(coder *c, int32_t *numbers, int *count, int limit) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, count, limit); i++)
        numbers[i] = code_int(&list, numbers[i], INT32_MIN, INT32_MAX);
    code_close(c, &list);
}

static void code_move_list(coder *c, move_list *moves) { code_list(c, moves->all, &moves->count, ARENA_MAX_MOVES); }

static void code_hall(coder *c, hall_message *hall) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &hall->count, HALL_MAX_TABLES); i++) {
        table_summary *t = &hall->tables[i];
        coder entry = code_open(&list);
        t->number = code_int(&entry, t->number, 1, INT32_MAX);
        code_name(&entry, t->name);
        t->sitters = code_int(&entry, t->sitters, 0, TABLE_SEATS);
        t->watchers = code_int(&entry, t->watchers, 0, TABLE_MAX_WATCHERS);
        t->is_playing = code_bool(&entry, t->is_playing);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

static void code_sitter(coder *c, sitter *s) {
    coder entry = code_open(c);
    s->kind = code_int(&entry, s->kind, 0, SITTER_KINDS - 1);
    if (s->kind != SITTER_NONE) {
        code_name(&entry, s->name);
        s->strength = code_int(&entry, s->strength, 0, COMPUTER_STRENGTHS - 1);
        s->wins = code_int(&entry, s->wins, 0, ARENA_MAX_WINS);
        s->is_ready = code_bool(&entry, s->is_ready);
        s->is_away = code_bool(&entry, s->is_away);
        s->has_well = code_bool(&entry, s->has_well);
    }
    code_close(c, &entry);
}

static void code_table(coder *c, table_message *t) {
    t->number = code_int(c, t->number, 1, INT32_MAX);
    t->phase = code_int(c, t->phase, 0, TABLE_PHASES - 1);
    t->own_seat = code_int(c, t->own_seat, NO_SEAT, TABLE_SEATS - 1);
    coder seats = code_open(c);
    for (int i = 0; i < TABLE_SEATS; i++) code_sitter(&seats, &t->seats[i]);
    code_close(c, &seats);
    coder watchers = code_open(c);
    for (int i = 0; code_has_element(&watchers, i, &t->watcher_count, TABLE_MAX_WATCHERS); i++)
        code_name(&watchers, t->watchers[i]);
    code_close(c, &watchers);
    t->colours = code_int(c, t->colours, MIN_COLOURS, MAX_COLOURS);
    t->wait_steps = code_int(c, t->wait_steps, 0, ARENA_MAX_STEP);
    t->matches = code_int(c, t->matches, 0, INT32_MAX);
    t->winner = code_int(c, t->winner, NO_SEAT, TABLE_SEATS - 1);
    t->seed = code_int(c, t->seed, 0, INT32_MAX);
    t->dealt_colours = code_int(c, t->dealt_colours, MIN_COLOURS, MAX_COLOURS);
}

// The list stops after the last seat that has any.
static void code_moves(coder *c, moves_message *m) {
    m->clock = code_int(c, m->clock, 0, ARENA_MAX_STEP);
    int count = TABLE_SEATS;
    while (count > 0 && m->seats[count - 1].count == 0) count--;
    coder seats = code_open(c);
    for (int i = 0; code_has_element(&seats, i, &count, TABLE_SEATS); i++) code_move_list(&seats, &m->seats[i]);
    code_close(c, &seats);
}

static void code_well(coder *c, well_message *w) {
    w->seat = code_int(c, w->seat, 0, TABLE_SEATS - 1);
    code_list(c, w->numbers, &w->count, ARENA_MAX_NUMBERS);
}

static void code_wish(coder *c, wish_message *w) {
    w->kind = code_int(c, w->kind, 0, INT32_MAX);
    w->argument = code_int(c, w->argument, INT32_MIN, INT32_MAX);
}

static void code_presses(coder *c, presses_message *p) {
    p->match = code_int(c, p->match, 0, INT32_MAX);
    p->first_step = code_int(c, p->first_step, 0, ARENA_MAX_STEP);
    code_move_list(c, &p->moves);
}

static void code_message(coder *c, arena_message *m) {
    m->type = code_int(c, m->type, 0, INT32_MAX);
    switch (m->type) {
    case ARENA_HALL: code_hall(c, &m->hall); break;
    case ARENA_TABLE: code_table(c, &m->table); break;
    case ARENA_MOVES: code_moves(c, &m->moves); break;
    case ARENA_WELL: code_well(c, &m->well); break;
    case ARENA_LEFT: break;
    case ARENA_WISH: code_wish(c, &m->wish); break;
    case ARENA_PRESSES: code_presses(c, &m->presses); break;
    default: m->type = ARENA_UNKNOWN;
    }
}

bytes arena_encode(const arena_message *m, uint8_t space[ARENA_ENCODED_BYTES]) {
    arena_message copy = *m;
    writer out = writer_over(space, ARENA_ENCODED_BYTES);
    write_open(&out);
    code_message(&(coder){.out = &out}, &copy);
    write_close(&out);
    return writer_bytes(&out);
}

bool arena_decode(unpacker *u, bytes encoded, arena_message *m) {
    coder c = {.in = reader_open(u, encoded)};
    memset(m, 0, sizeof *m);
    code_message(&c, m);
    return reader_ok(&c.in);
}
