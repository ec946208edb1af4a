// battle_menu_test.c: choosing commands in a fight of three heroes against three foes.
#include "client/ui/battle_menu.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

enum { AUBIN = RECORD_FIRST_ACTOR, MAELYS, FURET, NEAR_FOE = RECORD_FIRST_EXTRA, HIGH_FOE, LOW_FOE };
enum { SLASH, WHIRL, UNLEARNT, HEAL, TECHS };
enum { TONIC, LETTER, FEATHER, ITEMS };

typedef struct {
    view view;
    client_state state;
    move_entry techs[TECHS], items[ITEMS];
    battle_menu menu;
} fight;

static void follow(fight *f) { battle_menu_follow(&f->menu, &f->view, &f->state); }

static int start_fight(void **state) {
    fight *f = *state = memory_alloc(1, sizeof *f);
    *f = (fight){
        .view = {.mode = MODE_BATTLE,
                 .actor_count = 6,
                 .actors = {{AUBIN, {100, 200}},
                            {MAELYS, {50, 100}},
                            {FURET, {50, 300}},
                            {NEAR_FOE, {400, 200}, .flags = ACTOR_IS_FOE},
                            {HIGH_FOE, {500, 100}, .flags = ACTOR_IS_FOE},
                            {LOW_FOE, {500, 300}, .flags = ACTOR_IS_FOE}}},
        .state = {.techs = f->techs,
                  .tech_count = TECHS,
                  .items = f->items,
                  .item_count = ITEMS,
                  .bag = {3, {{TONIC, 2}, {LETTER, 1}, {FEATHER, 1}}}},
        .techs = {[SLASH] = {.aim = AIM_FOE, .mp = 9},
                  [WHIRL] = {.aim = AIM_ALL_FOES, .mp = 4, .slot = 1},
                  [UNLEARNT] = {.aim = AIM_FOE, .slot = 2},
                  [HEAL] = {.aim = AIM_ALLY, .hero = 1}},
        .items = {[TONIC] = {.aim = AIM_ALLY}, [FEATHER] = {.aim = AIM_FALLEN_ALLY}},
    };
    for (int i = 0; i < f->view.actor_count; i++) f->view.actors[i].flags |= ACTOR_IS_FIGHTING;
    for (int i = 0; i < 3; i++)
        f->view.seats[i] = (seat_view){true, AUBIN + i, i, .hp = 100, .hp_max = 100, .mp = 5, .techs = 3};
    f->view.seats[0].awaits_me = true;
    follow(f);
    return 0;
}

static int end_fight(void **state) {
    free(*state);
    return 0;
}

// One press for each letter: up, down, left, right, confirm (z) and cancel (s). Returns the last reaction.
static battle_reaction push(fight *f, const char *keys) {
    static const action meaning[] = {['u'] = ACTION_UP,    ['d'] = ACTION_DOWN,    ['l'] = ACTION_LEFT,
                                     ['r'] = ACTION_RIGHT, ['z'] = ACTION_CONFIRM, ['s'] = ACTION_CANCEL};
    battle_reaction last = {0};
    for (; *keys; keys++)
        last = battle_menu_press(&f->menu, &f->view, &f->state, &(press){action_bit(meaning[(int)*keys])});
    return last;
}

static void two_confirms_attack_the_nearest_foe(void **state) {
    fight *f = *state;
    assert_true(push(f, "zz").ordered);
    assert_int_equal(f->menu.verb, VERB_ATTACK);
    assert_int_equal(f->menu.target, NEAR_FOE);
    assert_false(push(f, "zz").ordered);
}

static void up_and_down_reach_every_verb_and_sideways_changes_column(void **state) {
    fight *f = *state;
    for (int i = 1; i <= (VERB_FLEE + 1); i++) {
        push(f, "d");
        assert_int_equal(f->menu.verb, i % (VERB_FLEE + 1));
    }
    assert_true(push(f, "rz").ordered);
    assert_int_equal(f->menu.verb, VERB_GUARD);
}

static void any_one_direction_goes_round_all_the_foes(void **state) {
    fight *f = *state;
    push(f, "z");
    for (const char *const *key = (const char *[]){"u", "d", "l", "r", NULL}; *key; key++) {
        int seen = 0;
        for (int i = 0; i < 3; i++) {
            push(f, *key);
            seen |= 1 << (f->menu.target - NEAR_FOE);
        }
        assert_int_equal(seen, 7);
    }
    push(f, "u");
    assert_int_equal(f->menu.target, HIGH_FOE);
}

static void lists_hold_only_what_this_hero_can_use_in_battle(void **state) {
    fight *f = *state;
    battle_option options[MAX_OPTIONS];
    assert_int_equal(battle_menu_options(&f->menu, VERB_TECH, &f->view, &f->state, options), 2);
    assert_int_equal(options[1].what, WHIRL);
    assert_int_equal(battle_menu_options(&f->menu, VERB_ITEM, &f->view, &f->state, options), 2);
    assert_int_equal(options[1].what, FEATHER);
}

static void a_tech_that_costs_too_much_is_refused(void **state) {
    fight *f = *state;
    assert_int_equal(push(f, "dzz").sound, SOUND_REFUSE);
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
}

static void a_tech_for_all_foes_points_at_every_one(void **state) {
    fight *f = *state;
    push(f, "dzdz");
    for (const actor_view *a = f->view.actors; a < f->view.actors + f->view.actor_count; a++)
        assert_int_equal(battle_menu_points_at(&f->menu, &f->state, a), a->id >= NEAR_FOE);
    assert_true(push(f, "z").ordered);
    assert_int_equal(f->menu.what, WHIRL);
}

static void a_tonic_goes_first_to_whoever_is_worst_off(void **state) {
    fight *f = *state;
    f->view.seats[2].hp = 30;
    assert_true(push(f, "ddzzz").ordered);
    assert_int_equal(f->menu.what, TONIC);
    assert_int_equal(f->menu.target, FURET);
}

static void an_item_with_nobody_to_aim_at_is_refused(void **state) {
    assert_int_equal(push(*state, "ddzdz").sound, SOUND_REFUSE);
}

static void cancel_goes_back_one_step_at_a_time(void **state) {
    fight *f = *state;
    push(f, "dzdzs");
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
    assert_int_equal(f->menu.what, WHIRL);
    push(f, "s");
    assert_int_equal(f->menu.step, CHOOSING_VERB);
    assert_int_equal(f->menu.verb, VERB_TECH);
}

static void the_pointer_leaves_a_foe_that_falls(void **state) {
    fight *f = *state;
    push(f, "z");
    f->view.actors[3].flags |= ACTOR_IS_FALLEN;
    follow(f);
    assert_int_equal(f->menu.target, HIGH_FOE);
}

static void an_item_that_a_friend_used_up_cannot_be_ordered(void **state) {
    fight *f = *state;
    push(f, "ddzz");
    f->state.bag.stacks[0].count = 0;
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
    assert_int_equal(f->menu.what, FEATHER);
}

static void several_heroes_are_commanded_in_turn(void **state) {
    fight *f = *state;
    f->view.seats[2].awaits_me = true;
    push(f, "s");
    assert_int_equal(f->menu.seat, 2);
    assert_true(push(f, "zz").ordered);
    f->view.seats[2].awaits_me = false;
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_VERB);
    assert_int_equal(f->menu.seat, 0);
}

static void the_menu_shuts_when_its_hero_stops_waiting(void **state) {
    fight *f = *state;
    push(f, "z");
    f->view.seats[0].awaits_me = false;
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_NOTHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(two_confirms_attack_the_nearest_foe, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(up_and_down_reach_every_verb_and_sideways_changes_column, start_fight,
                                        end_fight),
        cmocka_unit_test_setup_teardown(any_one_direction_goes_round_all_the_foes, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(lists_hold_only_what_this_hero_can_use_in_battle, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(a_tech_that_costs_too_much_is_refused, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(a_tech_for_all_foes_points_at_every_one, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(a_tonic_goes_first_to_whoever_is_worst_off, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(an_item_with_nobody_to_aim_at_is_refused, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(cancel_goes_back_one_step_at_a_time, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(the_pointer_leaves_a_foe_that_falls, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(an_item_that_a_friend_used_up_cannot_be_ordered, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(several_heroes_are_commanded_in_turn, start_fight, end_fight),
        cmocka_unit_test_setup_teardown(the_menu_shuts_when_its_hero_stops_waiting, start_fight, end_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
