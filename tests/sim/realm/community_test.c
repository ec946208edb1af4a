// community_test.c: what all the servers of a realm know and obey together.
#include "tests/sim/realm/abroad.h"

static void a_ban_on_one_server_holds_on_all_until_another_lifts_it(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);

    assert_string_equal(order_at(&r->servers[1], (host_order){ORDER_BAN, ada->key}).message, "");

    WITHIN(r, 1, server_player_count(r->servers[0].core) == 0);
    ada = realm_rig_connect(&r->servers[2], "Ada", PARTY);
    WITHIN(r, 5, has_failed(ada));
    assert_contains(state_of(ada)->trouble.id, "banned");

    assert_string_equal(order_at(&r->servers[2], (host_order){ORDER_UNBAN, ada->key}).message, "");
    realm_rig_run(r, 1000);
    come_by(&r->servers[1], "Ada", PARTY);
}

static void a_new_invite_replaces_the_old_everywhere_but_admitted_keys_need_none(void **state) {
    realm_rig *r = *state;
    leave(found_party(r));

    assert_string_equal(order_at(&r->servers[1], (host_order){ORDER_NEW_INVITE}).message, "");
    rig_server_kill(&r->servers[2]);
    rig_server_start(&r->servers[2]);
    realm_rig_run(r, 1000);

    for (int i = 0; i < RIG_SERVERS; i++) {
        rig_player *ben = realm_rig_connect(&r->servers[i], "Ben", NULL);
        WITHIN(r, 5, has_failed(ben));
        assert_contains(state_of(ben)->trouble.id, "Wrong invite");
    }
    come_by(&r->servers[2], "Ada", NULL);
    server_join_secret(r->servers[0].core, r->rig->invite.join_secret);
    come_by(&r->servers[2], "Ben", PARTY);
}

static void a_key_allowed_on_one_server_needs_no_invite_on_another(void **state) {
    realm_rig *r = *state;
    client_desc desc = rig_client(r->rig, "Ada", PARTY);
    desc.invite.has_token = false;
    rig_player *ada = rig_connect(r->rig, desc);
    WITHIN(r, 5, has_failed(ada));

    assert_string_equal(order_at(&r->servers[2], (host_order){ORDER_ALLOW, ada->key}).message, "");
    realm_rig_run(r, 1000);

    rig_replace(ada, desc);
    WITHIN(r, 5, is_playing(ada));
}

static int online_in_lobby(realm_rig *r, rig_player *p) {
    client_join(p->client, NULL);
    WITHIN(r, 5, is_in_lobby(p));
    return state_of(p)->lobby.count ? state_of(p)->lobby.parties[0].online : 0;
}

static void the_lobby_shows_who_plays_on_other_servers_while_those_live(void **state) {
    realm_rig *r = *state;
    rig_player *cy = come_by(&r->servers[2], "Cy", NULL);
    rig_player *ada = found_party(r);
    rig_player *ben = come_by(&r->servers[0], "Ben", PARTY);
    realm_rig_run(r, 1000);
    assert_int_equal(online_in_lobby(r, cy), 2);
    assert_string_equal(state_of(cy)->lobby.parties[0].name, PARTY);

    leave(ben);
    realm_rig_run(r, 1000);
    assert_int_equal(online_in_lobby(r, cy), 1);

    ada->frozen = true;
    rig_server_kill(&r->servers[0]);
    realm_rig_run(r, REALM_TERM_MS);
    assert_int_equal(online_in_lobby(r, cy), 0);
}

static void saves_that_change_no_list_cost_the_other_servers_nothing(void **state) {
    realm_rig *r = *state;
    found_party(r);
    realm_rig_run(r, 2000);
    vault before = r->vault;

    for (int i = 1; i <= 20; i++) {
        earn(&r->servers[0], PARTY, i);
        realm_rig_run(r, 500);
    }

    assert_int_equal(r->vault.saves, before.saves + 20);
    assert_int_equal(r->vault.entries_polled, before.entries_polled);
}

static void a_refresh_shows_what_another_server_has_committed_and_where(void **state) {
    realm_rig *r = *state;
    found_party(r);
    earn(&r->servers[0], PARTY, 321);
    realm_rig_run(r, 2 * REALM_RENEW_MS);

    assert_string_equal(order_at(&r->servers[1], (host_order){ORDER_REFRESH}).message, "");

    campaign_summary found;
    assert_true(server_next_campaign(r->servers[1].core, &(int){0}, &found));
    assert_int_equal(found.gold, 321);
    assert_true(found.is_held && address_equal(found.server, r->servers[0].at));
    int servers = 0;
    int players = 0;
    for (realm_server each; server_next_in_realm(r->servers[1].core, &servers, &each);) players += each.players;
    assert_int_equal(servers, RIG_SERVERS);
    assert_int_equal(players, 1);
}

static void a_record_is_read_again_only_once_it_has_changed(void **state) {
    realm_rig *r = *state;
    found_party(r);
    order_at(&r->servers[1], (host_order){ORDER_REFRESH});
    vaulted *stored = vault_find(&r->vault, STORED_CAMPAIGN, PARTY_ID);
    stored->is.body.size = 1; // Whoever reads it now will complain.

    order_at(&r->servers[1], (host_order){ORDER_REFRESH});
    assert_null(strstr(rig_log(r->rig), "cannot be opened"));

    stored->is.job.fence++; // A party that was deleted and founded anew can have reached the same revision.
    order_at(&r->servers[1], (host_order){ORDER_REFRESH});
    assert_contains(rig_log(r->rig), "cannot be opened");
}

static void orders_name_the_server_that_has_the_party_or_the_player(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    realm_rig_run(r, 1500);
    const host_order freeing = {ORDER_FREE, .party = PARTY};

    assert_contains(order_at(&r->servers[1], (host_order){ORDER_KICK, ada->key}).message, "realm, 127.0.0.1:7230");
    assert_contains(order_at(&r->servers[1], freeing).message, "realm, 127.0.0.1:7230");

    leave(ada);
    rig_server_stop(&r->servers[0]);
    realm_rig_run(r, 1000);
    assert_string_equal(order_at(&r->servers[1], freeing).message, "");
}

static void a_key_that_plays_on_two_servers_keeps_the_later_game(void **state) {
    realm_rig *r = *state;
    rig_player *first = found_party(r);
    realm_rig_run(r, REALM_RENEW_MS + REALM_POLL_MS);

    rig_player *second = come_by(&r->servers[1], "Ada", "Other Crew");

    assert_true(is_playing(first));
    WITHIN(r, 10, has_failed(first));
    assert_contains(state_of(first)->trouble.id, "another window");
    realm_rig_run(r, 10000);
    assert_true(is_playing(second));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_ban_on_one_server_holds_on_all_until_another_lifts_it),
        REALM_TEST(a_new_invite_replaces_the_old_everywhere_but_admitted_keys_need_none),
        REALM_TEST(a_key_allowed_on_one_server_needs_no_invite_on_another),
        REALM_TEST(the_lobby_shows_who_plays_on_other_servers_while_those_live),
        REALM_TEST(saves_that_change_no_list_cost_the_other_servers_nothing),
        REALM_TEST(a_refresh_shows_what_another_server_has_committed_and_where),
        REALM_TEST(a_record_is_read_again_only_once_it_has_changed),
        REALM_TEST(orders_name_the_server_that_has_the_party_or_the_player),
        REALM_TEST(a_key_that_plays_on_two_servers_keeps_the_later_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
