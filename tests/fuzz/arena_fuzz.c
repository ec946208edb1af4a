// arena_fuzz.c: whatever two players send to a Dewdrops table, a third who watches it follows without fault; and
// whatever a server says of a table, it can still be looked at and played.
#include <string.h>

#include "client/core/inner.h"
#include "shared/base/memory.h"
#include "shared/puzzle/looks.h"
#include "shared/puzzle/packing.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/sim/rig/rig.h"

enum { FROM_ADA, FROM_BEN, WAIT, FROM_SERVER, KINDS };
enum { MAX_STEPS = 60, LONG_WAIT_MS = 1100, WATCHER = 2 };

typedef struct {
    rig *rig; // Made when first needed.
    table_client *misled;
    uint64_t now_ms;
    unpacker *unpacker;
} trial;

static void discard(void *context, bytes encoded) {
    (void)context;
    REQUIRE(encoded.size > 0);
}

static void look(const table_view *v) {
    REQUIRE(v->own_seat < TABLE_SEATS && v->countdown_steps >= 0 && v->countdown_steps <= COUNTDOWN_STEPS);
    for (const well *w = v->wells; w < v->wells + TABLE_SEATS; w++) {
        board_cell cells[2];
        well_landing(w, cells);
        REQUIRE(drop_is_coloured(deal_pair(&v->deal, w->pair_index + 2).partner) && well_waiting_garbage(w) >= 0);
        for (int i = 0; i < BOARD_CELLS; i++) {
            drop_look seen = well_look(w, i % BOARD_COLUMNS, i / BOARD_COLUMNS);
            REQUIRE(seen.kind < DROP_KINDS && seen.lift >= 0 && seen.popping <= WELL_POP_STEPS);
        }
    }
}

static void check_encoding(unpacker *u, bytes encoded) {
    arena_message first;
    arena_message second;
    uint8_t space[ARENA_ENCODED_BYTES];
    uint8_t again[ARENA_ENCODED_BYTES];
    if (!arena_decode(u, encoded, &first)) return;
    bytes once = arena_encode(&first, space);
    REQUIRE(arena_decode(u, once, &second));
    REQUIRE(arena_encode(&second, again).size == once.size && memcmp(space, again, once.size) == 0);
}

static void mislead(trial *t, step next) {
    table_client_receive(t->misled, t->now_ms, t->unpacker, next.content);
    table_hold(t->misled, next.code / KINDS);
    t->now_ms += TICK_MS;
    table_client_update(t->misled, t->now_ms);
    if (table_view_of(t->misled)) look(table_view_of(t->misled));
}

static rig *rig_with_a_watcher(void) {
    rig *r = rig_create(&(rig_desc){.adventure = fixed_adventure()});
    const char *names[] = {"Ada", "Ben", "Cy"};
    for (int i = 0; i < COUNT_OF(names); i++) rig_connect(r, rig_client(r, names[i], NULL));
    while (client_state_of(r->players[WATCHER].client)->phase != CLIENT_LOBBY) rig_run(r, TICK_MS);
    table_enter(client_table(r->players[WATCHER].client), TABLE_NEW);
    table_watch(client_table(r->players[WATCHER].client));
    rig_run(r, 2 * TICK_MS);
    return r;
}

static void play(trial *t, step next) {
    if (!t->rig) t->rig = rig_with_a_watcher();
    int kind = next.code % KINDS;
    session *sender = kind == WAIT ? NULL : t->rig->players[kind].client->session;
    if (sender && next.content.size > 0) session_send_message(sender, next.content);
    rig_run(t->rig, kind == WAIT ? LONG_WAIT_MS : TICK_MS);
    client *watcher = t->rig->players[WATCHER].client;
    REQUIRE(client_state_of(watcher)->phase == CLIENT_LOBBY && table_view_of(client_table(watcher)));
    look(table_view_of(client_table(watcher)));
}

void fuzz_one(bytes input) {
    trial t = {.misled = table_client_create((table_sink){discard}), .unpacker = unpacker_create()};
    step next;
    for (int count = 0; count < MAX_STEPS && step_take(&input, ARENA_ENCODED_BYTES, &next); count++) {
        check_encoding(t.unpacker, next.content);
        (next.code % KINDS == FROM_SERVER ? mislead : play)(&t, next);
    }
    if (t.rig) rig_destroy(t.rig);
    table_client_destroy(t.misled);
    unpacker_destroy(t.unpacker);
}

static void add(buffer *seed, int kind, const arena_message *m) {
    uint8_t space[ARENA_ENCODED_BYTES];
    step_append(seed, kind, arena_encode(m, space));
}

static void add_players(buffer *seed) {
    const wish_message wishes[] = {
        {WISH_HALL}, {WISH_ENTER, 1}, {WISH_COLOURS, 3}, {WISH_ADD_COMPUTER}, {WISH_READY, 1}};
    for (int i = 0; i < 2 * COUNT_OF(wishes); i++)
        add(seed, i % 2, &(arena_message){ARENA_WISH, .wish = wishes[i / 2]});
    for (int i = 0; i < 4; i++) step_append(seed, WAIT, (bytes){0});
    int32_t hurry = move_pack((well_move){MOVE_STEPS, WELL_DOWN, MOVE_MAX_STEPS});
    add(seed, FROM_ADA, &(arena_message){ARENA_PRESSES, .presses = {1, 60, {2, {hurry, hurry}}}});
    const wish_kind partings[] = {WISH_WATCH, WISH_SIT, WISH_LEAVE};
    for (int i = 0; i < COUNT_OF(partings); i++)
        add(seed, FROM_BEN, &(arena_message){ARENA_WISH, .wish = {partings[i]}});
}

static void add_server(buffer *seed) {
    const sitter ada = {SITTER_PERSON, "Ada", .has_well = true};
    arena_message m = {ARENA_TABLE, .table = {1, TABLE_PLAYING, 0, {ada, ada}, 1, {"Cy"}, 4, 0, 1, NO_SEAT, 5, 4}};
    add(seed, FROM_SERVER, &m);
    arena_message whole = {ARENA_WELL, .well.count = WELL_NUMBERS};
    well w = well_begin(5, 0);
    for (int i = 0; i < 3; i++) board_add(&w.drops, BOARD_ENTRY_COLUMN, DROP_RED);
    well_pack(&w, whole.well.numbers);
    add(seed, FROM_SERVER, &whole);
    move_list moves = {3,
                       {move_pack((well_move){MOVE_THREAT, 1, 40}), move_pack((well_move){MOVE_RELEASE, 1}),
                        move_pack((well_move){MOVE_STEPS, WELL_DOWN, MOVE_MAX_STEPS})}};
    for (int i = 1; i <= 4; i++)
        add(seed, FROM_SERVER, &(arena_message){ARENA_MOVES, .moves = {COUNTDOWN_STEPS + i * 70, {moves, moves}}});
    m.table.phase = TABLE_FINISHED;
    add(seed, FROM_SERVER, &m);
    add(seed, FROM_SERVER, &(arena_message){ARENA_HALL, .hall = {1, {{1, "Ada", 2, 1, true}}}});
    add(seed, FROM_SERVER, &(arena_message){ARENA_LEFT});
}

void fuzz_seeds(seed_sink *sink) {
    buffer seed = {0};
    add_players(&seed);
    fuzz_seed(sink, buffer_bytes(&seed));
    buffer_free(&seed);
    add_server(&seed);
    fuzz_seed(sink, buffer_bytes(&seed));
    buffer_free(&seed);
}
