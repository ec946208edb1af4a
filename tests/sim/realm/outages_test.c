// outages_test.c: a realm's servers die, stop and freeze, and its store goes away.
#include "tests/sim/realm/abroad.h"

static void set_store_down(realm_rig *r, bool is_down) {
    for (int i = 0; i < RIG_SERVERS; i++) r->servers[i].line.is_down = is_down;
}

static void a_killed_servers_party_plays_on_from_its_last_save_within_twenty_seconds(void **state) {
    for (int phase_ms = 0; phase_ms < REALM_RENEW_MS; phase_ms += 700) {
        realm_rig *r = realm_of(state, 0);
        rig_player *ada = found_party(r);
        rig_player *ben = come_by(&r->servers[1], "Ben", PARTY);
        earn(&r->servers[0], PARTY, 500);
        realm_rig_run(r, 100 + phase_ms);

        rig_server_kill(&r->servers[0]);

        WITHIN(r, 6, !is_playing(ada) && !is_playing(ben));
        WITHIN(r, 4, state_of(ada)->wait == WAIT_MOVE || is_playing(ada));
        WITHIN(r, 10, is_playing(ada) && is_playing(ben));
        assert_int_equal(holders_of(r, PARTY), 1);
        assert_int_equal(gold_in_play(r), 500);
        assert_int_equal(state_of(ada)->wait, WAIT_OVER);
    }
}

static void a_server_that_is_back_at_once_does_not_send_players_to_its_former_self(void **state) {
    realm_rig *r = *state;
    leave(found_party(r));
    network_set_weather(r->rig->network, (network_weather){0});
    rig_server_kill(&r->servers[0]);
    rig_server_start(&r->servers[0]);

    rig_player *ben = realm_rig_connect(&r->servers[0], "Ben", PARTY);

    WITHIN(r, 15, is_playing(ben));
}

static void a_server_that_is_asked_to_stop_saves_and_sends_everyone_on(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    rig_player *ben = come_by(&r->servers[0], "Ben", PARTY);
    rig_player *idler = come_by(&r->servers[0], "Cy", NULL);
    rig_server_party(&r->servers[0], PARTY)->progress.gold = 600;

    rig_server_stop(&r->servers[0]);

    WITHIN(r, 3, !r->servers[0].core);
    WITHIN(r, 3, is_playing(ada) && is_playing(ben) && is_in_lobby(idler) && realm_rig_holder(r, PARTY));
    assert_int_equal(gold_in_play(r), 600);
    assert_int_equal(state_of(ada)->disconnects + state_of(ben)->disconnects + state_of(idler)->disconnects, 0);
    assert_int_equal(notices(ada, "lost the connection") + notices(ben, "lost the connection"), 0);
    assert_false(is_at(idler, &r->servers[0]));
}

static void a_rolling_update_to_new_ports_loses_nothing(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    for (int i = 0; i < 2 * RIG_SERVERS; i++) {
        rig_server *s = &r->servers[i % RIG_SERVERS];
        rig_server_party(realm_rig_holder(r, PARTY), PARTY)->progress.gold = 100 + i;

        rig_server_stop(s);
        WITHIN(r, 3, !s->core);
        s->at.port += RIG_SERVERS;
        rig_server_start(s);

        WITHIN(r, 3, is_playing(ada) && realm_rig_holder(r, PARTY) && server_is_in_touch(s->core));
        assert_int_equal(gold_in_play(r), 100 + i);
    }
    assert_int_equal(state_of(ada)->disconnects, 0);
    assert_int_equal(client_party_invite(ada->client).port, realm_rig_holder(r, PARTY)->at.port);
}

static void the_last_server_to_stop_saves_and_its_players_wait_for_the_next(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    rig_server_party(&r->servers[0], PARTY)->progress.gold = 600;

    for (int i = 0; i < RIG_SERVERS; i++) rig_server_stop(&r->servers[i]);
    WITHIN(r, 5, !r->servers[0].core && !r->servers[1].core && !r->servers[2].core);
    assert_int_equal(realm_rig_stored_gold(r, PARTY), 600);
    rig_server_start(&r->servers[2]);

    WITHIN(r, 20, is_playing(ada) && is_at(ada, &r->servers[2]));
}

static void a_server_that_must_stop_without_its_store_says_what_it_could_not_save(void **state) {
    realm_rig *r = *state;
    found_party(r);
    set_store_down(r, true);

    rig_server_stop(&r->servers[0]);

    WITHIN(r, REALM_HAND_OVER_MS / 1000 + 1, !r->servers[0].core);
    assert_int_equal(r->servers[0].unsaved, 1);
}

static void a_server_frozen_past_its_lease_neither_plays_nor_overwrites(void **state) {
    realm_rig *r = *state;
    rig_server *sleeper = &r->servers[0];
    rig_player *ada = found_party(r);
    earn(sleeper, PARTY, 1);
    sleeper->frozen = true;
    WITHIN(r, 20, is_playing(ada) && !is_at(ada, sleeper));
    rig_server *heir = &r->servers[is_at(ada, &r->servers[1]) ? 1 : 2];
    earn(heir, PARTY, 900);
    WITHIN(r, 1, realm_rig_stored_gold(r, PARTY) == 900);
    int32_t clock = rig_server_party(sleeper, PARTY)->clock;

    sleeper->frozen = false;
    sleeper->line.delay_ms = 300;
    realm_rig_run(r, 200);
    assert_int_equal(rig_server_party(sleeper, PARTY)->clock, clock);

    WITHIN(r, 3, !rig_server_party(sleeper, PARTY) && server_is_in_touch(sleeper->core));
    assert_int_equal(realm_rig_stored_gold(r, PARTY), 900);
    assert_false(server_is_saving(sleeper->core));
    assert_true(is_at(come_by(sleeper, "Ben", PARTY), heir));
}

static void a_server_that_alone_was_cut_off_sends_its_players_after_their_party(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    r->servers[0].line.is_down = true;
    rig_player *ben = realm_rig_connect(&r->servers[1], "Ben", NULL);
    WITHIN(r, 11, state_of(ada)->wait == WAIT_STORE);
    client_join(ben->client, PARTY);
    WITHIN(r, 5, is_playing(ben));

    r->servers[0].line.is_down = false;
    r->servers[0].line.fails_polls = true; // Its renewals get through, but do not tell it what it has lost.
    realm_rig_run(r, 2000);
    assert_false(server_is_in_touch(r->servers[0].core));
    r->servers[0].line.fails_polls = false;

    WITHIN(r, 5, is_playing(ada) && address_equal(state_of(ada)->at, state_of(ben)->at));
    assert_int_equal(state_of(ada)->disconnects, 0);
    assert_int_equal(holders_of(r, PARTY), 1);
}

static void players_do_not_wait_for_ever_on_a_server_that_alone_is_cut_off(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);

    r->servers[0].line.is_down = true;

    WITHIN(r, 50, is_playing(ada) && !is_at(ada, &r->servers[0]));
}

static void a_short_outage_only_delays_saving(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    set_store_down(r, true);
    earn(&r->servers[0], PARTY, 300);

    for (int i = 0; i < 50; i++) {
        realm_rig_run(r, 100);
        assert_true(is_playing(ada));
    }
    assert_true(notices(ada, "Saving is delayed") > 0);
    assert_int_equal(notices(ada, "Saved"), 1);
    set_store_down(r, false);

    WITHIN(r, 6, notices(ada, "Saved") == 2);
    assert_int_equal(realm_rig_stored_gold(r, PARTY), 300);
}

static void a_party_with_nothing_to_save_is_told_when_the_outage_is_over(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    set_store_down(r, true);
    WITHIN(r, 7, notices(ada, "Saving is delayed") == 1);
    assert_int_equal(notices(ada, "can save again"), 0);

    set_store_down(r, false);

    WITHIN(r, 6, notices(ada, "can save again") == 1);
}

static void outlast(realm_rig *r, bool *fault, int seconds) {
    rig_player *ada = found_party(r);
    const party *held = rig_server_party(&r->servers[0], PARTY);
    *fault = r->servers[1].line.is_down = r->servers[2].line.is_down = true;
    earn(&r->servers[0], PARTY, 300);
    WITHIN(r, REALM_TERM_MS / 1000, state_of(ada)->wait == WAIT_STORE);
    assert_false(is_playing(ada));
    assert_true(notices(ada, "Saving is delayed") > 0);
    int32_t clock = held->clock;
    rig_player *ben = realm_rig_connect(&r->servers[1], "Ben", PARTY);
    realm_rig_run(r, seconds * 1000);
    assert_int_equal(held->clock, clock);
    assert_int_equal(notices(ada, "Saved"), 1);
    assert_int_equal(state_of(ben)->wait, WAIT_STORE);

    r->servers[1].line.is_down = r->servers[2].line.is_down = false;
    realm_rig_run(r, 4500); // The holder had just dialled in vain, and rests before it dials again.
    *fault = false;

    WITHIN(r, 8, is_playing(ada) && is_playing(ben) && realm_rig_stored_gold(r, PARTY) == 300);
    assert_ptr_equal(rig_server_party(&r->servers[0], PARTY), held);
    point stood = hero_of(ada).at;
    ada->buttons = BUTTON_LEFT;
    WITHIN(r, 2, actor_seen(ben, hero_of(ada).id).at.x < stood.x);
}

static void a_long_outage_pauses_play_and_then_the_same_server_carries_on(void **state) {
    realm_rig *r = *state;
    outlast(r, &r->servers[0].line.is_down, 10);
    r = realm_of(state, 0);
    outlast(r, &r->servers[0].line.is_down, 75);
}

static void a_store_that_hangs_is_like_one_that_is_down(void **state) {
    realm_rig *r = *state;
    outlast(r, &r->servers[0].line.is_stalled, 10);
}

static void a_renewal_is_trusted_from_when_it_was_sent(void **state) {
    realm_rig *r = *state;
    rig_server *s = &r->servers[0];
    s->line.delay_ms = 1000;
    realm_rig_run(r, 2 * REALM_TERM_MS);
    assert_true(server_is_in_touch(s->core));
    s->line.is_stalled = true;
    uint64_t end_ms = 0;
    for (const vaulted *row = r->vault.all; row < r->vault.all + r->vault.count; row++)
        if (row->is.job.kind == STORED_SERVER && !end_ms) end_ms = row->end_ms;

    realm_rig_run(r, (int)(end_ms - s->line.delay_ms - r->rig->now_ms));

    assert_false(server_is_in_touch(s->core));
}

static void a_save_whose_answer_was_lost_does_not_wedge_the_next(void **state) {
    realm_rig *r = *state;
    rig_player *ada = found_party(r);
    r->servers[0].line.loses_only_saves = true;
    r->servers[0].line.lost_percent = 100;
    earn(&r->servers[0], PARTY, 300);
    WITHIN(r, 2, notices(ada, "Saving is delayed") == 1);
    assert_int_equal(realm_rig_stored_gold(r, PARTY), 300);

    r->servers[0].line.lost_percent = 0;
    earn(&r->servers[0], PARTY, 400);

    WITHIN(r, 7, notices(ada, "Saved") == 2);
    assert_int_equal(realm_rig_stored_gold(r, PARTY), 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_killed_servers_party_plays_on_from_its_last_save_within_twenty_seconds),
        REALM_TEST(a_server_that_is_back_at_once_does_not_send_players_to_its_former_self),
        REALM_TEST(a_server_that_is_asked_to_stop_saves_and_sends_everyone_on),
        REALM_TEST(a_rolling_update_to_new_ports_loses_nothing),
        REALM_TEST(the_last_server_to_stop_saves_and_its_players_wait_for_the_next),
        REALM_TEST(a_server_that_must_stop_without_its_store_says_what_it_could_not_save),
        REALM_TEST(a_server_frozen_past_its_lease_neither_plays_nor_overwrites),
        REALM_TEST(a_server_that_alone_was_cut_off_sends_its_players_after_their_party),
        REALM_TEST(players_do_not_wait_for_ever_on_a_server_that_alone_is_cut_off),
        REALM_TEST(a_short_outage_only_delays_saving),
        REALM_TEST(a_party_with_nothing_to_save_is_told_when_the_outage_is_over),
        REALM_TEST(a_long_outage_pauses_play_and_then_the_same_server_carries_on),
        REALM_TEST(a_store_that_hangs_is_like_one_that_is_down),
        REALM_TEST(a_renewal_is_trusted_from_when_it_was_sent),
        REALM_TEST(a_save_whose_answer_was_lost_does_not_wedge_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
