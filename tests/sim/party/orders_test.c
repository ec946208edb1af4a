// orders_test.c: the host's orders, given in the middle of play.
#include "server/core/orders.h"
#include "tests/sim/rig/stage.h"

static order_state carry_out(rig *r, host_order order, error *why_not) {
    server_give_order(r->server, &order);
    AWAIT(r, 5, server_follow_order(r->server, why_not) != ORDER_UNDER_WAY);
    return server_follow_order(r->server, why_not);
}

static void assert_done(rig *r, host_order order) {
    error why_not;
    if (carry_out(r, order, &why_not) != ORDER_DONE) fail_msg("%s", why_not.message);
}

static void a_party_freed_from_a_paused_battle_is_back_before_it_with_everyone(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *other = join(r, "Eli", "Others");
    rig_party(r, PARTY)->progress.gold = 77;
    start_battle(ada);
    rig_party(r, PARTY)->progress.gold = 5;
    client_request(ben->client, REQUEST_PAUSE, 1);
    AWAIT(r, 5, rig_party(r, PARTY)->paused_by != NONE);

    assert_done(r, (host_order){ORDER_FREE, .party = PARTY, .to_start = true});

    assert_int_equal(rig_committed(r, PARTY).gold, 77);
    AWAIT(r, 20, state_of(ada)->disconnects == 1 && is_playing(ada) && is_playing(ben) && is_on(ada, "village"));
    assert_true(!party_is_held(rig_party(r, PARTY)) && rig_party(r, PARTY)->paused_by == NONE);
    assert_int_equal(state_of(other)->disconnects, 0);
}

static void a_second_place_is_not_given_up_during_a_battle(void **state) {
    rig *r = *state;
    rig_player *old = join(r, "Ada", PARTY);
    rig_player *fresh = join(r, "Ada again", PARTY);
    start_battle(old);
    error why_not;

    assert_int_equal(carry_out(r, (host_order){ORDER_REPLACE, old->key, fresh->key}, &why_not), ORDER_FAILED);

    assert_contains(why_not.message, "is in a battle");
    rig_run(r, 1000);
    assert_int_equal(state_of(old)->disconnects + state_of(fresh)->disconnects, 0);
}

static void those_who_are_kicked_or_banned_do_not_come_back_by_themselves(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *eli = join(r, "Eli", PARTY);
    start_battle(ada);

    assert_done(r, (host_order){ORDER_KICK, ada->key});
    assert_done(r, (host_order){ORDER_BAN, ben->key});

    rig_run(r, 30000);
    assert_contains(state_of(ada)->trouble.id, "disconnected you");
    assert_contains(state_of(ben)->trouble.id, "banned you");
    assert_int_equal(server_player_count(r->server), 1);
    assert_int_equal(notices(eli, "has left"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(a_party_freed_from_a_paused_battle_is_back_before_it_with_everyone),
        ON_A_RIG(a_second_place_is_not_given_up_during_a_battle),
        ON_A_RIG(those_who_are_kicked_or_banned_do_not_come_back_by_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
