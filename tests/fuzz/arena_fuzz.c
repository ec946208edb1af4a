// arena_fuzz.c: whatever two players send to a Dewdrops table, a third who watches it follows without fault and ends
// with the server's wells. The arena is driven by itself, as a whole server would take most of each run to start.
#include <sodium.h>

#include "protocol/link/session_create.h"
#include "server/arena/tables.h"
#include "shared/base/memory.h"
#include "shared/puzzle/packing.h"
#include "tests/fuzz/table_steps.h"

enum { FROM_ADA, FROM_BEN, WAIT, DROP_BEN, KINDS };
enum { MAX_STEPS = 40, LONG_WAIT_TICKS = 22, WATCHER = 2, PEOPLE = 3 };

typedef struct {
    arena *arena;
    player people[PEOPLE];
    session *far_end; // Of the watcher's session.
    table_client *watcher;
    unpacker *unpacker;
    uint64_t now_ms;
} scene;

static void send_from_watcher(void *context, bytes encoded) {
    scene *s = context;
    REQUIRE(arena_receive(s->arena, &s->people[WATCHER], s->unpacker, encoded));
}

static bool pass_datagram(scene *s, session *from, session *to) {
    datagram d;
    reader frame;
    return session_flush(from, s->now_ms, (bytes){0}, &d) && session_receive(to, s->now_ms, &d, s->unpacker, &frame);
}

static void run_ticks(scene *s, int count) {
    for (int i = 0; i < count; i++) arena_tick(s->arena);
    s->now_ms += (uint64_t)count * TICK_MS;
    while (pass_datagram(s, s->people[WATCHER].session, s->far_end)) {
        for (bytes encoded; session_next_message(s->far_end, &encoded);)
            REQUIRE(table_client_receive(s->watcher, s->now_ms, s->unpacker, encoded));
        pass_datagram(s, s->far_end, s->people[WATCHER].session);
    }
    table_client_update(s->watcher, s->now_ms);
    REQUIRE(table_view_of(s->watcher));
}

static void begin(scene *s) {
    *s = (scene){.arena = arena_create(1),
                 .far_end = session_create(&(session_desc){.id = 1}, 0),
                 .watcher = table_client_create((table_sink){send_from_watcher, s}),
                 .unpacker = unpacker_create()};
    for (int i = 0; i < PEOPLE; i++)
        s->people[i] = (player){session_create(&(session_desc){.id = 1}, 0), {{(uint8_t)(i + 1)}}, "Someone"};
    table_enter(s->watcher, TABLE_NEW);
    table_watch(s->watcher);
    run_ticks(s, 1);
}

static void compare_wells(scene *s) {
    run_ticks(s, LONG_WAIT_TICKS);
    table_client_update(s->watcher, s->now_ms + 1000); // Time to show all that it has been sent.
    const table_view *seen = table_view_of(s->watcher);
    const table *t = s->arena->tables[0];
    look(seen);
    for (int i = 0; i < TABLE_SEATS; i++)
        REQUIRE(!t->seats[i].shown.has_well || well_equal(&seen->wells[i], &t->match.sides[i].well));
}

static void end(scene *s) {
    for (player *p = s->people; p < s->people + PEOPLE; p++) {
        arena_forget(s->arena, p);
        session_destroy(p->session);
    }
    arena_destroy(s->arena);
    session_destroy(s->far_end);
    table_client_destroy(s->watcher);
    unpacker_destroy(s->unpacker);
}

void fuzz_one(bytes input) {
    REQUIRE(sodium_init() >= 0);
    scene s;
    begin(&s);
    step next;
    for (int count = 0; count < MAX_STEPS && step_take(&input, ARENA_ENCODED_BYTES, &next); count++) {
        int kind = next.code % KINDS;
        if (kind == DROP_BEN) arena_forget(s.arena, &s.people[FROM_BEN]);
        if (kind <= FROM_BEN) arena_receive(s.arena, &s.people[kind], s.unpacker, next.content);
        run_ticks(&s, kind == WAIT ? LONG_WAIT_TICKS : next.code / KINDS % 2); // Or none: several can come in a tick.
    }
    compare_wells(&s);
    end(&s);
}

void fuzz_seeds(seed_sink *sink) {
    buffer seed = {0};
    const wish_message wishes[] = {
        {WISH_HALL}, {WISH_ENTER, 1}, {WISH_COLOURS, 3}, {WISH_ADD_COMPUTER}, {WISH_READY, 1}};
    for (int i = 0; i < 2 * COUNT_OF(wishes); i++)
        add(&seed, i % 2, &(arena_message){ARENA_WISH, .wish = wishes[i / 2]});
    for (int i = 0; i < 4; i++) step_append(&seed, WAIT, (bytes){0});
    int32_t hurry = move_pack((well_move){MOVE_STEPS, WELL_DOWN, MOVE_MAX_STEPS});
    add(&seed, FROM_ADA, &(arena_message){ARENA_PRESSES, .presses = {1, 60, {2, {hurry, hurry}}}});
    const wish_kind partings[] = {WISH_WATCH, WISH_SIT, WISH_LEAVE};
    for (int i = 0; i < COUNT_OF(partings); i++)
        add(&seed, FROM_BEN, &(arena_message){ARENA_WISH, .wish = {partings[i]}});
    fuzz_seed(sink, buffer_bytes(&seed));
    buffer_free(&seed);
}
