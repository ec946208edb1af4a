// walking_test.c: movement between a client, the server and the friends who watch it.
#include "tests/sim/rig/stage.h"

#include <stdlib.h>

#include "server/party/play.h"

enum { FRAME_MS = 17 };

static point on_server(const rig_player *p) { return actor_position(&seat_on_server(p)->actor, 0); }

static void a_key_shows_in_the_next_frame_however_far_the_server_is(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.weather = {.delay_ms = 200}});
    rig_player *ada = join(r, "Ada", PARTY);
    point before = hero_of(ada).at;

    hold(ada, BUTTON_UP, 2 * FRAME_MS);

    assert_true(hero_of(ada).at.y < before.y);
    assert_string_equal(hero_of(ada).action, "walk");
    assert_true(same_point(on_server(ada), before));
}

static void prediction_is_never_corrected_on_a_bad_network_and_friends_end_up_agreeing(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.seed = 5, .weather = {20, 5, 60, 40}});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ada, "village", (point){PIXELS(480), PIXELS(360)}); // By Anselme, who is solid.
    for (int turn = 0; turn < 150; turn++) {
        int way = dice_below(&r->dice, BUTTONS_ALL + 1);
        ada->buttons = hero_of(ada).at.y < PIXELS(300) ? BUTTON_DOWN : way;
        for (int beat = 0; beat < 40; beat++) {
            point before = hero_of(ada).at;
            rig_run(r, 5);
            assert_in_range(point_distance(before, hero_of(ada).at), 0, 2 * RUN_UNITS_PER_STEP);
        }
    }
    hold(ada, 0, 2 * FRAME_MS);
    point predicted = hero_of(ada).at;

    AWAIT(r, 5, same_point(on_server(ada), predicted) && same_point(actor_seen(ben, RECORD_FIRST_ACTOR).at, predicted));
    assert_true(same_point(hero_of(ada).at, predicted));
}

static void a_friend_is_seen_to_move_smoothly_between_snapshots(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);

    ada->buttons = BUTTON_UP;
    rig_run(r, 500);
    for (int frame = 0; frame < 60; frame++) {
        point before = actor_seen(ben, RECORD_FIRST_ACTOR).at;
        rig_run(r, 15);
        assert_in_range(before.y - actor_seen(ben, RECORD_FIRST_ACTOR).at.y, WALK_UNITS_PER_STEP / 2,
                        WALK_UNITS_PER_STEP * 3 / 2);
    }
}

static void a_client_that_sends_steps_too_fast_gains_only_its_bank(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 5000);
    party *p = rig_party(r, PARTY);
    player *cheat = p->present[0];
    point before = on_server(ada);
    input_frame flood = {.epoch = cheat->epoch, .run_count = 1, .runs = {{BUTTON_UP, 1000}}};

    party_take_input(p, cheat, &flood);
    party_take_input(p, cheat, &flood);
    assert_int_equal(before.y - on_server(ada).y, 30 * WALK_UNITS_PER_STEP);

    party_tick(p, 1);
    party_take_input(p, cheat, &flood);
    assert_int_equal(before.y - on_server(ada).y, 33 * WALK_UNITS_PER_STEP);
}

static void steps_from_an_older_epoch_are_void(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 1000);
    party *p = rig_party(r, PARTY);
    input_frame late = {.epoch = p->present[0]->epoch, .run_count = 1, .runs = {{BUTTON_UP, 5}}};
    carry(ada, "village", on_server(ada));
    point before = on_server(ada);

    party_take_input(p, p->present[0], &late);

    assert_true(same_point(on_server(ada), before));
}

static void followers_stand_on_the_leaders_path(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    hold(ada, BUTTON_DOWN, 300);
    point corner = on_server(ada);
    hold(ada, BUTTON_LEFT, 450);
    rig_run(r, 500);
    point leader = hero_of(ada).at;

    point first = actor_seen(ada, RECORD_FIRST_ACTOR + 1).at;
    point second = actor_seen(ada, RECORD_FIRST_ACTOR + 2).at;

    assert_true(same_point(first, (point){leader.x + FOLLOWER_LAG_STEPS * WALK_UNITS_PER_STEP, leader.y}));
    assert_int_equal(second.x, corner.x);
    assert_int_equal(leader.y - second.y + second.x - leader.x, 2 * FOLLOWER_LAG_STEPS * WALK_UNITS_PER_STEP);
}

static void an_npc_walks_its_route_in_every_players_view(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    const place *village = place_named(r, "village");
    int nino = FIND(village->residents, village->resident_count, "nino");
    const resident *def = &village->residents[nino];
    carry(ada, "village", def->route.corners[0]);
    for (int corner = 1; corner <= def->route.length; corner++)
        AWAIT(
            r, 60,
            same_point(actor_seen(ada, RECORD_FIRST_EXTRA + nino).at, def->route.corners[corner % def->route.length]));
}

static void an_exit_locks_fades_moves_saves_and_gives_control_back(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    ada->buttons = BUTTON_UP | BUTTON_RUN;

    AWAIT(r, 10, view_of(ada).fading);
    ada->buttons = 0;
    assert_true(view_of(ada).locked && is_on(ada, "village"));
    AWAIT(r, 2, is_on(ada, "forest"));
    AWAIT(r, 2, !view_of(ada).locked && !view_of(ada).fading);

    assert_true(same_point(hero_of(ada).at, way_between(r, "village", "forest")->to.stance.at));
    assert_string_equal(view_of(ada).music, "forest");
    assert_string_equal(rig_committed(r, PARTY).map, "forest");
    assert_string_equal(view_of(ben).seats[2].map_id, "forest"); // The follower went with the leader.
    assert_true(is_on(ben, "village"));
    assert_int_equal(actor_seen(ben, RECORD_FIRST_ACTOR).id, 0);
}

static void a_scene_where_nothing_moves_costs_only_keepalives(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    carry(ada, "forest", way_between(r, "village", "forest")->to.stance.at);
    instance *forest = seat_on_server(ada)->where;
    for (int i = 0; i < forest->extra_count; i++) forest->extras[i].gone = true;
    rig_run(r, 3000);
    uint64_t before = ada->bytes_down;

    rig_run(r, 10000);

    assert_in_range(ada->bytes_down - before, 1, 10 * 40);
}

static void friends_who_join_one_after_another_do_not_stand_on_each_other(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy", "Dot"};
    for (int i = 0; i < PARTY_SEATS; i++) {
        join(r, names[i], PARTY);
        rig_run(r, 1000);
        for (int j = 0; j < i; j++)
            assert_false(point_is_within(on_server(&r->players[i]), on_server(&r->players[j]), PIXELS(20)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_key_shows_in_the_next_frame_however_far_the_server_is),
        WITH_ITS_OWN_RIG(prediction_is_never_corrected_on_a_bad_network_and_friends_end_up_agreeing),
        ON_A_RIG(a_friend_is_seen_to_move_smoothly_between_snapshots),
        ON_A_RIG(a_client_that_sends_steps_too_fast_gains_only_its_bank),
        ON_A_RIG(steps_from_an_older_epoch_are_void),
        ON_A_RIG(followers_stand_on_the_leaders_path),
        ON_A_RIG(an_npc_walks_its_route_in_every_players_view),
        ON_A_RIG(an_exit_locks_fades_moves_saves_and_gives_control_back),
        ON_A_RIG(a_scene_where_nothing_moves_costs_only_keepalives),
        ON_A_RIG(friends_who_join_one_after_another_do_not_stand_on_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
