// routing_test.c: how a player who comes to any server of a realm finds their party.
#include <stdio.h>

#include "client/core/export.h"
#include "client/core/inner.h"
#include "tests/sim/realm/abroad.h"

static void a_friend_who_comes_to_another_server_is_sent_on_to_the_party(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);

    rig_player *ben = come_by(&r->servers[2], "Ben", PARTY);

    assert_true(is_at(ben, &r->servers[0]));
    assert_int_equal(state_of(ben)->disconnects, 0);
    assert_int_equal(state_of(ben)->realm.count, RIG_SERVERS);
    WITHIN(r, 2, state_of(ada)->members.count == 2);
    WITHIN(r, 6, server_player_count(r->servers[2].core) == 0);
}

static void a_partys_code_leads_into_it_from_any_server_as_soon_as_it_is_saved(void **state) {
    realm_rig *r = *state;
    client_desc desc = rig_client(r->rig, "Ben", NULL);
    desc.invite = client_party_invite(found_party(r)->client);
    desc.server = r->servers[1].at;

    rig_player *ben = rig_connect(r->rig, desc);

    WITHIN(r, 10, is_playing(ben));
    assert_string_equal(state_of(ben)->joined.party, PARTY);
}

static void a_stranger_knocks_at_a_party_on_another_server(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    rig_server_party(&r->servers[0], PARTY)->roll->open = false;

    rig_player *ben = realm_rig_connect(&r->servers[1], "Ben", PARTY);
    WITHIN(r, 10, state_of(ada)->knock.serial != 0);
    client_admit(ada->client, true);

    WITHIN(r, 3, is_playing(ben));
}

static void connect_crowd(realm_rig *r, int count, int entrances) {
    for (int i = 0; i < count; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Player %d", i);
        realm_rig_connect(&r->servers[i % entrances], name, name);
    }
    for (int i = 0; i < count; i++) WITHIN(r, 15, is_playing(&r->rig->players[i]) || is_in_lobby(&r->rig->players[i]));
}

static void a_crowd_of_new_parties_is_spread_over_the_servers(void **state) {
    for (int entrances = 1; entrances <= RIG_SERVERS; entrances++) {
        realm_rig *r = realm_of(state, 0);
        connect_crowd(r, 15, entrances);
        for (int i = 0; i < RIG_SERVERS; i++) assert_in_range(server_party_count(r->servers[i].core), 3, 7);
    }
}

static void friends_who_come_together_weigh_as_much_on_the_server_that_they_came_by(void **state) {
    enum { PARTIES = 5, PLAYERS = 3 * PARTIES };
    realm_rig *r = *state;
    network_set_weather(r->rig->network, (network_weather){0});

    for (int i = 0; i < PLAYERS; i++)
        realm_rig_connect(&r->servers[0], (char[]){(char)('A' + i), '\0'}, (char[]){(char)('a' + i / 3), '\0'});

    for (int i = 0; i < PLAYERS; i++) WITHIN(r, 5, is_playing(&r->rig->players[i]));
    for (int i = 0; i < RIG_SERVERS; i++) assert_in_range(server_party_count(r->servers[i].core), 1, 2);
}

static void a_full_server_still_sends_players_on_until_the_realm_is_full(void **state) {
    realm_rig *r = realm_of(state, 1);
    const char *const names[] = {"Ada", "Ben", "Cy"};
    for (int i = 0; i < RIG_SERVERS; i++) {
        come_by(&r->servers[0], names[i], names[i]);
        realm_rig_run(r, REALM_RENEW_MS + REALM_POLL_MS);
    }

    rig_player *dot = realm_rig_connect(&r->servers[0], "Dot", "Dot");

    WITHIN(r, 10, is_in_lobby(dot));
    assert_contains(state_of(dot)->trouble.id, "is full");
}

static void founders_who_race_for_one_name_end_in_one_party(void **state) {
    realm_rig *r = *state;
    const char *const names[] = {"Ada", "Ben", "Cy"};
    network_set_weather(r->rig->network, (network_weather){0});
    for (int i = 0; i < RIG_SERVERS; i++) {
        r->servers[i].line.delay_ms = 200;
        realm_rig_connect(&r->servers[i], names[i], PARTY);
    }

    for (int i = 0; i < RIG_SERVERS; i++) WITHIN(r, 10, state_of(&r->rig->players[i])->members.count == 3);
    assert_int_equal(holders_of(r, PARTY), 1);
    assert_int_equal(vault_find(&r->vault, STORED_CAMPAIGN, PARTY_ID)->is.job.fence, 1);
}

static void a_party_out_of_reach_is_tried_three_times_and_then_named(void **state) {
    realm_rig *r = *state;
    found_party(r);
    network_cut(r->servers[0].socket, true, true);

    rig_player *ben = realm_rig_connect(&r->servers[1], "Ben", PARTY);

    WITHIN(r, 30, is_in_lobby(ben));
    assert_contains(state_of(ben)->trouble.id, "could not be reached");
    int hops = 0;
    for (const char *at = rig_log(r->rig); (at = strstr(at, "\"Ben\" is sent on")); at++) hops++;
    assert_int_equal(hops, REALM_MAX_HOPS);
}

static void a_client_follows_no_fourth_move(void **state) {
    realm_rig *r = *state;
    rig_player *ada = come_by(&r->servers[0], "Ada", NULL);
    const message onward = {MESSAGE_MOVE, .moved_to = r->servers[1].at};

    for (int i = 0; i < REALM_MAX_HOPS; i++) client_take_message(ada->client, &onward);
    assert_false(has_failed(ada));
    client_take_message(ada->client, &onward);

    assert_true(has_failed(ada));
}

static void an_older_client_is_told_where_its_party_is_and_can_play_there(void **state) {
    realm_rig *r = *state;
    found_party(r);
    rig_player *ben = realm_rig_connect(&r->servers[1], "Ben", PARTY);
    rig_player *cy = realm_rig_connect(&r->servers[0], "Cy", PARTY);
    ben->client->join.can_move = cy->client->join.can_move = false;

    WITHIN(r, 10, is_in_lobby(ben) && is_playing(cy));

    assert_contains(state_of(ben)->trouble.id, "Update the game");
    assert_contains(rig_log(r->rig), "\"Cy\" joined");
}

static void remembered_addresses_stand_in_for_an_invites_dead_server(void **state) {
    realm_rig *r = *state;
    client_desc desc = rig_client(r->rig, "Ben", PARTY);
    desc.realm = state_of(come_by(&r->servers[0], "Ada", NULL))->realm;
    rig_server_kill(&r->servers[0]);
    rig_server_kill(&r->servers[1]);

    rig_player *ben = rig_connect(r->rig, desc);
    WITHIN(r, 20, is_playing(ben));

    rig_server_kill(&r->servers[2]);
    rig_replace(ben, desc);
    WITHIN(r, 20, has_failed(ben));
    assert_contains(state_of(ben)->trouble.id, "No answer");
}

static void a_campaign_is_exported_deleted_and_imported_through_other_servers(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    earn(&r->servers[0], PARTY, 777);
    leave(ada);
    ada = come_by(&r->servers[1], "Ada", NULL);

    client_export(ada->client, PARTY);
    WITHIN(r, 10, is_in_lobby(ada));
    assert_int_equal(state_of(ada)->copies_taken, 1);

    rig_player *again = come_by(&r->servers[2], "Ben", NULL);
    client_import(again->client, buffer_bytes(&state_of(ada)->copy));
    WITHIN(r, 10, realm_rig_stored_gold(r, PARTY " 2") == 777);

    leave(ada);
    ada = come_by(&r->servers[2], "Ada", NULL);
    client_delete_party(ada->client, PARTY);
    WITHIN(r, 10, is_in_lobby(ada));
    assert_int_equal(realm_rig_stored_gold(r, PARTY), -1);
    char name[NAME_BYTES];
    for (int i = 0; i < RIG_SERVERS; i++) WITHIN(r, 2, !server_party_name(r->servers[i].core, PARTY, name));

    client_join(ada->client, PARTY);
    WITHIN(r, 10, realm_rig_stored_gold(r, PARTY) == 20);
}

static void a_party_that_nobody_plays_is_released(void **state) {
    realm_rig *r = *state;
    leave(found_party(r));

    WITHIN(r, 70, vault_find(&r->vault, STORED_CAMPAIGN, PARTY_ID)->is.job.holder == 0);

    assert_int_equal(holders_of(r, PARTY), 0);
    come_by(&r->servers[1], "Ada", PARTY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_friend_who_comes_to_another_server_is_sent_on_to_the_party),
        REALM_TEST(a_partys_code_leads_into_it_from_any_server_as_soon_as_it_is_saved),
        REALM_TEST(a_stranger_knocks_at_a_party_on_another_server),
        REALM_TEST(a_crowd_of_new_parties_is_spread_over_the_servers),
        REALM_TEST(friends_who_come_together_weigh_as_much_on_the_server_that_they_came_by),
        REALM_TEST(a_full_server_still_sends_players_on_until_the_realm_is_full),
        REALM_TEST(founders_who_race_for_one_name_end_in_one_party),
        REALM_TEST(a_party_out_of_reach_is_tried_three_times_and_then_named),
        REALM_TEST(a_client_follows_no_fourth_move),
        REALM_TEST(an_older_client_is_told_where_its_party_is_and_can_play_there),
        REALM_TEST(remembered_addresses_stand_in_for_an_invites_dead_server),
        REALM_TEST(a_campaign_is_exported_deleted_and_imported_through_other_servers),
        REALM_TEST(a_party_that_nobody_plays_is_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
