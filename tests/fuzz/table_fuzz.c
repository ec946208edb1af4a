// table_fuzz.c: whatever a server says of a Dewdrops table, it can still be looked at and played. A step is a message,
// and its code the buttons held after it.
#include <string.h>

#include "shared/base/space.h"
#include "shared/puzzle/packing.h"
#include "tests/fuzz/table_steps.h"

enum { MAX_STEPS = 60 };

static void discard(void *context, bytes encoded) {
    (void)context;
    REQUIRE(encoded.size > 0);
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

void fuzz_one(bytes input) {
    table_client *t = table_client_create((table_sink){discard});
    unpacker *u = unpacker_create();
    step next;
    for (uint64_t count = 0; count < MAX_STEPS && step_take(&input, ARENA_ENCODED_BYTES, &next); count++) {
        check_encoding(u, next.content);
        table_client_receive(t, count * TICK_MS, u, next.content);
        table_hold(t, next.code);
        table_client_update(t, (count + 1) * TICK_MS);
        if (table_view_of(t)) look(table_view_of(t));
    }
    table_client_destroy(t);
    unpacker_destroy(u);
}

void fuzz_seeds(seed_sink *sink) {
    buffer seed = {0};
    const sitter ada = {SITTER_PERSON, "Ada", .has_well = true};
    arena_message m = {ARENA_TABLE, .table = {1, TABLE_PLAYING, 0, {ada, ada}, 1, {"Cy"}, 4, 0, 1, NO_SEAT, 5, 4}};
    add(&seed, WELL_DOWN, &m);
    arena_message whole = {ARENA_WELL, .well.count = WELL_NUMBERS};
    well w = well_begin(5, 0);
    for (int i = 0; i < 3; i++) board_add(&w.drops, BOARD_ENTRY_COLUMN, DROP_RED);
    well_pack(&w, whole.well.numbers);
    add(&seed, WELL_DOWN, &whole);
    move_list moves = {3,
                       {move_pack((well_move){MOVE_THREAT, 1, 40}), move_pack((well_move){MOVE_RELEASE, 1}),
                        move_pack((well_move){MOVE_STEPS, WELL_DOWN, MOVE_MAX_STEPS})}};
    for (int i = 1; i <= 4; i++)
        add(&seed, WELL_DOWN, &(arena_message){ARENA_MOVES, .moves = {COUNTDOWN_STEPS + i * 70, {moves, moves}}});
    m.table.phase = TABLE_FINISHED;
    add(&seed, WELL_DOWN, &m);
    add(&seed, WELL_DOWN, &(arena_message){ARENA_HALL, .hall = {1, {{1, "Ada", 2, 1, true}}}});
    add(&seed, WELL_DOWN, &(arena_message){ARENA_LEFT});
    fuzz_seed(sink, buffer_bytes(&seed));
    buffer_free(&seed);
}
