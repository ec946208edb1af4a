// menus_test.c: gear, the bag, the marching order, and shaping a hero.
#include "tests/sim/rig/ring.h"

#include "client/core/roster.h"

enum { AUBIN, MAELYS, FURET, ISAURE, CENDRE };

static rig_player *alone(void **state) {
    return join(ring_rig(state, (yard_desc){.yard = RING(FOES("rat", ""))}), "Ada", PARTY);
}
static const sheet_message *sheet(const rig_player *p, int hero) { return &state_of(p)->sheets[hero]; }

static void a_hero_wears_four_pieces_and_the_old_one_goes_back_in_the_bag(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    const char *const pieces[] = {"brand", "mail", "buckler", "band"};
    for (int slot = 0; slot < GEAR_SLOTS; slot++) {
        give(r, pieces[slot], 1);
        do_task(ada, (task_message){TASK_EQUIP, AUBIN, item_named(r, pieces[slot])});
        assert_int_equal(sheet(ada, AUBIN)->gear[slot], item_named(r, pieces[slot]));
    }
    profile seen = roster_profile(state_of(ada), sheet(ada, AUBIN));
    assert_true(seen.weapon == 9 && seen.protection == 4 && seen.is.constitution == 17);
    assert_memory_equal(&seen, &the_party(r)->seats[0].profile, sizeof seen);
    assert_true(state_of(ada)->bag.count == 1 && in_bag(r, "sword") == 1);

    do_task(ada, (task_message){TASK_UNEQUIP, AUBIN, GEAR_WEAPON});
    assert_true(sheet(ada, AUBIN)->gear[GEAR_WEAPON] == NO_ITEM && in_bag(r, "brand") == 1);
}

static void what_the_rules_forbid_in_a_menu_is_refused_and_nothing_changes(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    join(r, "Ben", PARTY);
    rig_run(r, 4000);
    const char *const owned[] = {"brand", "tonic", "claws", "hemlock"};
    for (int i = 0; i < 4; i++) give(r, owned[i], 1);
    give(r, "sword", STACK_MAX_ITEMS);
    const struct {
        task_message task;
        const char *because;
    } cases[] = {
        {{TASK_EQUIP, MAELYS, item_named(r, "sword")}, "a friend's"},
        {{TASK_EQUIP, FURET, item_named(r, "brand")}, "cannot wear"},
        {{TASK_EQUIP, AUBIN, item_named(r, "claws")}, "cannot wear"},
        {{TASK_EQUIP, AUBIN, item_named(r, "tonic")}, "cannot wear"},
        {{TASK_EQUIP, AUBIN, item_named(r, "mail")}, "none left"},
        {{TASK_EQUIP, AUBIN, item_named(r, "brand")}, "no room"},
        {{TASK_EQUIP, CENDRE, item_named(r, "sword")}, "cannot be done"},
        {{TASK_EQUIP, 99, 4000}, "cannot be done"},
        {{TASK_UNEQUIP, AUBIN, GEAR_RING}, "cannot be done"},
        {{TASK_UNEQUIP, AUBIN, GEAR_SLOTS}, "cannot be done"},
        {{TASK_USE, AUBIN, item_named(r, "tonic"), AUBIN}, "no good"},
        {{TASK_USE, AUBIN, item_named(r, "hemlock"), AUBIN}, "no use"},
        {{TASK_DROP, AUBIN, item_named(r, "tonic"), .count = 2}, "that many"},
        {{TASK_CAST, AUBIN, tech_named(r, "mend"), AUBIN}, "no use"},
        {{TASK_CAST, AUBIN, tech_named(r, "bolt"), AUBIN}, "no use"},
        {{TASK_SWAP, ISAURE, .other = MAELYS}, "a friend's"},
        {{TASK_SWAP, AUBIN, .other = CENDRE}, "cannot be done"},
        {{TASK_HOLD, ISAURE}, "cannot be done"},
        {{TASK_ROLL, MAELYS}, "first player"},
        {{TASK_SHAPE, AUBIN, PROFESSION_THIEF, .other = 1}, "cannot be done"},
        {{TASK_SHAPE, AUBIN, PROFESSIONS}, "cannot be done"},
        {{TASK_BUY, AUBIN, item_named(r, "tonic"), .count = 1, .price = 10}, "done now"},
        {{TASK_TRAIN, AUBIN, SKILL_COMBAT, .price = 40}, "done now"},
        {{TASKS}, "cannot be done"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_task_refused(ada, cases[i].task, cases[i].because);
    fight_foes(ada);
    assert_task_refused(ada, (task_message){TASK_ROLL, AUBIN}, "done now");
}

static void food_drink_medicine_and_techs_restore_outside_battle_and_documents_are_read(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    hero_named(r, "isaure")->vitals = (vitals){1, 0};
    const char *const items[] = {"bread", "tonic", "dew", "letter"};
    for (int i = 0; i < 4; i++) {
        give(r, items[i], 1);
        outcome_message outcome =
            try_task(ada, (task_message){TASK_USE, .what = item_named(r, items[i]), .other = ISAURE});
        assert_true(outcome.done && in_bag(r, items[i]) == (i == 3));
        assert_string_equal(outcome.words.id, i == 3 ? "Dear all." : "");
    }
    assert_true(sheet(ada, ISAURE)->vitals.hp == 71 && sheet(ada, ISAURE)->vitals.mp == 10);
    do_task(ada, (task_message){TASK_CAST, MAELYS, tech_named(r, "mend"), ISAURE});
    assert_true(sheet(ada, ISAURE)->vitals.hp == 100 && sheet(ada, MAELYS)->vitals.mp == 17);
}

static void herbs_are_brewed_as_often_as_the_best_brewers_skill_says(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    give(r, "herb", 99);
    for (int i = 0; i < 99; i++) do_task(ada, (task_message){TASK_USE, .what = item_named(r, "herb")});
    assert_int_equal(in_bag(r, "herb"), 0);
    assert_in_range(in_bag(r, "tonic"), 62, 86); // 10 + 20 + 45 in a hundred.
}

static void the_bag_keeps_the_order_that_it_is_given(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    give(r, "tonic", 3);
    give(r, "dew", 1);
    do_task(ada, (task_message){TASK_REORDER, .what = item_named(r, "tonic"), .other = item_named(r, "dew")});
    do_task(ada, (task_message){TASK_DROP, .what = item_named(r, "tonic"), .count = 2});
    assert_true(state_of(ada)->bag.stacks[0].item == item_named(r, "dew") && state_of(ada)->bag.stacks[1].count == 1);
}

static void restart(rig_player *p) {
    rig_stop_server(p->rig);
    rig_start_server(p->rig);
    AWAIT(p->rig, 5, !is_playing(p));
    AWAIT(p->rig, 10, is_playing(p));
    rig_run(p->rig, 300);
}

static void heroes_change_ranks_with_each_other_and_with_the_reserve_and_that_is_saved(void **state) {
    rig_player *ada = alone(state);
    do_task(ada, (task_message){TASK_SWAP, AUBIN, .other = FURET});
    do_task(ada, (task_message){TASK_SWAP, ISAURE, .other = MAELYS});
    restart(ada);
    int order_seen[MAX_HEROES];
    assert_int_equal(roster_in_order(state_of(ada), order_seen), 4);
    assert_memory_equal(order_seen, ((int[]){FURET, ISAURE, AUBIN, MAELYS}), 4 * sizeof(int));
    assert_int_equal(view_of(ada).my_seat, 2);
}

static void a_hero_is_in_the_party_from_when_its_flag_is_set_until_an_earlier_save_is_loaded(void **state) {
    rig_player *ada = alone(state);
    party *p = the_party(ada->rig);
    progress_copy(&p->slots.all[0], &p->progress);
    assert_false(sheet(ada, CENDRE)->is_recruited);
    set_flag(ada->rig, "cendre_joined");
    do_task(ada, (task_message){TASK_SWAP, AUBIN, .other = CENDRE});
    AWAIT(ada->rig, 1, view_of(ada).seats[0].hero == CENDRE && view_of(ada).my_seat == 0);

    client_request(ada->client, REQUEST_LOAD, 0);

    AWAIT(ada->rig, 1, view_of(ada).seats[0].hero == AUBIN && !sheet(ada, CENDRE)->is_recruited);
}

static void a_player_takes_a_free_hero_at_once_and_a_friends_only_when_both_ask(void **state) {
    rig_player *ada = alone(state);
    rig *r = ada->rig;
    rig_player *ben = join(r, "Ben", PARTY);
    do_task(ada, (task_message){TASK_HOLD, FURET});
    do_task(ada, (task_message){TASK_HOLD, MAELYS});
    AWAIT(r, 1, notices(ben, "swap heroes") == 1 && view_of(ada).my_seat == 2);
    assert_int_equal(view_of(ben).my_seat, 1);
    do_task(ben, (task_message){TASK_HOLD, FURET});
    AWAIT(r, 1, view_of(ada).my_seat == 1 && view_of(ben).my_seat == 2);
    assert_task_refused(ben, (task_message){TASK_ROLL, FURET}, "first player");
}

static void the_first_player_to_take_a_hero_renames_it_rolls_it_and_picks_its_profession(void **state) {
    rig_player *ada = alone(state);
    for (int i = 0; i < 3; i++) do_task(ada, (task_message){TASK_ROLL, AUBIN});
    assert_int_equal(sheet(ada, AUBIN)->is.constitution, 15);
    rolled_message last = ada->events[ada->event_count - 2].rolled;

    do_task(ada, (task_message){TASK_SHAPE, AUBIN, PROFESSION_THIEF, .other = 1, .name = "時子"});
    restart(ada);

    assert_memory_equal(&sheet(ada, AUBIN)->is, &last.is, sizeof last.is);
    assert_true(sheet(ada, AUBIN)->profession == PROFESSION_THIEF && last.is.luck == 16);
    assert_true(view_of(ada).seats[0].hp == 10 * last.is.constitution && view_of(ada).seats[0].mp == 2 * last.is.power);
    assert_string_equal(view_of(ada).seats[0].name, "時子");
}

static void a_chosen_name_stays_literal_text_in_a_scripts_lines(void **state) {
    rig *r =
        ring_rig(state, (yard_desc){.play = "return function(scene) scene.hero:say('I am {1}.', scene.hero.name) end"});
    rig_player *ada = join(r, "Ada", PARTY);
    do_task(ada, (task_message){TASK_SHAPE, AUBIN, .name = "Tonic"});
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, state_of(ada)->dialog.serial);
    const dialog_message *d = &state_of(ada)->dialog;
    assert_true(d->speaker_is_renamed && d->words.args[0].kind == TEXT_LITERAL);
    assert_true(strcmp(d->speaker, "Tonic") == 0 && strcmp(d->words.args[0].words, "Tonic") == 0);
}

static void a_player_who_reconnects_keeps_their_hero_though_a_friend_is_watching(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy", "")), 2);
    join(r, "Dot", PARTY);
    r->players[0].frozen = true;
    rig_player *ada = join(r, "Ada", PARTY); // The same key, at a new address.
    rig_run(r, 1000);
    assert_int_equal(view_of(ada).my_seat, 0);
}

static rig *with_late_heroes(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = RING("")});
    for (int i = 1; i < 4; i++) TEXT_COPY(r->loaded->heroes[i].joins, "met");
    return r;
}

static void a_recruit_takes_the_field_in_a_party_of_fewer_than_three(void **state) {
    rig *r = with_late_heroes(state);
    join(r, "Ada", PARTY);
    join(r, "Ben", PARTY);
    assert_int_equal(the_party(r)->seat_count, 1);
    set_flag(r, "met");
    the_party(r)->story_moved = true;
    rig_run(r, 1000);
    join(r, "Cy", PARTY);
    assert_int_equal(the_party(r)->seat_count, 3);
}

static void loading_a_slot_brings_back_its_line_up(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = RING("")});
    rig_player *ada = join(r, "Ada", PARTY);
    party_note_positions(the_party(r));
    progress_copy(&the_party(r)->slots.all[0], &the_party(r)->progress);
    do_task(ada, (task_message){TASK_SWAP, .hero = 2, .other = 3});
    client_request(ada->client, REQUEST_LOAD, 0);
    rig_run(r, 500);
    assert_int_equal(view_of(ada).seats[2].hero, FURET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_hero_wears_four_pieces_and_the_old_one_goes_back_in_the_bag),
        WITH_ITS_OWN_RIG(what_the_rules_forbid_in_a_menu_is_refused_and_nothing_changes),
        WITH_ITS_OWN_RIG(food_drink_medicine_and_techs_restore_outside_battle_and_documents_are_read),
        WITH_ITS_OWN_RIG(herbs_are_brewed_as_often_as_the_best_brewers_skill_says),
        WITH_ITS_OWN_RIG(the_bag_keeps_the_order_that_it_is_given),
        WITH_ITS_OWN_RIG(heroes_change_ranks_with_each_other_and_with_the_reserve_and_that_is_saved),
        WITH_ITS_OWN_RIG(a_hero_is_in_the_party_from_when_its_flag_is_set_until_an_earlier_save_is_loaded),
        WITH_ITS_OWN_RIG(a_player_takes_a_free_hero_at_once_and_a_friends_only_when_both_ask),
        WITH_ITS_OWN_RIG(the_first_player_to_take_a_hero_renames_it_rolls_it_and_picks_its_profession),
        WITH_ITS_OWN_RIG(a_chosen_name_stays_literal_text_in_a_scripts_lines),
        WITH_ITS_OWN_RIG(a_player_who_reconnects_keeps_their_hero_though_a_friend_is_watching),
        WITH_ITS_OWN_RIG(a_recruit_takes_the_field_in_a_party_of_fewer_than_three),
        WITH_ITS_OWN_RIG(loading_a_slot_brings_back_its_line_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
