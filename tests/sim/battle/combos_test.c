// combos_test.c: dual and triple techs, agreed between players; and Wait mode and battle speed, which they also share.
#include "tests/sim/rig/ring.h"

#define DUMMY RING(FOES("leech", ""))

static rig *propose_duet(void **state) {
    rig *r = ring_fight(state, DUMMY, 1);
    await_turn(&r->players[0], 0);
    await_turn(&r->players[1], 1);
    client_command(r->players[0].client, 0, VERB_COMBO, combo_named(r, "duet"), foe_at(r, 0)->actor->id);
    AWAIT(r, 1, view_of(&r->players[1]).seats[0].proposal.open);
    return r;
}

static void assert_nothing_was_spent(rig *r) {
    AWAIT(r, 1, !view_of(&r->players[1]).seats[0].proposal.open && view_of(&r->players[0]).seats[0].awaits_me);
    assert_true(fighter_at(r, 0)->vitals->mp == 20 && fighter_at(r, 1)->vitals->mp == 20);
}

static void a_dual_tech_fires_when_the_partner_accepts_and_costs_each_their_own_mp(void **state) {
    rig *r = propose_duet(state);
    proposal_view seen = view_of(&r->players[1]).seats[0].proposal;
    assert_true(seen.asked == 2 && seen.agreed == 1 && seen.target == foe_at(r, 0)->actor->id);
    assert_in_range(seen.left_ms, 4500, 5000);
    assert_true(fighter_at(r, 0)->vitals->mp == 20 && !view_of(&r->players[0]).seats[0].awaits_me);

    client_command(r->players[1].client, 1, VERB_ACCEPT, 0, 0);

    AWAIT(r, 5, fighter_at(r, 0)->state == TURN_FILLING && fighter_at(r, 1)->state == TURN_FILLING);
    assert_true(fighter_at(r, 0)->vitals->mp == 18 && fighter_at(r, 1)->vitals->mp == 17);
    assert_in_range(500 - foe_at(r, 0)->vitals->hp, 2 * 90, 2 * 110);
}

static void a_proposal_lapses_after_five_seconds(void **state) {
    rig *r = propose_duet(state);
    rig_run(r, 4700);
    assert_true(view_of(&r->players[1]).seats[0].proposal.open);
    assert_nothing_was_spent(r);
    client_command(r->players[1].client, 1, VERB_ACCEPT, 0, 0);
    AWAIT(r, 1, events_of(&r->players[1], MESSAGE_REJECTED) == 1 && view_of(&r->players[1]).seats[1].awaits_me);
}

static void a_proposal_ends_when_it_is_declined_taken_back_or_answered_with_another_command(void **state) {
    const struct {
        int by;
        verb with;
    } ways[] = {{1, VERB_DECLINE}, {0, VERB_DECLINE}, {1, VERB_GUARD}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        rig *r = propose_duet(state);
        client_command(r->players[ways[i].by].client, ways[i].by, ways[i].with, 0, 0);
        assert_nothing_was_spent(r);
    }
}

static void a_partner_who_falls_asleep_before_it_fires_gives_the_other_their_turn_back(void **state) {
    rig *r = propose_duet(state);
    client_command(r->players[0].client, 2, VERB_ATTACK, 0, foe_at(r, 0)->actor->id);
    AWAIT(r, 1, the_party(r)->battle->acting);
    client_command(r->players[1].client, 1, VERB_ACCEPT, 0, 0);
    AWAIT(r, 1, fighter_at(r, 0)->state == TURN_QUEUED);

    statuses_give(the_party(r), fighter_at(r, 1), status_named(r, "sleep"));

    assert_nothing_was_spent(r);
}

static void a_triple_tech_needs_everyone_and_one_player_answers_for_all_their_heroes(void **state) {
    rig *r = ring_fight(state, DUMMY, 1);
    await_turn(&r->players[0], 0);
    await_turn(&r->players[1], 1);
    client_command(r->players[1].client, 1, VERB_COMBO, combo_named(r, "trio"), 0);
    AWAIT(r, 1, view_of(&r->players[0]).seats[1].proposal.asked == (1 | 4));

    client_command(r->players[0].client, 0, VERB_ACCEPT, 1, 0);

    AWAIT(r, 5, foe_at(r, 0)->vitals->hp < 500);
    assert_in_range(500 - foe_at(r, 0)->vitals->hp, 3 * 90, 3 * 117);
    assert_int_equal(fighter_at(r, 2)->vitals->mp, 16);
}

static void a_player_alone_fires_a_combo_at_once_but_not_without_its_heroes_or_their_mp(void **state) {
    rig *r = ring_fight(state, DUMMY, 0);
    party *p = the_party(r);
    await_turn(&r->players[0], 0);
    command_message duet = {0, fighter_at(r, 0)->turn, VERB_COMBO, combo_named(r, "duet"), foe_at(r, 0)->actor->id};
    command_message wrong = duet;
    wrong.what = combo_named(r, "reel");
    assert_false(battle_command(p, p->present[0], &wrong));
    fighter_at(r, 1)->vitals->mp = 2;
    assert_false(battle_command(p, p->present[0], &duet));
    fighter_at(r, 1)->vitals->mp = 3;
    gauge_restart(p, fighter_at(r, 1));
    assert_false(battle_command(p, p->present[0], &duet));
    gauge_fill(p, fighter_at(r, 1));
    assert_true(battle_command(p, p->present[0], &duet));
    AWAIT(r, 5, foe_at(r, 0)->vitals->hp < 500);
}

static int32_t gauge_steps_in(rig *r, int ms) {
    int32_t before = gauges_time(the_party(r));
    rig_run(r, ms);
    return gauges_time(the_party(r)) - before;
}

static void open_submenu(rig_player *p, int index) {
    await_turn(p, index);
    client_point(p->client, (point_message){index, .in_submenu = true});
    rig_run(p->rig, 200);
}

static void a_player_alone_has_wait_mode_which_stops_the_gauges_in_submenus_for_as_long_as_they_like(void **state) {
    rig *r = ring_fight(state, DUMMY, 0);
    rig_player *ada = &r->players[0];
    await_turn(ada, 0);
    assert_int_equal(gauge_steps_in(r, 1000), 60);
    open_submenu(ada, 0);
    assert_int_equal(gauge_steps_in(r, 30000), 0);
    assert_int_equal(view_of(ada).party.waits_for, 0);

    client_request(ada->client, REQUEST_WAIT_MODE, 0);
    rig_run(r, 200);
    assert_int_equal(gauge_steps_in(r, 1000), 60);
}

static void friends_play_active_and_nobody_waits_for_a_friends_menu(void **state) {
    rig *r = ring_fight(state, DUMMY, 1);
    open_submenu(&r->players[0], 0);
    assert_int_equal(gauge_steps_in(r, 1000), 60);
    act(&r->players[1], 1, VERB_ATTACK, 0, foe_at(r, 0));
    assert_true(view_of(&r->players[0]).seats[0].awaits_me);
}

static void with_friends_wait_mode_needs_everyone_and_holds_at_most_ten_seconds_a_turn(void **state) {
    rig *r = ring_fight(state, DUMMY, 1);
    client_request(r->players[0].client, REQUEST_WAIT_MODE, 1);
    AWAIT(r, 1, view_of(&r->players[1]).party.wait_wishes == 1 && notices(&r->players[1], "would like battles") == 1);
    assert_false(view_of(&r->players[1]).party.wait_mode);
    client_request(r->players[1].client, REQUEST_WAIT_MODE, 1);

    open_submenu(&r->players[0], 0);

    assert_int_equal(gauge_steps_in(r, 9500), 0);
    rig_run(r, 600);
    assert_int_equal(gauge_steps_in(r, 1000), 60);
}

static void battle_speed_goes_from_one_to_eight(void **state) {
    rig *r = ring_fight(state, DUMMY, 0);
    const int32_t steps[][2] = {{1, 400}, {0, 400}, {8, 80}, {9, 80}, {4, 200}};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        client_request(r->players[0].client, REQUEST_BATTLE_SPEED, steps[i][0]);
        rig_run(r, 200);
        gauge_restart(the_party(r), fighter_at(r, 0));
        assert_int_equal(fighter_at(r, 0)->gauge_steps, steps[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_dual_tech_fires_when_the_partner_accepts_and_costs_each_their_own_mp),
        WITH_ITS_OWN_RIG(a_proposal_lapses_after_five_seconds),
        WITH_ITS_OWN_RIG(a_proposal_ends_when_it_is_declined_taken_back_or_answered_with_another_command),
        WITH_ITS_OWN_RIG(a_partner_who_falls_asleep_before_it_fires_gives_the_other_their_turn_back),
        WITH_ITS_OWN_RIG(a_triple_tech_needs_everyone_and_one_player_answers_for_all_their_heroes),
        WITH_ITS_OWN_RIG(a_player_alone_fires_a_combo_at_once_but_not_without_its_heroes_or_their_mp),
        WITH_ITS_OWN_RIG(a_player_alone_has_wait_mode_which_stops_the_gauges_in_submenus_for_as_long_as_they_like),
        WITH_ITS_OWN_RIG(friends_play_active_and_nobody_waits_for_a_friends_menu),
        WITH_ITS_OWN_RIG(with_friends_wait_mode_needs_everyone_and_holds_at_most_ten_seconds_a_turn),
        WITH_ITS_OWN_RIG(battle_speed_goes_from_one_to_eight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
