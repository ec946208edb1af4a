// together_test.c: the party panel, the journal, save points, public maps and kept copies.
#include "server/core/world.h"
#include "shared/base/memory.h"
#include "tests/sim/rig/stage.h"

static const message *last_event(const rig_player *p, message_type type) {
    for (int i = p->event_count - 1; i >= 0; i--)
        if (p->events[i].type == type) return &p->events[i];
    return NULL;
}

static void go_between(rig_player *p, int pixels_down) {
    point at = place_named(p->rig, "between")->arrivals[0].stance.at;
    carry(p, "between", (point){at.x, at.y + PIXELS(pixels_down)});
}

static actor_view guest_named(const rig_player *p, const char *name) {
    view v = view_of(p);
    for (int i = 0; i < v.actor_count; i++)
        if (strcmp(v.actors[i].guest, name) == 0) return v.actors[i];
    return (actor_view){0};
}

static void go_to_save_point(rig_player *p) {
    const place *village = place_named(p->rig, "village");
    const resident *ring = village->residents;
    while (ring->kind != RESIDENT_SAVE_POINT) ring++;
    carry(p, "village", (point){ring->stance.at.x, ring->stance.at.y + PIXELS(24)});
}

static void buy_a_loaf(rig_player *p) {
    talk_to(p, "odile");
    answer(p, 1);
    finish_talk(p);
}

static void anyone_can_call_and_lift_a_pause_which_stops_only_their_party(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *other = join(r, "Eli", "Others");
    start_battle(ada);
    AWAIT(r, 5, view_of(ada).seats[0].gauge > 100);

    client_request(ben->client, REQUEST_PAUSE, 1);
    rig_run(r, 500);
    int32_t gauge = view_of(ada).seats[0].gauge;
    point before = hero_of(other).at;
    hold(other, BUTTON_UP, 1000);
    rig_run(r, 30000);

    assert_true(view_of(ada).party.paused_by == 1 && view_of(ada).seats[0].gauge == gauge &&
                hero_of(other).at.y < before.y);
    client_request(ada->client, REQUEST_PAUSE, 0);
    AWAIT(r, 5, view_of(ada).seats[0].awaits_me);
}

static void nobody_walks_in_a_pause_but_a_menu_pauses_nobody(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    client_request(ben->client, REQUEST_BELONGINGS, 0);
    point start = hero_of(ada).at;
    hold(ada, BUTTON_UP, 500);
    client_request(ben->client, REQUEST_PAUSE, 1);
    rig_run(r, 500);
    point paused_at = hero_of(ada).at;
    hold(ada, BUTTON_UP, 500);
    assert_true(paused_at.y < start.y && same_point(hero_of(ada).at, paused_at));
}

static void the_journal_gives_the_goal_and_marks_what_a_returning_player_missed(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    leave(join(r, "Ben", PARTY));
    client_request(ada->client, REQUEST_JOURNAL, 0);
    AWAIT(r, 1, state_of(ada)->journal_count == 1);
    assert_contains(state_of(ada)->journal[0].words.id, "Ask *Old Anselme*");
    talk_to(ada, "anselme");
    finish_talk(ada);

    rig_player *ben = join(r, "Ben", PARTY);
    client_request(ada->client, REQUEST_JOURNAL, 0);
    client_request(ben->client, REQUEST_JOURNAL, 0);

    AWAIT(r, 1, state_of(ada)->journal_count == 2 && state_of(ben)->journal_count == 2);
    assert_contains(state_of(ben)->journal[0].words.id, "Follow the path");
    assert_true(state_of(ada)->journal[1].kind == JOURNAL_EVENT && state_of(ben)->journal[1].kind == JOURNAL_MISSED);
    assert_true(notices(ada, "New in the") == 1 && notices(ben, "while you were away") == 1);
}

static void a_ping_and_a_quick_phrase_reach_friends_on_any_map(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "cottage", (point){PIXELS(320), PIXELS(280)});

    client_request(ada->client, REQUEST_PING, 0);
    client_request(ada->client, REQUEST_PHRASE, 0);
    client_request(ada->client, REQUEST_PHRASE, QUICK_PHRASES);

    rig_run(r, 500);
    assert_true(cues(ben, CUE_PING, "village") == 1 && events_of(ben, MESSAGE_HEARD) == 1);
    assert_true(point_is_within(last_event(ben, MESSAGE_CUE)->cue.at, hero_of(ada).at, PIXELS(32)));
    assert_true(last_event(ben, MESSAGE_HEARD)->chat.is_phrase);
}

static void a_watcher_can_swap_in_between_fights_but_not_during_one(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy", "Dot", "Eli"};
    for (int i = 0; i < 5; i++) join(r, names[i], PARTY);
    rig_player *ada = &r->players[0];
    rig_player *eli = &r->players[4];
    client_request(eli->client, REQUEST_ASK_SEAT, 0);
    AWAIT(r, 1, notices(ada, "would like a turn") == 1);

    client_request(ada->client, REQUEST_GIVE_SEAT, 4);
    AWAIT(r, 1, view_of(eli).my_seat == 0 && view_of(ada).my_seat == -1 && view_of(eli).party.leader == 1);

    start_battle(eli);
    client_request(eli->client, REQUEST_GIVE_SEAT, 0);
    rig_run(r, 1000);
    assert_true(view_of(eli).my_seat == 0 && view_of(ada).mode == MODE_BATTLE);
}

static void four_friends_get_their_own_heroes_back_in_whatever_order_they_return(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy", "Dot"};
    for (int i = 0; i < 4; i++) join(r, names[i], PARTY);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < r->player_count; i++) leave(&r->players[i]);
        rig_run(r, 500);
        rig_player *back[4];
        static const int orders[][4] = {{3, 0, 1, 2}, {2, 3, 1, 0}, {1, 0, 3, 2}};
        for (int i = 0; i < 4; i++) back[orders[round][i]] = join(r, names[orders[round][i]], PARTY);
        for (int i = 0; i < 4; i++) AWAIT(r, 1, view_of(back[i]).seats[view_of(back[i]).my_seat].hero == i);
    }
}

static void a_save_point_chimes_and_a_slot_is_loaded_only_if_the_party_agrees(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    join(r, "Cy", PARTY);
    client_request(ada->client, REQUEST_SAVE, 1); // Not here.
    rig_run(r, 200);
    go_to_save_point(ada);
    hold(ada, BUTTON_UP, 200);
    client_interact(ada->client);
    AWAIT(r, 1,
          cues(ada, CUE_SOUND, "save_point") == 1 && view_of(ada).at_save_point && events_of(ada, MESSAGE_SLOTS) == 1);
    assert_false(state_of(ada)->slots.all[1].used);
    client_request(ada->client, REQUEST_SAVE, 1);
    AWAIT(r, 1, state_of(ada)->slots.all[1].used);
    assert_string_equal(state_of(ada)->slots.all[1].place, "Tidewell");
    buy_a_loaf(ben);

    for (int agree = 0; agree < 2; agree++) {
        client_request(ada->client, REQUEST_LOAD, 1);
        rig_run(r, 300);
        for (int i = 0; i < 3; i++) client_answer(r->players[i].client, i <= agree);
        AWAIT(r, 1, !state_of(ben)->dialog.serial && !view_of(ben).locked);
        assert_int_equal(in_bag(r, "honey_loaf"), !agree);
    }

    AWAIT(r, 1, point_is_within(hero_of(ben).at, hero_of(ada).at, PIXELS(32)));
    assert_false(same_point(hero_of(ben).at, hero_of(ada).at));
    rig_stop_server(r);
    rig_start_server(r);
    AWAIT(r, 5, state_of(ada)->disconnects && is_playing(ada));
    assert_int_equal(rig_party(r, PARTY)->slots.all[SAVE_SLOTS].gold, 5);
}

static void parties_meet_and_chat_on_a_public_map_and_nowhere_else(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 7000); // So that the two parties' clocks differ.
    rig_player *eli = join(r, "Eli", "Others");
    client_chat(eli->client, "anyone?");
    rig_run(r, 500);
    assert_true(!guest_named(ada, "Eli").id && events_of(ada, MESSAGE_HEARD) == 0);

    go_between(ada, 0);
    go_between(eli, 40);
    hold(eli, BUTTON_DOWN, 400);
    assert_in_range(guest_named(ada, "Eli").action_ms, 100, 450);
    client_chat(eli->client, "hello");

    AWAIT(r, 1, same_point(guest_named(ada, "Eli").at, hero_of(eli).at) && guest_named(eli, "Ada").id);
    assert_true(last_event(ada, MESSAGE_HEARD)->chat.is_stranger && !last_event(eli, MESSAGE_HEARD)->chat.is_stranger);
    leave(eli);
    AWAIT(r, 1, !guest_named(ada, "Eli").id);
}

// The crowd stands in a line, half a pixel apart, and only the server knows of it.
static void in_a_crowd_the_nearest_guests_are_shown_first_and_by_name(void **state) {
    rig *r = *state;
    enum { CROWD = 500 };
    static player crowd[CROWD];
    rig_player *ada = join(r, "Ada", PARTY);
    go_between(ada, 0);
    rig_run(r, 500);
    commons *c = &r->server->commons;
    point at = hero_of(ada).at;
    for (int i = 0; i < CROWD; i++) {
        snprintf(crowd[i].name, NAME_BYTES, "Number %d", CROWD - i);
        point spot = {at.x + (CROWD - i) * PIXELS(1) / 2, at.y};
        c->actors = memory_grow(c->actors, c->count, sizeof *c->actors);
        c->actors[c->count] = (record){.field = {spot.x, spot.y}};
        *APPEND(c->visitors, c->count) = (stranger){&crowd[i], NULL, place_named(r, "between"), 1000 + i, spot};
    }
    AWAIT(r, 1, guest_named(ada, "Number 1").id);
    assert_false(guest_named(ada, "Number 48").id);
    rig_run(r, 2000);
    for (int i = 0; i < CROWD; i++)
        assert_int_equal(guest_named(ada, crowd[i].name).id != 0, CROWD - i <= MAX_GUESTS_SEEN);

    c->visitors[c->count - 1] = (stranger){0};
    AWAIT(r, 1, !guest_named(ada, "Number 1").id && guest_named(ada, "Number 49").id);
}

static void nothing_can_be_dropped_on_a_public_map(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    progress_object(&rig_party(r, PARTY)->progress, "lamp")->place = OBJECT_CARRIED;
    go_between(ada, 0);
    client_request(ada->client, REQUEST_BELONGINGS, 0);
    choose(ada, "Lamp");
    assert_true(state_of(ada)->dialog.choice_count > 1);
    for (int i = 0; i < state_of(ada)->dialog.choice_count; i++)
        assert_string_not_equal(state_of(ada)->dialog.choices[i], "Drop");
}

static void restart_importing(rig *r, const buffer *copy) {
    rig_stop_server(r);
    r->desc.import = buffer_bytes(copy);
    rig_start_server(r);
    rig_run(r, 100);
}

static void a_members_copy_can_be_hosted_elsewhere_with_its_members_and_under_a_free_name(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    buy_a_loaf(ada);
    rig_run(r, 3000);
    rig *elsewhere = rig_create(&(rig_desc){.seed = 2});
    leave(join(elsewhere, "Eli", PARTY));

    restart_importing(elsewhere, &state_of(ben)->copy);

    error err;
    assert_string_equal(server_imported(elsewhere->server, &err), PARTY " 2");
    assert_true(rig_committed(elsewhere, PARTY " 2").gold == 5 && rig_committed(elsewhere, PARTY).gold == 20);
    rig_player *again = rig_connect(elsewhere, rig_client(elsewhere, "Ada", NULL));
    AWAIT(elsewhere, 5, state_of(again)->lobby.count == 1 && state_of(again)->lobby.parties[0].is_mine);
    rig_destroy(elsewhere);
}

static void of_two_copies_of_one_party_the_one_played_longer_goes_on_and_the_other_is_kept(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    AWAIT(r, 3, state_of(ada)->copies_taken == 1);
    buffer older = {0};
    buffer_append(&older, buffer_bytes(&state_of(ada)->copy));
    rig_run(r, 3000);
    buy_a_loaf(ada);
    rig_run(r, 3000);
    rig *elsewhere = rig_create(&(rig_desc){.seed = 2});

    restart_importing(elsewhere, &older);
    restart_importing(elsewhere, &state_of(ada)->copy);
    restart_importing(elsewhere, &older);

    leave(join(elsewhere, "Ada", PARTY));
    assert_true(rig_committed(elsewhere, PARTY).gold == 5 &&
                rig_party(elsewhere, PARTY)->slots.all[SAVE_SLOTS].gold == 20);
    older.size--;
    restart_importing(elsewhere, &older);
    error err;
    assert_null(server_imported(elsewhere->server, &err));
    assert_contains(err.message, "damaged");
    rig_destroy(elsewhere);
    buffer_free(&older);
}

static void what_a_player_missed_stays_marked_until_they_have_read_it(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    join(r, "Ben", PARTY)->frozen = true; // The server takes five seconds to notice.
    talk_to(ada, "anselme");
    finish_talk(ada);
    AWAIT(r, 6, notices(ada, "lost the connection") == 1);
    leave(join(r, "Ben", PARTY));

    for (int visit = 0; visit < 2; visit++) {
        rig_player *ben = join(r, "Ben", PARTY);
        client_request(ben->client, REQUEST_JOURNAL, 0);
        AWAIT(r, 1, state_of(ben)->journal_count == 2);
        assert_int_equal(state_of(ben)->journal[1].kind, visit == 0 ? JOURNAL_MISSED : JOURNAL_EVENT);
        leave(ben);
    }
}

static void the_goal_does_not_go_back_when_events_happen_out_of_order(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    progress_note_event(&rig_party(r, PARTY)->progress, "gate_raised");
    progress_note_event(&rig_party(r, PARTY)->progress, "sent_north");
    client_request(ada->client, REQUEST_JOURNAL, 0);
    AWAIT(r, 1, state_of(ada)->journal_count == 3);
    assert_contains(state_of(ada)->journal[0].words.id, "Clock Room");
}

static void back_at_three_players_the_party_fields_three_heroes_whoever_left(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy", "Dot"};
    for (int i = 0; i < 4; i++) join(r, names[i], PARTY);
    rig_player *dot = &r->players[3];

    leave(&r->players[0]);

    AWAIT(r, 1, !view_of(dot).seats[3].taken);
    assert_string_equal(hero_of(dot).label, "Isaure");
    point before = hero_of(dot).at;
    hold(dot, BUTTON_DOWN, 300);
    AWAIT(r, 1, actor_position(&seat_on_server(dot)->actor, 0).y > before.y);
    assert_string_equal(hero_of(join(r, "Ada", PARTY)).label, "Aubin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(anyone_can_call_and_lift_a_pause_which_stops_only_their_party),
        ON_A_RIG(nobody_walks_in_a_pause_but_a_menu_pauses_nobody),
        ON_A_RIG(the_journal_gives_the_goal_and_marks_what_a_returning_player_missed),
        ON_A_RIG(a_ping_and_a_quick_phrase_reach_friends_on_any_map),
        ON_A_RIG(a_watcher_can_swap_in_between_fights_but_not_during_one),
        ON_A_RIG(four_friends_get_their_own_heroes_back_in_whatever_order_they_return),
        ON_A_RIG(a_save_point_chimes_and_a_slot_is_loaded_only_if_the_party_agrees),
        ON_A_RIG(parties_meet_and_chat_on_a_public_map_and_nowhere_else),
        ON_A_RIG(in_a_crowd_the_nearest_guests_are_shown_first_and_by_name),
        ON_A_RIG(nothing_can_be_dropped_on_a_public_map),
        ON_A_RIG(a_members_copy_can_be_hosted_elsewhere_with_its_members_and_under_a_free_name),
        ON_A_RIG(of_two_copies_of_one_party_the_one_played_longer_goes_on_and_the_other_is_kept),
        ON_A_RIG(what_a_player_missed_stays_marked_until_they_have_read_it),
        ON_A_RIG(the_goal_does_not_go_back_when_events_happen_out_of_order),
        ON_A_RIG(back_at_three_players_the_party_fields_three_heroes_whoever_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
