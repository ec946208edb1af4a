// battle_test.c: battles, from the clients' side.
#include "tests/sim/rig/ring.h"

// So that a test need not be fought out, or interrupted.
static void lull_monsters(const rig *r, int32_t hp) {
    const battle *b = rig_party(r, PARTY)->battle;
    for (int i = b->hero_count; i < b->fighter_count; i++) {
        fighter_at(r, i)->gauge_steps = SECONDS(3600);
        fighter_at(r, i)->vitals->hp = hp;
    }
}

static void attack_until(rig *r, game_mode mode, int count) {
    for (uint64_t end_ms = r->now_ms + 120000; view_of(&r->players[0]).mode != mode; rig_run(r, 50)) {
        assert_true(r->now_ms < end_ms);
        for (rig_player *p = r->players; p < r->players + count; p++)
            for (int i = 0; i < PARTY_SEATS; i++)
                if (view_of(p).seats[i].awaits_me) client_command(p->client, i, VERB_ATTACK, 0, first_foe(p));
    }
}

static void lose_battle(rig_player *p) {
    for (int i = 0; i < 3; i++) fighter_at(p->rig, i)->vitals->hp = 1;
    AWAIT(p->rig, 120, state_of(p)->dialog.choice_count == 2);
}

static void three_friends_each_command_their_own_hero_and_share_the_spoils(void **state) {
    rig *r = *state;
    rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
    start_battle(friends[0]);
    lull_monsters(r, 100);
    for (int i = 0; i < 3; i++) await_turn(friends[i], i);
    for (int i = 0; i < 3; i++) assert_false(view_of(friends[i]).seats[(i + 1) % 3].awaits_me);

    attack_until(r, MODE_AFTERMATH, 3);

    AWAIT(r, 1, rig_committed(r, PARTY).battles_won == 1);
    assert_int_equal(rig_committed(r, PARTY).gold, 20 + 2 * 6);
    for (int i = 0; i < 4; i++) assert_int_equal(rig_party(r, PARTY)->progress.heroes[i].xp, 2 * 12);
    assert_string_equal(view_of(friends[1]).music, "victory");
}

static void a_battle_gathers_the_party_out_of_its_talks_and_sends_it_back_afterwards(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    talk_to(ben, "anselme");
    point stood = hero_of(ben).at;

    start_battle(ada);
    AWAIT(r, 1, is_on(ben, "forest") && view_of(ben).mode == MODE_BATTLE && !state_of(ben)->dialog.serial);
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 2);
    AWAIT(r, 1, state_of(ada)->dialog.serial);
    while (view_of(ada).mode != MODE_FIELD) {
        client_answer(ada->client, 0);
        client_answer(ben->client, 0);
        rig_run(r, 50);
    }

    AWAIT(r, 1, is_on(ben, "village") && same_point(hero_of(ben).at, stood) && !view_of(ben).locked);
    assert_true(is_on(ada, "forest"));
}

static void news_waits_eight_seconds_for_a_friend_who_does_not_confirm(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    join(r, "Ben", PARTY);
    start_battle(ada);
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 1);
    rig_run(r, 30000);
    int32_t first_page = state_of(ada)->dialog.serial;
    assert_int_not_equal(first_page, 0);

    client_answer(ada->client, 0);
    rig_run(r, 7900);
    assert_int_equal(state_of(ada)->dialog.serial, first_page);
    rig_run(r, 400);
    assert_int_not_equal(state_of(ada)->dialog.serial, first_page);
}

static void monsters_come_back_only_when_their_map_has_been_left(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    int32_t foe = fighter_at(r, 3)->actor->id;
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 1);
    AWAIT(r, 1, state_of(ada)->dialog.serial);
    finish_talk(ada);
    rig_run(r, 10000);
    assert_int_equal(actor_seen(ada, foe).id, 0);

    carry(ada, "village", r->desc.adventure->starts[0].stance.at);
    start_battle(ada);

    assert_int_equal(fighter_at(r, 3)->actor->id, foe);
}

static void the_server_refuses_what_the_rules_forbid_and_nothing_changes(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    join(r, "Ben", PARTY);
    party *p = rig_party(r, PARTY);
    assert_false(battle_command(p, p->present[0], &(command_message){0}));
    start_battle(ada);
    lull_monsters(r, 100);
    int32_t foe = fighter_at(r, 3)->actor->id;
    assert_false(battle_command(p, p->present[0], &(command_message){.target = foe})); // The gauge is not full.
    await_turn(ada, 0);
    AWAIT(r, 5, fighter_at(r, 1)->state == TURN_READY);
    fighter_at(r, 0)->vitals->mp = 3;
    int32_t turn = fighter_at(r, 0)->turn;
    const command_message forbidden[] = {
        {1, fighter_at(r, 1)->turn, VERB_ATTACK, 0, foe},
        {3, turn, VERB_ATTACK, 0, foe},
        {0, turn + 100, VERB_ATTACK, 0, foe},
        {0, turn, VERBS, 0, foe},
        {0, turn, VERB_ATTACK, 0, 999},
        {0, turn, VERB_ATTACK, 0, RECORD_FIRST_ACTOR + 1},
        {0, turn, VERB_TECH, tech_named(r, "dawn_crescent"), foe},
        {0, turn, VERB_TECH, tech_named(r, "twin_fangs"), foe},
        {0, turn, VERB_TECH, CATALOG_MAX_ENTRIES - 1, foe},
        {0, turn, VERB_ITEM, item_named(r, "honey_loaf"), RECORD_FIRST_ACTOR},
        {0, turn, VERB_ITEM, item_named(r, "tonic"), foe},
        {0, turn, VERB_ITEM, item_named(r, "sword"), RECORD_FIRST_ACTOR},
        {0, turn, VERB_ITEM, CATALOG_MAX_ENTRIES - 1, RECORD_FIRST_ACTOR},
    };

    for (size_t i = 0; i < sizeof forbidden / sizeof *forbidden; i++)
        assert_false(battle_command(p, p->present[0], &forbidden[i]));
    fighter_at(r, 0)->vitals->mp = 16;
    assert_false(battle_command(p, p->present[0],
                                &(command_message){0, turn, VERB_TECH, tech_named(r, "whirlwind")})); // Not learnt.

    assert_null(orders_next(p->battle));
    assert_int_equal(in_bag(r, "tonic"), 3);
    assert_true(battle_command(p, p->present[0], &(command_message){0, turn, VERB_ATTACK, 0, foe}));
}

static void two_players_cannot_both_use_the_last_item_and_the_loser_keeps_their_turn(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    start_battle(ada);
    lull_monsters(r, 100);
    await_turn(ada, 0);
    await_turn(ben, 1);
    fighter_at(r, 1)->vitals->mp = 0;

    client_command(ada->client, 0, VERB_ITEM, item_named(r, "dew"), RECORD_FIRST_ACTOR + 1);
    rig_run(r, 15);
    client_command(ben->client, 1, VERB_ITEM, item_named(r, "dew"), RECORD_FIRST_ACTOR + 1);

    AWAIT(r, 1, events_of(ben, MESSAGE_REJECTED) == 1);
    assert_true(view_of(ben).seats[1].awaits_me);
    rig_run(r, 5000);
    assert_int_equal(view_of(ben).seats[1].mp, 10);
    assert_int_equal(in_bag(r, "dew"), 0);
}

static void a_tonic_restores_fifty_and_an_item_with_nobody_to_help_goes_back_in_the_bag(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 100);
    await_turn(ada, 1);
    fighter_at(r, 2)->vitals->hp = 10;

    client_command(ada->client, 0, VERB_ITEM, item_named(r, "tonic"), RECORD_FIRST_ACTOR + 2);
    client_command(ada->client, 1, VERB_ITEM, item_named(r, "smelling_salts"), RECORD_FIRST_ACTOR + 2);
    AWAIT(r, 1, in_bag(r, "smelling_salts") == 0);
    rig_run(r, 4000);

    assert_int_equal(view_of(ada).seats[2].hp, 60);
    assert_int_equal(in_bag(r, "tonic"), 2);
    assert_int_equal(in_bag(r, "smelling_salts"), 1);
}

static void a_tech_costs_its_mp_and_gauges_stop_while_it_plays(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 1000);
    await_turn(ada, 2); // Furet is the quickest.

    client_command(ada->client, 2, VERB_TECH, tech_named(r, "twin_fangs"), first_foe(ada));
    AWAIT(r, 1, view_of(ada).seats[2].mp == 18 - 3);
    int32_t gauge = view_of(ada).seats[1].gauge;
    rig_run(r, 900);

    assert_in_range(gauge, 1, GAUGE_FULL - 1);
    assert_int_equal(view_of(ada).seats[1].gauge, gauge);
    AWAIT(r, 5, view_of(ada).seats[1].gauge == GAUGE_FULL);
}

static void a_command_whose_target_fell_picks_another(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 1);
    await_turn(ada, 1);
    int32_t foe = first_foe(ada);
    for (int turns = 0; turns < 10 && view_of(ada).mode == MODE_BATTLE; turns++) {
        client_command(ada->client, 0, VERB_ATTACK, 0, foe);
        AWAIT(r, 20, view_of(ada).seats[0].awaits_me || view_of(ada).mode != MODE_BATTLE);
    }
    assert_int_equal(view_of(ada).mode, MODE_AFTERMATH);
}

static void friends_see_each_others_target(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    start_battle(ada);
    await_turn(ada, 0);
    client_point(ada->client, (point_message){0, first_foe(ada)});
    AWAIT(r, 1, view_of(ben).seats[0].target == first_foe(ada));
}

static void a_hero_whose_player_is_cut_off_guards_then_plays_itself_until_they_are_back(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    start_battle(ada);
    lull_monsters(r, 1000);

    ben->frozen = true;
    AWAIT(r, 6, notices(ada, "lost the connection") == 1);
    rig_run(r, 14000);
    assert_string_equal(actor_seen(ada, RECORD_FIRST_ACTOR + 1).action, "guard");
    assert_false(view_of(ada).seats[1].awaits_me);
    assert_int_equal(fighter_at(r, 3)->vitals->hp + fighter_at(r, 4)->vitals->hp, 2000);
    AWAIT(r, 30, fighter_at(r, 3)->vitals->hp + fighter_at(r, 4)->vitals->hp < 2000);

    ben->frozen = false;
    await_turn(ben, 1);
}

static void a_newcomer_takes_a_hero_in_mid_battle_and_one_who_quits_leaves_it_to_the_leader(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 100);
    await_turn(ada, 1);

    rig_player *ben = join(r, "Ben", PARTY);
    await_turn(ben, 1);
    assert_false(view_of(ada).seats[1].awaits_me);

    leave(ben);
    await_turn(ada, 1);
}

static void monsters_are_tougher_for_four(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy", "Dot"};
    for (int i = 0; i < 4; i++) join(r, names[i], PARTY);
    start_battle(&r->players[3]);
    assert_int_equal(fighter_at(r, 4)->vitals->hp, fighter_at(r, 4)->monster->monster->hp * 4 / 3);
}

static void after_a_defeat_the_party_can_fight_again_as_it_stood(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    await_turn(ada, 0);
    client_command(ada->client, 0, VERB_ITEM, item_named(r, "tonic"), RECORD_FIRST_ACTOR);
    AWAIT(r, 10, in_bag(r, "tonic") == 2 && fighter_at(r, 0)->state == TURN_FILLING);
    lose_battle(ada);
    assert_string_equal(view_of(ada).music, "defeat");

    answer(ada, 0);

    AWAIT(r, 1, view_of(ada).mode == MODE_BATTLE && view_of(ada).seats[0].hp == 150);
    assert_int_equal(in_bag(r, "tonic"), 3);
    attack_until(r, MODE_AFTERMATH, 1);
    AWAIT(r, 1, rig_committed(r, PARTY).battles_won == 1);
}

static void a_tied_vote_after_a_defeat_goes_the_way_of_who_began_the_fight(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    start_battle(ben);
    lose_battle(ben);
    rig_run(r, 100);

    client_answer(ada->client, 0);
    answer(ben, 1);

    AWAIT(r, 1, is_on(ada, "village") && is_on(ben, "village") && !view_of(ben).locked);
    assert_int_equal(view_of(ada).seats[0].hp, 150);
}

static void a_party_that_flees_is_left_alone_for_a_while(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 100);
    for (int turns = 0; turns < 20 && view_of(ada).mode == MODE_BATTLE; turns++) {
        AWAIT(r, 20, view_of(ada).seats[2].awaits_me || view_of(ada).mode == MODE_FIELD);
        if (view_of(ada).mode == MODE_BATTLE) client_command(ada->client, 2, VERB_FLEE, 0, 0);
    }
    assert_int_equal(view_of(ada).mode, MODE_FIELD);

    hold(ada, BUTTON_UP, 2000);

    assert_int_equal(view_of(ada).mode, MODE_FIELD);
    assert_int_equal(rig_committed(r, PARTY).battles_won, 0);
}

static void an_idle_player_guards_twice_then_plays_itself_and_leaves_votes_until_a_key_is_pressed(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    start_battle(ada);
    lull_monsters(r, 100000);
    await_turn(ben, 1);
    for (int ticks = 1; !view_of(ben).idle; ticks++) {
        client_request(ada->client, REQUEST_AWAKE, 0);
        rig_run(r, 50);
        assert_true(ticks < 46 * 20);
        if (ticks == 19 * 20) assert_true(view_of(ben).seats[1].awaits_me);
        if (ticks == 21 * 20) assert_string_equal(hero_of(ben).action, "guard");
    }
    AWAIT(r, 19, fighter_at(r, 3)->vitals->hp + fighter_at(r, 4)->vitals->hp < 200000);
    assert_int_equal(in_bag(r, "tonic"), 3);
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 1);
    AWAIT(r, 1, state_of(ada)->dialog.serial);
    int32_t page = state_of(ada)->dialog.serial;
    client_answer(ada->client, 0);
    AWAIT(r, 1, state_of(ada)->dialog.serial != page);

    client_request(ben->client, REQUEST_AWAKE, 0);
    AWAIT(r, 1, !view_of(ben).idle);
}

static void a_player_alone_has_no_timers(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    start_battle(ada);
    lull_monsters(r, 100);
    await_turn(ada, 0);
    int32_t turn = fighter_at(r, 0)->turn;
    rig_run(r, 90000);
    assert_true(fighter_at(r, 0)->turn == turn && view_of(ada).seats[0].awaits_me && !view_of(ada).idle);
}

static void only_the_leader_can_set_the_followers_to_auto(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    client_request(ben->client, REQUEST_AUTO, 1);
    start_battle(ada);
    lull_monsters(r, 1000);
    await_turn(ada, 2);

    client_request(ada->client, REQUEST_AUTO, 1);

    AWAIT(r, 15, fighter_at(r, 3)->vitals->hp + fighter_at(r, 4)->vitals->hp < 2000);
    assert_true(view_of(ben).party.auto_followers && !view_of(ada).seats[2].awaits_me);
}

static void a_watchers_answer_counts_once_they_hold_a_hero(void **state) {
    rig *r = *state;
    const char *names[] = {"Ada", "Ben", "Cy"};
    for (int i = 0; i < 3; i++) join(r, names[i], PARTY);
    start_battle(&r->players[0]);
    rig_player *dot = join(r, "Dot", PARTY);
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 3);
    AWAIT(r, 1, state_of(dot)->dialog.serial);
    int32_t page = state_of(dot)->dialog.serial;
    client_answer(dot->client, 0);
    rig_run(r, 200);

    for (int i = 0; i < 3; i++) leave(&r->players[i]);

    AWAIT(r, 1, state_of(dot)->dialog.serial != page);
}

static void a_hero_called_away_to_a_battle_finds_their_map_as_they_left_it(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "village", (point){PIXELS(416), PIXELS(300)});
    carry(ada, "forest", way_between(r, "village", "forest")->to.stance.at);
    seat_on_server(ben)->where->extras[0].waypoint = 77; // A mark that a new copy of the map would lack.
    start_battle(ada);
    lull_monsters(r, 1);
    attack_until(r, MODE_AFTERMATH, 2);
    while (view_of(ada).mode != MODE_FIELD) all_confirm(r);
    AWAIT(r, 1, is_on(ben, "village"));
    assert_int_equal(seat_on_server(ben)->where->extras[0].waypoint, 77);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(three_friends_each_command_their_own_hero_and_share_the_spoils),
        ON_A_RIG(a_battle_gathers_the_party_out_of_its_talks_and_sends_it_back_afterwards),
        ON_A_RIG(news_waits_eight_seconds_for_a_friend_who_does_not_confirm),
        ON_A_RIG(monsters_come_back_only_when_their_map_has_been_left),
        ON_A_RIG(the_server_refuses_what_the_rules_forbid_and_nothing_changes),
        ON_A_RIG(two_players_cannot_both_use_the_last_item_and_the_loser_keeps_their_turn),
        ON_A_RIG(a_tonic_restores_fifty_and_an_item_with_nobody_to_help_goes_back_in_the_bag),
        ON_A_RIG(a_tech_costs_its_mp_and_gauges_stop_while_it_plays),
        ON_A_RIG(a_command_whose_target_fell_picks_another),
        ON_A_RIG(friends_see_each_others_target),
        ON_A_RIG(a_hero_whose_player_is_cut_off_guards_then_plays_itself_until_they_are_back),
        ON_A_RIG(a_newcomer_takes_a_hero_in_mid_battle_and_one_who_quits_leaves_it_to_the_leader),
        ON_A_RIG(monsters_are_tougher_for_four),
        ON_A_RIG(after_a_defeat_the_party_can_fight_again_as_it_stood),
        ON_A_RIG(a_tied_vote_after_a_defeat_goes_the_way_of_who_began_the_fight),
        ON_A_RIG(a_party_that_flees_is_left_alone_for_a_while),
        ON_A_RIG(an_idle_player_guards_twice_then_plays_itself_and_leaves_votes_until_a_key_is_pressed),
        ON_A_RIG(a_player_alone_has_no_timers),
        ON_A_RIG(only_the_leader_can_set_the_followers_to_auto),
        ON_A_RIG(a_watchers_answer_counts_once_they_hold_a_hero),
        ON_A_RIG(a_hero_called_away_to_a_battle_finds_their_map_as_they_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
