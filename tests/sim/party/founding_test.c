// founding_test.c: the lobby's list of saves, and removing, deleting, exporting and importing.
#include "tests/sim/rig/stage.h"

#include <stdio.h>

#include "client/core/export.h"
#include "client/core/health.h"
#include "protocol/link/discovery.h"
#include "server/core/world.h"

#define PARTY_ID "dial crew"

static void await_lobby(rig_player *p) { AWAIT(p->rig, 5, state_of(p)->phase == CLIENT_LOBBY); }

static rig_player *into_lobby(rig *r, const char *name) {
    rig_player *p = rig_connect(r, rig_client(r, name, NULL));
    await_lobby(p);
    return p;
}

static void assert_denied(rig_player *p, const char *words) {
    await_lobby(p);
    assert_contains(state_of(p)->trouble.id, words);
}

// A campaign of Ada's and Ben's with that much gold, and less in its second slot, which nobody is playing.
static void play_and_leave(rig *r, int32_t gold) {
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    party *p = rig_party(r, PARTY);
    p->progress.gold = gold - 1;
    progress_copy(&p->slots.all[1], &p->progress);
    p->progress.gold = gold;
    rig_run(r, 3000);
    leave(ada);
    leave(ben);
    AWAIT(r, 5, rig_committed(r, PARTY).gold == gold && server_player_count(r->server) == 0);
}

static void restart(rig *r) {
    rig_stop_server(r);
    rig_start_server(r);
}

static rig_player *export_as(rig *r, const char *name) {
    rig_player *p = into_lobby(r, name);
    client_export(p->client, PARTY);
    await_lobby(p);
    return p;
}

static void assert_lists_the_saves(rig *r) {
    rig_player *ben = into_lobby(r, "Ben");
    const client_state *seen = state_of(ben);
    assert_int_equal(seen->save_count, 2);
    assert_true(seen->saves[0].slot == 0 && seen->saves[0].entry.gold == 77 && seen->saves[0].entry.play_seconds >= 3);
    assert_true(seen->saves[1].slot == 2 && seen->saves[1].entry.gold == 76 && seen->saves[1].entry.hero_count >= 3);
    assert_false(seen->lobby.parties[0].i_founded);
    leave(ben);
}

static void members_alone_are_shown_a_partys_saves_whether_or_not_it_is_loaded(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    assert_lists_the_saves(r);
    AWAIT(r, 70, !rig_party(r, PARTY));
    assert_lists_the_saves(r);
    restart(r);
    assert_lists_the_saves(r);
    join(r, "Ada", PARTY);
    const client_state *outsider = state_of(into_lobby(r, "Cy"));
    assert_true(outsider->lobby.count == 1 && outsider->save_count == 0);
}

static void a_removed_member_is_told_and_neither_the_old_invite_nor_the_name_lets_them_back(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *cy = join(r, "Cy", PARTY);
    client_desc with_old_code = rig_client(r, "Ben", PARTY);
    with_old_code.invite = client_party_invite(ben->client);

    client_request(ada->client, REQUEST_REMOVE, 1);

    AWAIT(r, 2, state_of(ben)->phase == CLIENT_FAILED && state_of(cy)->members.count == 2);
    assert_contains(state_of(ben)->trouble.id, "removed");
    assert_int_equal(state_of(cy)->joined.member, 1);
    ben = rig_connect(r, with_old_code);
    AWAIT(r, 5, state_of(ben)->phase == CLIENT_KNOCKING);
    client_desc with_new_code = rig_client(r, "Dee", NULL);
    with_new_code.invite = client_party_invite(cy->client);
    rig_player *dee = rig_connect(r, with_new_code);
    AWAIT(r, 5, is_playing(dee));
}

static void only_the_founder_removes_and_only_another_member(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    client_request(ben->client, REQUEST_REMOVE, 0);
    client_request(ben->client, REQUEST_REMOVE, 1);
    client_request(ada->client, REQUEST_REMOVE, 0);
    client_request(ada->client, REQUEST_REMOVE, 2);
    rig_run(r, 1000);
    assert_true(is_playing(ada) && is_playing(ben) && rig_party(r, PARTY)->roll->member_count == 2);
}

static void the_founder_deletes_a_campaign_that_nobody_is_playing_and_its_name_is_free_again(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    rig_player *ada = into_lobby(r, "Ada");
    rig_player *ben = into_lobby(r, "Ben");
    client_delete_party(ben->client, PARTY);
    assert_denied(ben, "Only the founder");
    client_join(ben->client, PARTY);
    AWAIT(r, 5, is_playing(ben));
    client_delete_party(ada->client, PARTY);
    assert_denied(ada, "while someone is playing");
    leave(ben);
    rig_run(r, 100);

    client_delete_party(ada->client, "DIAL crew");

    await_lobby(ada);
    assert_true(state_of(ada)->lobby.count == 0 && !shelf_find(&r->shelf, STORED_CAMPAIGN, PARTY_ID));
    client_join(ada->client, PARTY);
    AWAIT(r, 5, rig_committed(r, PARTY).name[0]);
    assert_int_not_equal(rig_committed(r, PARTY).gold, 77);
}

static void a_deletion_that_the_disk_refuses_is_reported_and_loses_nothing(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    rig_player *ada = into_lobby(r, "Ada");
    r->shelf.stalled = true;
    r->shelf.failure = "/a/long/path/whenfolk.db: the disk is full";
    client_delete_party(ada->client, PARTY);
    rig_run(r, 200);
    assert_denied(rig_connect(r, rig_client(r, "Ben", PARTY)), "being deleted");

    r->shelf.stalled = false;

    assert_denied(ada, "could not be deleted");
    assert_string_equal(state_of(ada)->trouble.args[0].words, "the disk is full");
    assert_true(state_of(ada)->lobby.count == 1 && rig_committed(r, PARTY).gold == 77);
}

static void any_member_exports_a_campaign_whole_and_is_its_founder_where_they_import_it(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    restart(r);
    assert_denied(export_as(r, "Cy"), "in no party");
    const buffer *file = &state_of(export_as(r, "Ben"))->copy;
    rig *elsewhere = rig_create(&(rig_desc){.seed = 2, .adventure = r->desc.adventure});
    rig_player *ben = into_lobby(elsewhere, "Ben");

    client_import(ben->client, buffer_bytes(file));

    AWAIT(elsewhere, 5, is_playing(ben) && rig_committed(elsewhere, PARTY).gold == 77);
    assert_int_equal(state_of(ben)->joined.member, 0);
    const roll *here = rig_party(elsewhere, PARTY)->roll;
    for (int i = 0; i < here->member_count; i++) assert_int_equal(roll_shaper(here, here->members[i].hero), i);
    assert_int_equal(rig_party(elsewhere, PARTY)->slots.all[1].gold, 76);
    assert_true(state_of(into_lobby(elsewhere, "Ada"))->lobby.parties[0].is_mine);
    rig_destroy(elsewhere);
}

static void an_import_replaces_nothing_says_so_and_counts_as_a_founding(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    const buffer *file = &state_of(export_as(r, "Ben"))->copy;
    rig_party(r, PARTY)->progress.gold = 78;
    for (int founded = 1; founded < 8; founded++) {
        rig_player *ada = into_lobby(r, "Ada");
        client_import(ada->client, buffer_bytes(file));
        AWAIT(r, 5, is_playing(ada) && notices(ada, "left as it is") == 1);
        char name[NAME_BYTES];
        snprintf(name, sizeof name, PARTY " %d", founded + 1);
        assert_string_equal(state_of(ada)->joined.party, name);
        assert_memory_not_equal(state_of(ada)->joined.code, rig_party(r, PARTY)->roll->code, PARTY_CODE_BYTES);
    }
    rig_player *ada = into_lobby(r, "Ada");
    client_import(ada->client, buffer_bytes(file));
    assert_denied(ada, "you already have");
    assert_int_equal(rig_party(r, PARTY)->progress.gold, 78);
}

static void a_file_that_is_cut_newer_or_of_another_adventure_is_refused_by_name(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    rig_player *ben = export_as(r, "Ben");
    buffer file = state_of(ben)->copy;
    client_import(ben->client, (bytes){file.data, file.size - 1});
    assert_denied(ben, "cut short");
    uint8_t *id = memmem(file.data, file.size, r->desc.adventure->id, strlen(r->desc.adventure->id));
    id[0] ^= 1;
    client_import(ben->client, buffer_bytes(&file));
    assert_denied(ben, "another adventure");
    id[-2] = SAVE_FORMAT + 1;
    client_import(ben->client, buffer_bytes(&file));
    assert_denied(ben, "newer Whenfolk");
    assert_int_equal(r->server->campaigns.count, 1);
}

static void a_servers_owner_has_every_campaign_and_is_shown_those_that_cannot_be_opened(void **state) {
    rig *r = *state;
    play_and_leave(r, 77);
    leave(join(r, "Ada", "Owls"));
    rig_stop_server(r);
    shelf_find(&r->shelf, STORED_CAMPAIGN, "owls")->body.size--;
    rig_start_server(r);
    r->server->desc.has_owner = true;
    r->server->desc.owner = rig_client(r, "Cy", NULL).keys.public;

    rig_player *cy = into_lobby(r, "Cy");

    const lobby_party *listed = state_of(cy)->lobby.parties;
    assert_true(listed[0].is_mine && listed[0].i_founded && listed[1].fault == PARTY_DAMAGED);
    client_delete_party(cy->client, "owls");
    await_lobby(cy);
    assert_non_null(shelf_find(&r->shelf, STORED_CAMPAIGN, "owls"));
    assert_int_equal(state_of(into_lobby(r, "Ada"))->lobby.count, 1);
}

static bool is_answered(rig *r, address from, server_sign *sign) {
    transport *socket = network_attach(r->network, from);
    datagram d;
    discovery_call((discovery_nonce){{7}}, r->address, &d);
    transport_send(socket, &d);
    rig_run(r, 200);
    bool answered = transport_receive(socket, &d);
    transport_destroy(socket);
    if (!answered) return false;
    assert_true(d.size < DISCOVERY_CALL_BYTES &&
                discovery_read_sign(&d, (discovery_nonce){{7}}, r->server->unpacker, sign));
    assert_null(memmem(d.data, d.size, r->invite.join_secret, JOIN_SECRET_BYTES));
    return true;
}

static void a_server_answers_calls_from_its_own_network_unless_it_is_hidden(void **state) {
    rig *r = *state;
    join(r, "Ada", PARTY);
    server_sign sign = {0};
    assert_true(is_answered(r, address_ipv4(192, 168, 1, 9, 5000), &sign));
    assert_true(sign.players == 1 && !sign.open);
    assert_memory_equal(&sign.server, &r->invite.server, sizeof sign.server);
    assert_false(is_answered(r, address_ipv4(172, 32, 0, 1, 5000), &sign));
    r->server->desc.hidden = true;
    assert_false(is_answered(r, address_ipv4(192, 168, 1, 9, 5000), &sign));
}

static void probes_follow_the_round_trip_of_an_idle_player_and_silence_is_counted(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    network_set_weather(r->network, (network_weather){.delay_ms = 150});
    for (int second = 0; second < 40; second++) {
        client_probe(ada->client);
        rig_run(r, 1000);
    }
    assert_in_range(client_health(ada->client, r->now_ms).round_trip_ms, 290, 300 + TICK_MS);
    rig_crash_server(r);
    rig_run(r, 3000);
    assert_in_range(client_health(ada->client, r->now_ms).silent_ms, 2800, 3000 + KEEPALIVE_MS);
}

static void the_catalogue_comes_several_datagrams_a_tick(void **state) {
    rig *r = *state;
    size_t catalogue_bytes = 0;
    for (int i = 0; i < r->desc.adventure->greeting_count; i++) catalogue_bytes += r->desc.adventure->greeting[i].size;
    rig_player *ada = rig_connect(r, rig_client(r, "Ada", PARTY));
    AWAIT(r, 5, state_of(ada)->admitted);
    uint64_t admitted_ms = r->now_ms;

    AWAIT(r, 5, is_playing(ada));

    assert_in_range((r->now_ms - admitted_ms) / TICK_MS, 1, catalogue_bytes / (3 * DATAGRAM_MAX_BYTES) + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(members_alone_are_shown_a_partys_saves_whether_or_not_it_is_loaded),
        ON_A_RIG(a_removed_member_is_told_and_neither_the_old_invite_nor_the_name_lets_them_back),
        ON_A_RIG(only_the_founder_removes_and_only_another_member),
        ON_A_RIG(the_founder_deletes_a_campaign_that_nobody_is_playing_and_its_name_is_free_again),
        ON_A_RIG(a_deletion_that_the_disk_refuses_is_reported_and_loses_nothing),
        ON_A_RIG(any_member_exports_a_campaign_whole_and_is_its_founder_where_they_import_it),
        ON_A_RIG(an_import_replaces_nothing_says_so_and_counts_as_a_founding),
        ON_A_RIG(a_file_that_is_cut_newer_or_of_another_adventure_is_refused_by_name),
        ON_A_RIG(a_servers_owner_has_every_campaign_and_is_shown_those_that_cannot_be_opened),
        ON_A_RIG(a_server_answers_calls_from_its_own_network_unless_it_is_hidden),
        ON_A_RIG(probes_follow_the_round_trip_of_an_idle_player_and_silence_is_counted),
        ON_A_RIG(the_catalogue_comes_several_datagrams_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
