// saving_test.c: what is saved, when, and what happens when it cannot be.
#include "tests/sim/rig/stage.h"

#define PARTY_ID "dial crew"

static void progress_and_position_are_there_after_a_restart(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "anselme");
    finish_talk(ada);
    hold(ada, BUTTON_LEFT, 500);
    rig_run(r, 500);
    point stood = hero_of(ada).at;

    rig_stop_server(r);
    AWAIT(r, 1, !is_playing(ada));
    rig_start_server(r);
    AWAIT(r, 5, is_playing(ada));

    assert_true(same_point(hero_of(ada).at, stood));
    assert_int_equal(rig_party(r, PARTY)->progress.story, 1);
    assert_int_equal(in_bag(r, "tonic"), 5);
}

static void saved_is_shown_only_after_the_commit(void **state) {
    rig *r = *state;
    r->shelf.stalled = true;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 3000);
    assert_int_equal(notices(ada, "Saved"), 0);
    assert_string_equal(rig_committed(r, PARTY).name, "");

    r->shelf.stalled = false;

    AWAIT(r, 1, notices(ada, "Saved") == 1);
    assert_string_equal(rig_committed(r, PARTY).map, "village");
}

static void a_failed_save_is_reported_kept_in_memory_and_tried_again(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    AWAIT(r, 1, notices(ada, "Saved") == 1);
    r->shelf.failure = "the disk is full";
    talk_to(ada, "odile");
    answer(ada, 1);
    finish_talk(ada);
    AWAIT(r, 1, notices(ada, "Could not save") > 0);
    assert_int_equal(notices(ada, "Saved"), 1);
    assert_contains(rig_log(r), "the disk is full");
    leave(ada);
    rig_run(r, 90000);
    assert_int_equal(server_unsaved(r->server), 1);
    assert_int_equal(rig_committed(r, PARTY).gold, 20);

    r->shelf.failure = NULL;

    AWAIT(r, 6, rig_committed(r, PARTY).gold == 5);
    assert_int_equal(server_unsaved(r->server), 0);
}

static void a_stop_in_mid_battle_saves_the_party_as_it_was_before(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    AWAIT(r, 10, view_of(ada).seats[0].awaits_me);
    client_command(ada->client, 0, VERB_ITEM, adventure_item(r->desc.adventure, "tonic"), RECORD_FIRST_ACTOR);
    AWAIT(r, 1, in_bag(r, "tonic") == 2);

    rig_stop_server(r);
    rig_start_server(r);

    AWAIT(r, 5, state_of(ada)->disconnects == 1 && is_playing(ada));
    assert_int_equal(view_of(ada).mode, MODE_FIELD);
    assert_true(is_on(ada, "forest"));
    assert_int_equal(in_bag(r, "tonic"), 3);
}

static void a_damaged_save_is_named_and_never_replaced_by_a_new_game(void **state) {
    rig *r = *state;
    leave(join(r, "Ada", PARTY));
    rig_stop_server(r);
    shelved *stored = shelf_find(&r->shelf, STORED_CAMPAIGN, PARTY_ID);
    size_t size = --stored->body.size;
    rig_start_server(r);

    rig_player *ada = rig_connect(r, rig_client(r, "Ada", PARTY));

    AWAIT(r, 5, state_of(ada)->phase == CLIENT_LOBBY);
    assert_contains(state_of(ada)->trouble.id, "damaged");
    assert_contains(rig_committed(r, PARTY_ID).problem, "damaged");
    rig_stop_server(r);
    assert_int_equal(shelf_find(&r->shelf, STORED_CAMPAIGN, PARTY_ID)->body.size, size);
}

static void friends_who_had_split_up_are_each_back_where_they_were_after_a_restart(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "cottage", (point){PIXELS(320), PIXELS(280)});

    rig_stop_server(r);
    AWAIT(r, 1, !is_playing(ben));
    ben->frozen = true;
    rig_start_server(r);
    AWAIT(r, 5, state_of(ada)->disconnects && is_playing(ada));
    hold(ada, BUTTON_UP, 500);
    ben->frozen = false;
    AWAIT(r, 8, state_of(ben)->disconnects && is_playing(ben));

    assert_true(is_on(ada, "village") && is_on(ben, "cottage"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(progress_and_position_are_there_after_a_restart),
        ON_A_RIG(saved_is_shown_only_after_the_commit),
        ON_A_RIG(a_failed_save_is_reported_kept_in_memory_and_tried_again),
        ON_A_RIG(a_stop_in_mid_battle_saves_the_party_as_it_was_before),
        ON_A_RIG(a_damaged_save_is_named_and_never_replaced_by_a_new_game),
        ON_A_RIG(friends_who_had_split_up_are_each_back_where_they_were_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
