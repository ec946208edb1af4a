// sitting.h: the steps and checks that simulated games of Dewdrops are written in.
#pragma once

#include "server/arena/tables.h"
#include "server/core/world.h"
#include "shared/puzzle/packing.h"
#include "tests/sim/rig/stage.h"

static inline table_client *end_of(const rig_player *p) { return client_table(p->client); }
static inline const table_view *table_seen(const rig_player *p) { return table_view_of(end_of(p)); }
static inline const well *own_well_of(const rig_player *p) { return &table_seen(p)->wells[table_seen(p)->own_seat]; }
static inline bool sees_phase(const rig_player *p, table_phase phase) {
    return table_seen(p) && table_seen(p)->phase == phase;
}

static inline table *table_on_server(const rig_player *p) {
    table *t = lookup_find(&p->rig->server->arena->whereabouts, (bytes){p->key.bytes, KEY_BYTES});
    assert_non_null(t);
    return t;
}

static inline rig_player *in_lobby(rig *r, const char *name) {
    rig_player *p = rig_connect(r, rig_client(r, name, NULL));
    AWAIT(r, 60, state_of(p)->phase == CLIENT_LOBBY);
    return p;
}

static inline rig_player *at_table(rig *r, const char *name, int32_t number) {
    rig_player *p = in_lobby(r, name);
    table_enter(end_of(p), number);
    AWAIT(r, 20, table_seen(p));
    return p;
}

// Returns as the wells start.
static inline void start_match(rig_player *a, rig_player *b) {
    table_ready(end_of(a), true);
    if (b) table_ready(end_of(b), true);
    AWAIT(a->rig, 10, sees_phase(a, TABLE_PLAYING) && table_seen(a)->countdown_steps == 0);
}

// By stacking pairs under the entry.
static inline void lose_match(rig_player *p) {
    table_hold(end_of(p), WELL_DOWN);
    AWAIT(p->rig, 20, !sees_phase(p, TABLE_PLAYING));
    table_hold(end_of(p), 0);
    rig_run(p->rig, 200);
}

static inline bool sees_the_servers_wells(const rig_player *p) {
    const table *t = table_on_server(p);
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].shown.has_well && !well_equal(&table_seen(p)->wells[i], &t->match.sides[i].well)) return false;
    return true;
}

// Long enough for the server to drop them.
static inline void lose_connection_and_come_back(rig_player *p) {
    p->frozen = true;
    rig_run(p->rig, 6000);
    p->frozen = false;
    rig_run(p->rig, 1500);
    assert_int_equal(state_of(p)->disconnects, 1);
}
