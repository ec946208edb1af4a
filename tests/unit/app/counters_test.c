// counters_test.c: shops, trainers and hero creation.
#include "client/core/roster.h"
#include "tests/unit/app/menu_table.h"

static table *at_counter(void **state, counter_message counter) {
    table *t = *state;
    t->state.counter = counter;
    follow(t);
    return t;
}

static table *in_shop(void **state) {
    return at_counter(state, (counter_message){COUNTER_SHOP, "Odile's", 2, {TONIC, SWORD}, 40});
}

static void buying_stops_at_the_purse_and_at_a_full_stack(void **state) {
    table *t = in_shop(state);
    task_message bought = task_of(type(t, "zllllz"), TASK_BUY);
    assert_true(bought.what == TONIC && bought.count == 25 && bought.price == 10);
    t->state.bag.stacks[0].count = STACK_MAX_ITEMS - 2;
    assert_int_equal(task_of(type(t, "zlz"), TASK_BUY).count, 2);
    t->state.bag.stacks[0].count = STACK_MAX_ITEMS;
    assert_refused(type(t, "z"), "no room");
    t->view.gold = 199;
    assert_refused(type(t, "kz"), "too light");
}

static void selling_asks_the_appraised_price_and_nothing_goes_for_free(void **state) {
    table *t = in_shop(state);
    task_message sold = task_of(type(t, "lkkzz"), TASK_SELL);
    assert_true(sold.what == SWORD && sold.count == 1 && sold.price == 100);
    assert_refused(type(t, "kz"), "nothing for that");
}

static void hammering_confirm_never_steals(void **state) {
    table *t = in_shop(state);
    assert_int_equal(type(t, "jzzzzzzz").deed, DEED_NONE);
    assert_contains(shop_caption(&t->menus.shop, &t->ui, &t->facts).about.words, "17%");
    assert_task(type(t, "kz"), TASK_STEAL, KNIGHT, TONIC);
}

static void a_failed_theft_is_told_although_the_shop_has_shut(void **state) {
    table *t = in_shop(state);
    type(t, "jzkz");
    t->state.counter.kind = COUNTER_CLOSED;
    assert_false(answer(t, TASK_STEAL, false, "Thief!"));
}

static void new_gear_is_offered_to_those_who_can_wear_it(void **state) {
    table *t = in_shop(state);
    type(t, "kzz");
    answer(t, TASK_BUY, true, "");
    assert_refused(type(t, "iz"), "cannot wear");
    assert_task(type(t, "iz"), TASK_EQUIP, ROGUE, SWORD);
}

static void leaving_shuts_the_shop_at_once_and_it_opens_again_next_time(void **state) {
    table *t = in_shop(state);
    task_of(type(t, "s"), TASK_LEAVE);
    assert_int_equal(t->menus.front, MENUS_NONE);
    at_counter(state, (counter_message){COUNTER_CLOSED});
    assert_int_equal(in_shop(state)->menus.front, MENUS_SHOP);
}

static void a_lesson_is_priced_by_what_was_learnt_before(void **state) {
    table *t = at_counter(state, (counter_message){COUNTER_TRAINER, "", 2, {SKILL_COMBAT, SKILL_LOCKS}});
    t->sheets[KNIGHT].trained[SKILL_LOCKS] = 10;
    t->sheets[KNIGHT].unspent_xp = rules_lesson_price(10) - 1;
    assert_refused(type(t, "zkz"), "more experience");
    t->sheets[KNIGHT].unspent_xp++;
    page_reaction lesson = type(t, "z");
    assert_task(lesson, TASK_TRAIN, KNIGHT, SKILL_LOCKS);
    assert_int_equal(lesson.task.price, rules_lesson_price(10));
}

static table *creating(void **state) {
    table *t = *state;
    t->menus.offers_creation = true;
    follow(t);
    assert_int_equal(t->menus.front, MENUS_CREATION);
    return t;
}

static void one_confirm_keeps_a_new_games_hero_as_it_is(void **state) {
    table *t = creating(state);
    assert_int_equal(type(t, "z").deed, DEED_NONE);
    assert_int_equal(t->menus.front, MENUS_NONE);
}

static void only_its_shaper_reaches_a_heros_creation(void **state) {
    table *t = *state;
    assert_int_equal(open_and_type(t, "zziz").deed, DEED_SHAPE);
    type(t, "s");
    t->sheets[KNIGHT].shaper = 2;
    assert_int_not_equal(open_and_type(t, "zziz").deed, DEED_SHAPE);
}

static void a_roll_is_kept_only_once_it_has_been_seen(void **state) {
    table *t = creating(state);
    task_of(type(t, "iiz"), TASK_ROLL);
    assert_int_equal(type(t, "kkz").deed, DEED_NONE);
    menus_take_event(&t->menus, &t->ui, &t->facts, &(message){MESSAGE_ROLLED, .rolled.hero = KNIGHT});
    assert_int_equal(task_of(type(t, "z"), TASK_SHAPE).other, 1);
    answer(t, TASK_SHAPE, true, "");
    assert_int_equal(t->menus.front, MENUS_NONE);
}

static void a_roll_that_a_restarted_server_has_forgotten_does_not_spoil_the_draft(void **state) {
    table *t = creating(state);
    task_of(type(t, "kklkz"), TASK_ROLL);
    menus_take_event(&t->menus, &t->ui, &t->facts, &(message){MESSAGE_ROLLED, .rolled.hero = KNIGHT});
    t->state.phase = CLIENT_RECONNECTING;
    follow(t);
    t->state.phase = CLIENT_PLAYING;
    follow(t);
    task_message kept = task_of(type(t, "kkz"), TASK_SHAPE);
    assert_true(kept.what == PROFESSION_HEALER && kept.other == 0);
}

static void a_draft_outlasts_a_battle_and_a_stray_cancel(void **state) {
    table *t = creating(state);
    type(t, "kz");
    assert_true(menus_take_text(&t->menus));
    push(t, (press){.edit = EDIT_TYPE, .typed = " *時子* "});
    type(t, "zkl");
    t->view.mode = MODE_BATTLE;
    follow(t);
    assert_int_equal(t->menus.front, MENUS_NONE);
    t->view.mode = MODE_FIELD;
    follow(t);
    task_message kept = task_of(type(t, "sskz"), TASK_SHAPE);
    assert_true(kept.what == PROFESSION_HEALER && kept.other == 0);
    assert_string_equal(kept.name, "*時子*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(buying_stops_at_the_purse_and_at_a_full_stack),
        AT_TABLE(selling_asks_the_appraised_price_and_nothing_goes_for_free),
        AT_TABLE(hammering_confirm_never_steals),
        AT_TABLE(a_failed_theft_is_told_although_the_shop_has_shut),
        AT_TABLE(new_gear_is_offered_to_those_who_can_wear_it),
        AT_TABLE(leaving_shuts_the_shop_at_once_and_it_opens_again_next_time),
        AT_TABLE(a_lesson_is_priced_by_what_was_learnt_before),
        AT_TABLE(one_confirm_keeps_a_new_games_hero_as_it_is),
        AT_TABLE(only_its_shaper_reaches_a_heros_creation),
        AT_TABLE(a_roll_is_kept_only_once_it_has_been_seen),
        AT_TABLE(a_roll_that_a_restarted_server_has_forgotten_does_not_spoil_the_draft),
        AT_TABLE(a_draft_outlasts_a_battle_and_a_stray_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
