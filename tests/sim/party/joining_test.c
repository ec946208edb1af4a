// joining_test.c: founding and joining parties, seats, and chat.
#include "tests/sim/rig/stage.h"

#include <stdio.h>

#include "client/core/inner.h"

static rig_player *into_lobby(rig *r, const char *name) {
    rig_player *p = rig_connect(r, rig_client(r, name, NULL));
    AWAIT(r, 5, state_of(p)->phase == CLIENT_LOBBY);
    return p;
}

static rig_player *found_closed_party(rig *r) {
    rig_player *founder = into_lobby(r, "Ada");
    client_join(founder->client, PARTY);
    AWAIT(r, 5, is_playing(founder));
    return founder;
}

static void assert_denied(rig_player *p, const char *words) {
    AWAIT(p->rig, 5, state_of(p)->phase == CLIENT_LOBBY);
    assert_contains(state_of(p)->trouble.id, words);
}

static void party_names_are_the_same_whatever_their_case(void **state) {
    rig *r = *state;
    join(r, "Ada", "Été");
    rig_player *ben = join(r, "Ben", "éTÉ");
    assert_string_equal(state_of(ben)->joined.party, "Été");
    assert_int_equal(server_party_count(r->server), 1);
}

static void a_stranger_asks_and_a_member_lets_them_in_once_and_for_all(void **state) {
    rig *r = *state;
    rig_player *ada = found_closed_party(r);
    rig_player *ben = into_lobby(r, "Ben");
    assert_string_equal(state_of(ben)->lobby.parties[0].name, PARTY);
    assert_false(state_of(ben)->lobby.parties[0].is_mine);

    client_join(ben->client, PARTY);
    AWAIT(r, 5, state_of(ada)->knock.serial && state_of(ben)->phase == CLIENT_KNOCKING);
    assert_string_equal(state_of(ada)->knock.name, "Ben");
    client_admit(ada->client, true);
    AWAIT(r, 5, is_playing(ben) && !state_of(ada)->knock.serial);

    leave(ada);
    leave(ben);
    rig_run(r, 100);
    assert_true(state_of(into_lobby(r, "Ben"))->lobby.parties[0].is_mine);
    join(r, "Ben", PARTY);
}

static void a_stranger_is_told_when_turned_away_or_when_nobody_is_there(void **state) {
    rig *r = *state;
    rig_player *ada = found_closed_party(r);
    rig_player *ben = into_lobby(r, "Ben");
    client_join(ben->client, PARTY);
    AWAIT(r, 5, state_of(ada)->knock.serial);
    client_admit(ada->client, false);
    assert_denied(ben, "did not let you in");

    client_join(ben->client, PARTY);
    AWAIT(r, 5, state_of(ben)->phase == CLIENT_KNOCKING);
    leave(ada);
    assert_denied(ben, "Nobody in");
}

static void a_partys_own_invite_leads_straight_in(void **state) {
    rig *r = *state;
    rig_player *ada = found_closed_party(r);
    client_desc desc = rig_client(r, "Ben", NULL);
    desc.invite = client_party_invite(ada->client);
    rig_player *ben = rig_connect(r, desc);
    AWAIT(r, 5, is_playing(ben));
    assert_string_equal(state_of(ben)->joined.party, PARTY);

    desc = rig_client(r, "Cy", NULL);
    desc.invite = client_party_invite(ada->client);
    desc.invite.party_code[0] ^= 1;
    assert_denied(rig_connect(r, desc), "not on this server");
}

static void four_players_hold_heroes_four_watch_and_a_ninth_is_refused(void **state) {
    rig *r = *state;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Friend %d", i);
        rig_player *p = join(r, name, PARTY);
        assert_int_equal(view_of(p).my_seat, i < PARTY_SEATS ? i : -1);
        assert_int_equal(view_of(p).seats[3].taken, i >= 3);
    }
    assert_denied(rig_connect(r, rig_client(r, "Ninth", PARTY)), "is full");

    leave(&r->players[1]);

    AWAIT(r, 5, view_of(&r->players[4]).my_seat == 1);
}

static void the_fourth_hero_leaves_the_field_with_the_fourth_player(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    join(r, "Ben", PARTY);
    join(r, "Cy", PARTY);
    rig_player *dot = join(r, "Dot", PARTY);
    AWAIT(r, 5, view_of(ada).seats[3].taken);
    leave(dot);
    AWAIT(r, 5, !view_of(ada).seats[3].taken);
}

static void one_key_founds_at_most_eight_campaigns(void **state) {
    rig *r = *state;
    for (int i = 0; i < 8; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Party %d", i);
        leave(join(r, "Ada", name));
    }
    assert_denied(rig_connect(r, rig_client(r, "Ada", "One more")), "cannot found");
}

static void chat_reaches_the_party_as_typed_and_nobody_else(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "時子", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *other = join(r, "Cy", "Others");
    const char *line = "%s {1} *é* \"); os.exit() --";

    client_chat(ada->client, line);

    AWAIT(r, 5, events_of(ben, MESSAGE_HEARD) == 1);
    assert_string_equal(ben->events[ben->event_count - 1].chat.from, "時子");
    assert_string_equal(ben->events[ben->event_count - 1].chat.line, line);
    rig_run(r, 500);
    assert_int_equal(events_of(other, MESSAGE_HEARD), 0);
}

static void a_flood_of_chat_is_cut_short_and_its_sender_told(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    for (int i = 0; i < 20; i++) client_chat(ada->client, "again");
    rig_run(r, 1000);
    assert_int_equal(events_of(ada, MESSAGE_HEARD), 5);
    assert_int_equal(notices(ada, "too fast"), 15);
}

static void a_stranger_who_knocks_without_end_costs_members_one_message_a_tick(void **state) {
    rig *r = *state;
    rig_player *ada = found_closed_party(r);
    rig_player *pest = into_lobby(r, "Pest");
    uint64_t before = ada->bytes_down;
    for (int tick = 0; tick < 100; tick++) {
        for (int i = 0; i < 20; i++)
            client_send(pest->client, &(message){.type = MESSAGE_JOIN, .join = {"Pest", PARTY}});
        rig_run(r, TICK_MS);
    }
    assert_in_range(ada->bytes_down - before, 1, 100 * 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(party_names_are_the_same_whatever_their_case),
        ON_A_RIG(a_stranger_asks_and_a_member_lets_them_in_once_and_for_all),
        ON_A_RIG(a_stranger_is_told_when_turned_away_or_when_nobody_is_there),
        ON_A_RIG(a_partys_own_invite_leads_straight_in),
        ON_A_RIG(four_players_hold_heroes_four_watch_and_a_ninth_is_refused),
        ON_A_RIG(the_fourth_hero_leaves_the_field_with_the_fourth_player),
        ON_A_RIG(one_key_founds_at_most_eight_campaigns),
        ON_A_RIG(chat_reaches_the_party_as_typed_and_nobody_else),
        ON_A_RIG(a_flood_of_chat_is_cut_short_and_its_sender_told),
        ON_A_RIG(a_stranger_who_knocks_without_end_costs_members_one_message_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
