// abroad.h: the steps and checks that a realm's tests are written in.
#pragma once

#include "server/core/orders.h"
#include "tests/sim/rig/realm_rig.h"
#include "tests/sim/rig/stage.h"

#define PARTY_ID "dial crew"

// As AWAIT, for a realm_rig.
#define WITHIN(r, seconds, condition)                                                                                  \
    for (uint64_t deadline_ms = (r)->rig->now_ms + (seconds) * (uint64_t)1000; !(condition); realm_rig_run((r), 5))    \
        if ((r)->rig->now_ms > deadline_ms)                                                                            \
    fail_msg("still not true after %d s: %s\n%s", (seconds), #condition, rig_log((r)->rig))

static inline realm_rig *realm_of(void **state, int max_players) {
    network_weather weather = {.loss_percent = 10, .duplicate_percent = 5, .delay_ms = 30, .jitter_ms = 20};
    if (*state) realm_rig_destroy(*state);
    return *state = realm_rig_create(&(rig_desc){.seed = 12, .weather = weather, .max_players = max_players});
}

static inline int with_realm(void **state) { return !realm_of(state, 0); }

static inline int without_realm(void **state) {
    realm_rig_destroy(*state);
    return 0;
}

#define REALM_TEST(test) cmocka_unit_test_setup_teardown(test, with_realm, without_realm)

static inline bool is_in_lobby(const rig_player *p) { return state_of(p)->phase == CLIENT_LOBBY; }
static inline bool has_failed(const rig_player *p) { return state_of(p)->phase == CLIENT_FAILED; }
static inline bool is_at(const rig_player *p, const rig_server *s) { return address_equal(state_of(p)->at, s->at); }

// Through that server, to wherever they are sent; into the lobby without a party.
static inline rig_player *come_by(rig_server *s, const char *name, const char *party_name) {
    rig_player *p = realm_rig_connect(s, name, party_name);
    WITHIN(s->realm, 10, party_name ? is_playing(p) : is_in_lobby(p));
    return p;
}

// Founds PARTY on the first server.
static inline rig_player *found_party(realm_rig *r) {
    rig_player *ada = come_by(&r->servers[0], "Ada", PARTY);
    WITHIN(r, 3, notices(ada, "Saved") == 1);
    assert_true(is_at(ada, &r->servers[0]));
    return ada;
}

static inline void earn(const rig_server *s, const char *party_name, int32_t gold) {
    party *p = rig_server_party(s, party_name);
    p->progress.gold = gold;
    p->wants_save = true;
}

static inline int32_t gold_in_play(realm_rig *r) {
    return rig_server_party(realm_rig_holder(r, PARTY), PARTY)->progress.gold;
}

static inline int holders_of(const realm_rig *r, const char *party_name) {
    int count = 0;
    for (int i = 0; i < RIG_SERVERS; i++) count += rig_server_party(&r->servers[i], party_name) != NULL;
    return count;
}

// Why the order failed; empty if it did not.
static inline error order_at(rig_server *s, host_order order) {
    error why = {""};
    server_give_order(s->core, &order);
    s->due_ms = 0;
    WITHIN(s->realm, 2, server_follow_order(s->core, &why) != ORDER_UNDER_WAY);
    return why;
}
