// connecting_test.c: getting onto a server, being refused, and coming back.
#include "tests/sim/rig/stage.h"

static void assert_fails_saying(rig *r, client_desc desc, const char *words) {
    rig_player *p = rig_connect(r, desc);
    AWAIT(r, 10, state_of(p)->phase == CLIENT_FAILED);
    assert_contains(state_of(p)->trouble.id, words);
}

static void a_wrong_invite_is_named(void **state) {
    rig *r = *state;
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.invite.join_secret[0] ^= 1;
    assert_fails_saying(r, desc, "Wrong invite");
    assert_int_equal(server_player_count(r->server), 0);
}

static void a_bare_address_does_not_open_a_private_server(void **state) {
    rig *r = *state;
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.invite.has_token = false;
    assert_fails_saying(r, desc, "private");
}

static void a_bare_address_opens_an_open_server_and_yields_its_key_to_pin(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.open = true});
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.invite = (invite){0};
    rig_player *ada = rig_connect(r, desc);
    AWAIT(r, 5, is_playing(ada));
    assert_memory_equal(&state_of(ada)->server, &r->invite.server, sizeof(fingerprint));
}

static void a_changed_key_is_a_hard_stop_whether_invited_or_pinned(void **state) {
    rig *r = *state;
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.invite.server.bytes[0] ^= 1;
    assert_fails_saying(r, desc, "key has changed");
    desc.invite.has_token = false;
    desc.pinned = &desc.invite.server;
    assert_fails_saying(r, desc, "key has changed");
}

static void a_client_newer_than_the_server_is_told_to_ask_for_an_update(void **state) {
    rig *r = *state;
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.version = PROTOCOL_VERSION + 1;
    assert_fails_saying(r, desc, "older than your game");
}

static void a_server_that_is_not_there_is_named(void **state) {
    rig *r = *state;
    rig_crash_server(r);
    assert_fails_saying(r, rig_client(r, "Ada", PARTY), "No answer");
}

static void a_full_server_refuses_a_stranger_but_lets_a_player_replace_themselves(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.max_players = 1});
    rig_player *first = join(r, "Ada", PARTY);

    assert_fails_saying(r, rig_client(r, "Ben", PARTY), "full");
    join(r, "Ada", PARTY);

    AWAIT(r, 1, state_of(first)->phase == CLIENT_FAILED);
    assert_contains(state_of(first)->trouble.id, "another window");
    assert_int_equal(server_player_count(r->server), 1);
}

static void a_key_once_admitted_needs_no_invite_even_after_a_restart(void **state) {
    rig *r = *state;
    leave(join(r, "Ada", PARTY));
    rig_stop_server(r);
    r->invite.join_secret[0] ^= 1;
    rig_start_server(r);

    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.invite.has_token = false;
    rig_player *ada = rig_connect(r, desc);

    AWAIT(r, 5, is_playing(ada));
}

static void a_client_whose_maps_differ_is_told_which_file(void **state) {
    rig *r = *state;
    const test_file other[] = {{"maps/forest.tmx", "<map/>"}, {NULL}};
    test_files files = {other, BUNDLED_ADVENTURE};
    client_desc desc = rig_client(r, "Ada", PARTY);
    desc.content = content_create(test_files_resolver(&files));

    assert_fails_saying(r, desc, "differs from yours");

    assert_string_equal(state_of(&r->players[0])->trouble.args[1].words, "maps/forest.tmx");
    content_destroy(desc.content);
}

static void five_silent_seconds_start_a_reconnection_to_the_same_hero(void **state) {
    rig *r = *state;
    join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);

    network_set_weather(r->network, (network_weather){.loss_percent = 100});
    AWAIT(r, 6, state_of(ben)->phase == CLIENT_RECONNECTING);
    assert_true(is_on(ben, "village"));
    rig_run(r, 20000);
    network_set_weather(r->network, (network_weather){0});

    AWAIT(r, 5, is_playing(ben));
    assert_int_equal(view_of(ben).my_seat, 1);
    assert_int_equal(state_of(ben)->disconnects, 1);
}

static void junk_from_a_players_own_address_disturbs_nobody(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    point before = hero_of(ada).at;
    ada->buttons = BUTTON_UP;
    for (int i = 0; i < 2000; i++) {
        datagram junk = {.peer = r->address, .size = (size_t)dice_between(&r->dice, 1, DATAGRAM_MAX_BYTES)};
        for (size_t at = 0; at < junk.size; at++) junk.data[at] = (uint8_t)dice_bits(&r->dice);
        junk.data[0] = (uint8_t)(i % 20);
        transport_send(ada->socket, &junk);
        if (i % 10 == 0) rig_run(r, 5);
    }
    assert_int_equal(state_of(ada)->disconnects, 0);
    assert_true(actor_position(&seat_on_server(ada)->actor, 0).y < before.y - PIXELS(70));
}

static void a_server_with_nobody_on_it_asks_for_no_wake_up(void **state) {
    rig *r = *state;
    assert_true(server_advance(r->server, r->now_ms) == UINT64_MAX);
    leave(join(r, "Ada", PARTY));
    rig_run(r, 59000);
    assert_non_null(rig_party(r, PARTY));

    rig_run(r, 2000);

    assert_null(rig_party(r, PARTY));
    assert_true(server_advance(r->server, r->now_ms) == UINT64_MAX);
}

static void a_party_whose_clock_wears_out_is_loaded_afresh_under_its_players(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_party(r, PARTY)->clock = CLOCK_MAX_STEPS - SECONDS(60);

    AWAIT(r, 10, state_of(ada)->disconnects == 1 && is_playing(ada));

    assert_in_range(rig_party(r, PARTY)->clock, 0, SECONDS(10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(a_wrong_invite_is_named),
        ON_A_RIG(a_bare_address_does_not_open_a_private_server),
        WITH_ITS_OWN_RIG(a_bare_address_opens_an_open_server_and_yields_its_key_to_pin),
        ON_A_RIG(a_changed_key_is_a_hard_stop_whether_invited_or_pinned),
        ON_A_RIG(a_client_newer_than_the_server_is_told_to_ask_for_an_update),
        ON_A_RIG(a_server_that_is_not_there_is_named),
        WITH_ITS_OWN_RIG(a_full_server_refuses_a_stranger_but_lets_a_player_replace_themselves),
        ON_A_RIG(a_key_once_admitted_needs_no_invite_even_after_a_restart),
        ON_A_RIG(a_client_whose_maps_differ_is_told_which_file),
        ON_A_RIG(five_silent_seconds_start_a_reconnection_to_the_same_hero),
        ON_A_RIG(junk_from_a_players_own_address_disturbs_nobody),
        ON_A_RIG(a_server_with_nobody_on_it_asks_for_no_wake_up),
        ON_A_RIG(a_party_whose_clock_wears_out_is_loaded_afresh_under_its_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
