// arena_fuzz.c: whatever two players send to a Dewdrops table, a third who watches it follows without fault.
#include "client/core/inner.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/fuzz/table_steps.h"
#include "tests/sim/rig/rig.h"

enum { FROM_ADA, FROM_BEN, WAIT, KINDS };
enum { MAX_STEPS = 40, LONG_WAIT_MS = 1100, WATCHER = 2 };

static rig *rig_with_a_watcher(void) {
    rig *r = rig_create(&(rig_desc){.adventure = fixed_adventure()});
    const char *names[] = {"Ada", "Ben", "Cy"};
    for (int i = 0; i < COUNT_OF(names); i++)
        rig_connect(r, rig_client(r, names[i], NULL))->frames_per_second = 1000 / TICK_MS;
    while (client_state_of(r->players[WATCHER].client)->phase != CLIENT_LOBBY) rig_run(r, TICK_MS);
    table_enter(client_table(r->players[WATCHER].client), TABLE_NEW);
    table_watch(client_table(r->players[WATCHER].client));
    rig_run(r, 3 * TICK_MS);
    return r;
}

void fuzz_one(bytes input) {
    rig *r = rig_with_a_watcher();
    client *watcher = r->players[WATCHER].client;
    step next;
    for (int count = 0; count < MAX_STEPS && step_take(&input, ARENA_ENCODED_BYTES, &next); count++) {
        int kind = next.code % KINDS;
        session *sender = kind == WAIT ? NULL : r->players[kind].client->session;
        if (sender && next.content.size > 0) session_send_message(sender, next.content);
        rig_run(r, kind == WAIT ? LONG_WAIT_MS : TICK_MS);
        REQUIRE(client_state_of(watcher)->phase == CLIENT_LOBBY && table_view_of(client_table(watcher)));
    }
    look(table_view_of(client_table(watcher)));
    rig_destroy(r);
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
