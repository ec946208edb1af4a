// rail_test.c: the six pages of the menu, and what each asks of the server.
#include "client/core/roster.h"
#include "tests/unit/app/menu_table.h"

static void assert_points_at(const table *t, const char *name) {
    assert_string_equal(rail_caption(&t->menus.rail, &t->ui, &t->facts).name.words, name);
}

static void the_rail_opens_on_equip_goes_round_and_is_left_by_cancel(void **state) {
    table *t = *state;
    const char *const pages[] = {"Equip", "Items", "Techs", "Options", "Change", "Save", "Equip"};
    open_and_type(t, "");
    for (int i = 0; i < COUNT_OF(pages); i++, type(t, "l")) assert_points_at(t, pages[i]);
    type(t, "zs");
    assert_points_at(t, "Items");
    type(t, "s");
    assert_int_equal(t->menus.front, MENUS_NONE);
}

static void a_battle_a_cutscene_or_a_dialog_shuts_it_and_keeps_it_shut(void **state) {
    table *t = *state;
    for (int cause = 0; cause < 3; cause++) {
        open_and_type(t, "zz");
        t->view.mode = ((game_mode[]){MODE_BATTLE, MODE_SCENE, MODE_FIELD})[cause];
        t->state.dialog.serial = cause == 2;
        open_and_type(t, "");
        t->view.mode = MODE_FIELD;
        t->state.dialog.serial = 0;
        follow(t);
        assert_int_equal(t->menus.front, MENUS_NONE);
    }
}

static void only_what_fits_is_offered_to_wear_and_then_nothing(void **state) {
    assert_task(open_and_type(*state, "zzzz"), TASK_EQUIP, KNIGHT, SWORD);
    assert_task(type(*state, "zkz"), TASK_UNEQUIP, KNIGHT, GEAR_WEAPON);
    assert_refused(type(*state, "kz"), "holds nothing");
}

static void a_friends_hero_is_theirs_to_equip_but_anyones_to_heal(void **state) {
    assert_refused(open_and_type(*state, "zkz"), "A friend holds");
    assert_task(type(*state, "kzzz"), TASK_EQUIP, ROGUE, SWORD);
    assert_int_equal(task_of(open_and_type(*state, "lzzzkz"), TASK_USE).other, HEALER);
}

static void items_are_reordered_and_dropped_up_to_what_there_is(void **state) {
    task_message moved = task_of(open_and_type(*state, "lzzkkzkkz"), TASK_REORDER);
    assert_true(moved.what == TONIC && moved.other == SWORD);
    task_message dropped = task_of(open_and_type(*state, "lzzizlkz"), TASK_DROP);
    assert_true(dropped.what == TONIC && dropped.count == 2);
}

static void a_friend_who_takes_the_last_one_never_makes_another_item_go(void **state) {
    table *t = *state;
    open_and_type(t, "lzziz");
    t->state.bag = (bag_message){1, {{SWORD, 1}}};
    assert_int_equal(type(t, "z").deed, DEED_NONE);
}

static void a_document_opens_to_be_read_but_a_brew_only_reports(void **state) {
    table *t = *state;
    assert_task(open_and_type(t, "lzkkkzz"), TASK_USE, KNIGHT, LETTER);
    answer(t, TASK_USE, true, "Dear Aubin,");
    assert_int_equal(t->menus.rail.items.step, ITEMS_READING);
    assert_string_equal(t->menus.rail.items.document.id, "Dear Aubin,");
    assert_task(type(t, "zkzz"), TASK_USE, KNIGHT, HERBS);
    answer(t, TASK_USE, true, "It boils over.");
    assert_string_equal(t->menus.latest.words.words, "It boils over.");
}

static void the_belongings_come_after_the_bag(void **state) {
    assert_request(open_and_type(*state, "lziz"), REQUEST_BELONGINGS, 0);
}

static void techs_show_the_known_then_only_the_next_then_the_combos(void **state) {
    const char *const listed[] = {"Slash", "Mend", "Whirl", "Dawn", "Slash"};
    open_and_type(*state, "llzz");
    for (int i = 0; i < COUNT_OF(listed); i++, type(*state, "k")) assert_points_at(*state, listed[i]);
}

static void healing_is_cast_outside_battle_while_its_mp_last(void **state) {
    table *t = *state;
    assert_refused(open_and_type(t, "llzzz"), "for battles");
    page_reaction cast = type(t, "kziz");
    assert_task(cast, TASK_CAST, KNIGHT, MEND);
    assert_int_equal(cast.task.other, GIANT);
    t->sheets[KNIGHT].vitals.mp = 3;
    assert_refused(type(t, "z"), "too few MP");
}

static void own_options_stop_at_their_ends_and_the_partys_are_requests(void **state) {
    table *t = *state;
    open_and_type(t, "lllzllllkj");
    assert_int_equal(option_get(&t->options, OPTION_MUSIC), 10);
    assert_int_equal(option_get(&t->options, OPTION_SOUNDS), 9);
    assert_request(type(t, "iiz"), REQUEST_AUTO, 1);
    t->view.party.leader = 1;
    assert_refused(type(t, "z"), "leader");
    assert_request(type(t, "iz"), REQUEST_WAIT_FOR_ALL, 1);
    assert_request(type(t, "ij"), REQUEST_BATTLE_SPEED, 3);
    t->view.party.wait_wishes = 1;
    assert_request(type(t, "il"), REQUEST_WAIT_MODE, 0);
}

static void listening_for_a_key_ends_with_the_key_or_after_a_while(void **state) {
    table *t = *state;
    open_and_type(t, "lllziiiiizz");
    push(t, (press){.is_heard = true, .control = SDLK_w});
    assert_int_equal(option_controls(&t->options).of[ACTION_UP].keys[0], SDLK_w);
    type(t, "z");
    assert_true(t->menus.rail.options.controls.is_listening);
    t->ui.now_ms += 60000;
    follow(t);
    assert_false(t->menus.rail.options.controls.is_listening);
}

static void heroes_are_swapped_with_the_reserve_and_taken_from_their_seats(void **state) {
    task_message swap = task_of(open_and_type(*state, "jjzzziz"), TASK_SWAP);
    assert_true(swap.hero == KNIGHT && swap.other == GIANT);
    assert_int_equal(task_of(type(*state, "kkzkz"), TASK_HOLD).hero, ROGUE);
}

static void saving_takes_a_save_point_and_loading_does_not(void **state) {
    table *t = *state;
    t->state.slots.all[1].used = true;
    assert_refused(open_and_type(t, "jzz"), "save point");
    assert_request(type(t, "kzz"), REQUEST_LOAD, 1);
    t->view.at_save_point = true;
    assert_request(open_and_type(t, "jzz"), REQUEST_SAVE, 0);
}

static void a_save_point_opens_the_slots_and_one_cancel_shuts_them(void **state) {
    table *t = *state;
    menus_take_event(&t->menus, &t->ui, &t->facts, &(message){MESSAGE_SLOTS, .slots.opens = true});
    follow(t);
    assert_points_at(t, "Slot 1");
    type(t, "s");
    assert_int_equal(t->menus.front, MENUS_NONE);
}

// Whatever is pressed, while friends change everything underneath.
static void no_press_names_something_that_does_not_exist(void **state) {
    table *t = *state;
    dice d = {5};
    int tasks = 0;
    for (int i = 0; i < 30000; i++) {
        if (dice_check(&d, 3)) t->state.bag.count = dice_between(&d, 0, 5);
        if (dice_check(&d, 2)) t->sheets[dice_between(&d, HEALER, GIANT)].is_recruited ^= 1;
        if (dice_check(&d, 1))
            t->state.counter = (counter_message){dice_between(&d, 0, 2), "", dice_between(&d, 0, 2), {0, 1}};
        follow(t);
        if (t->menus.front == MENUS_NONE) open_and_type(t, "");
        if (t->menus.front == MENUS_RAIL) rail_caption(&t->menus.rail, &t->ui, &t->facts);
        page_reaction done = type(t, (char[]){"ijklzzzs"[dice_between(&d, 0, 7)], 0});
        if (done.deed != DEED_TASK) continue;
        tasks++;
        assert_true(t->sheets[done.task.hero].is_recruited);
        assert_in_range(done.task.what, 0, ITEMS - 1);
        if (done.task.kind == TASK_SELL || done.task.kind == TASK_DROP)
            assert_in_range(done.task.count, 1, roster_count(&t->state, done.task.what));
        answer(t, done.task.kind, dice_check(&d, 50), "");
    }
    assert_true(tasks > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(the_rail_opens_on_equip_goes_round_and_is_left_by_cancel),
        AT_TABLE(a_battle_a_cutscene_or_a_dialog_shuts_it_and_keeps_it_shut),
        AT_TABLE(only_what_fits_is_offered_to_wear_and_then_nothing),
        AT_TABLE(a_friends_hero_is_theirs_to_equip_but_anyones_to_heal),
        AT_TABLE(items_are_reordered_and_dropped_up_to_what_there_is),
        AT_TABLE(a_friend_who_takes_the_last_one_never_makes_another_item_go),
        AT_TABLE(a_document_opens_to_be_read_but_a_brew_only_reports),
        AT_TABLE(the_belongings_come_after_the_bag),
        AT_TABLE(techs_show_the_known_then_only_the_next_then_the_combos),
        AT_TABLE(healing_is_cast_outside_battle_while_its_mp_last),
        AT_TABLE(own_options_stop_at_their_ends_and_the_partys_are_requests),
        AT_TABLE(listening_for_a_key_ends_with_the_key_or_after_a_while),
        AT_TABLE(heroes_are_swapped_with_the_reserve_and_taken_from_their_seats),
        AT_TABLE(saving_takes_a_save_point_and_loading_does_not),
        AT_TABLE(a_save_point_opens_the_slots_and_one_cancel_shuts_them),
        AT_TABLE(no_press_names_something_that_does_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
