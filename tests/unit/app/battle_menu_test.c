// battle_menu_test.c: choosing commands in a fight of three heroes against three foes.
#include "client/ui/battle_menu.h"
#include "client/ui/battle_proposal.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

enum { AUBIN = RECORD_FIRST_ACTOR, MAELYS, FURET, NEAR_FOE = RECORD_FIRST_EXTRA, HIGH_FOE, LOW_FOE };
enum { SLASH, WHIRL, UNLEARNT, HEAL, TECHS };
enum { TONIC, LETTER, FEATHER, VENOM, ITEMS };
enum { DUET, UNKNOWN_DUET, COMBOS };

typedef struct {
    view view;
    client_state state;
    move_entry techs[TECHS], items[ITEMS], combos[COMBOS];
    battle_menu menu;
    command_message sent;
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
                  .combos = f->combos,
                  .combo_count = COMBOS,
                  .bag = {4, {{TONIC, 2}, {LETTER, 1}, {FEATHER, 1}, {VENOM, 1}}}},
        .techs = {[SLASH] = {.aim = AIM_FOE, .mp = 9},
                  [WHIRL] = {.aim = AIM_ALL_FOES, .mp = 4, .slot = 1},
                  [UNLEARNT] = {.aim = AIM_FOE, .slot = 2},
                  [HEAL] = {.aim = AIM_ALLY, .hero = 1}},
        .items = {[TONIC] = {.aim = AIM_ALLY}, [FEATHER] = {.aim = AIM_FALLEN_ALLY}, [VENOM] = {.aim = AIM_FOE}},
        .combos = {[DUET] = {.aim = AIM_FOE, .techs = {WHIRL, HEAL}, .tech_count = 2},
                   [UNKNOWN_DUET] = {.aim = AIM_FOE, .techs = {UNLEARNT, HEAL}, .tech_count = 2}},
    };
    for (int i = 0; i < f->view.actor_count; i++) f->view.actors[i].flags |= ACTOR_IS_FIGHTING;
    for (int i = 0; i < 3; i++)
        f->view.seats[i] = (seat_view){true, AUBIN + i, i, .hp = 100, .hp_max = 100, .mp = 5, .techs = 3};
    f->view.seats[0].awaits_me = f->view.seats[0].is_mine = true;
    f->view.seats[0].state = TURN_READY;
    follow(f);
    return 0;
}

static int end_fight(void **state) {
    free(*state);
    return 0;
}

// One press for each letter: up, down, left, right, confirm (z), cancel (s) and menu (a). Returns the last reaction.
static battle_reaction push(fight *f, const char *keys) {
    static const action meaning[] = {
        ['u'] = ACTION_UP,      ['d'] = ACTION_DOWN,   ['l'] = ACTION_LEFT, ['r'] = ACTION_RIGHT,
        ['z'] = ACTION_CONFIRM, ['s'] = ACTION_CANCEL, ['a'] = ACTION_MENU};
    battle_reaction last = {0};
    for (; *keys; keys++)
        last = battle_menu_press(&f->menu, &f->view, &f->state, &(press){action_bit(meaning[(int)*keys])});
    f->sent = last.order;
    return last;
}

// One bit for each actor: in octal, a digit for the foes and then one for the heroes.
static int touched(const fight *f) {
    aiming aimed = battle_menu_aiming(&f->menu, &f->view, &f->state);
    int bits = 0;
    for (int i = 0; i < f->view.actor_count; i++) bits |= aiming_touches(&aimed, &f->view, &f->view.actors[i]) << i;
    return bits;
}

static void propose(fight *f, int proposer, int32_t asked, int32_t agreed) {
    f->view.seats[proposer].proposal = (proposal_view){true, DUET, NEAR_FOE, asked, agreed, 5000};
    follow(f);
}

static void assert_sent(const fight *f, int seat, verb which, int32_t what) {
    assert_int_equal(f->sent.seat, seat);
    assert_int_equal(f->sent.verb, which);
    assert_int_equal(f->sent.what, what);
}

static void two_confirms_attack_the_nearest_foe(void **state) {
    fight *f = *state;
    assert_true(push(f, "zz").ordered);
    assert_int_equal(f->sent.verb, VERB_ATTACK);
    assert_int_equal(f->sent.target, NEAR_FOE);
    assert_false(push(f, "zz").ordered);
}

static void up_and_down_reach_every_verb_and_sideways_changes_column(void **state) {
    fight *f = *state;
    const verb below[] = {VERB_TECH, VERB_ITEM, VERB_COMBO, VERB_GUARD, VERB_FLEE, VERB_ATTACK};
    for (int i = 0; i < COUNT_OF(below); i++) {
        push(f, "d");
        assert_int_equal(f->menu.verb, below[i]);
    }
    push(f, "u");
    assert_int_equal(f->menu.verb, VERB_FLEE);
    push(f, "l");
    assert_int_equal(f->menu.verb, VERB_ITEM);
    assert_true(push(f, "urz").ordered);
    assert_int_equal(f->sent.verb, VERB_GUARD);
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
    battle_options techs = battle_options_of(0, VERB_TECH, &f->view, &f->state);
    assert_int_equal(techs.count, 2);
    assert_int_equal(techs.all[1].what, WHIRL);
    battle_options items = battle_options_of(0, VERB_ITEM, &f->view, &f->state);
    assert_int_equal(items.count, 3);
    assert_int_equal(items.all[1].what, FEATHER);
    battle_options combos = battle_options_of(0, VERB_COMBO, &f->view, &f->state);
    assert_int_equal(combos.count, 1);
    assert_int_equal(combos.all[0].partners, 1 << 1);
    assert_int_equal(combos.all[0].figure, 4);
    assert_int_equal(battle_options_of(2, VERB_COMBO, &f->view, &f->state).count, 0);
}

static void a_tech_that_costs_too_much_is_refused(void **state) {
    fight *f = *state;
    assert_int_equal(push(f, "dzz").sound, SOUND_REFUSE);
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
}

static void a_tech_for_all_foes_points_at_every_one(void **state) {
    fight *f = *state;
    push(f, "dzdz");
    assert_int_equal(touched(f), 070);
    assert_true(push(f, "z").ordered);
    assert_int_equal(f->sent.what, WHIRL);
}

static void a_tonic_goes_first_to_whoever_is_worst_off(void **state) {
    fight *f = *state;
    f->view.seats[2].hp = 30;
    assert_true(push(f, "ddzzz").ordered);
    assert_int_equal(f->sent.what, TONIC);
    assert_int_equal(f->sent.target, FURET);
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

static void a_poison_is_aimed_at_a_foe(void **state) {
    fight *f = *state;
    assert_true(push(f, "ddzuzz").ordered);
    assert_sent(f, 0, VERB_ITEM, VENOM);
    assert_int_equal(f->sent.target, NEAR_FOE);
}

static void a_list_opens_where_its_hero_last_ordered_from_it(void **state) {
    fight *f = *state;
    push(f, "dzdzz");
    follow(f);
    assert_int_equal(f->menu.verb, VERB_ATTACK);
    push(f, "dz");
    assert_int_equal(f->menu.what, WHIRL);
}

static void a_circle_touches_the_foes_round_its_target_and_no_hero(void **state) {
    fight *f = *state;
    f->techs[SLASH] = (move_entry){.aim = AIM_FOE, .area = {AREA_CIRCLE, 200}};
    push(f, "dz");
    assert_int_equal(touched(f), 0);
    push(f, "z");
    assert_int_equal(touched(f), 070);
    push(f, "u");
    assert_int_equal(touched(f), 030);
    f->techs[SLASH].area.reach = 2000;
    assert_int_equal(touched(f), 070);
}

static void a_line_touches_the_foes_behind_its_target(void **state) {
    fight *f = *state;
    f->techs[SLASH] = (move_entry){.aim = AIM_FOE, .area = {AREA_LINE, 30}};
    f->view.actors[5].at.y = 220;
    push(f, "dzz");
    assert_int_equal(touched(f), 050);
}

static void a_combo_is_refused_until_its_partner_is_ready(void **state) {
    fight *f = *state;
    assert_int_equal(push(f, "rzz").sound, SOUND_REFUSE);
    f->view.seats[1].state = TURN_READY;
    assert_true(push(f, "zz").ordered);
    assert_sent(f, 0, VERB_COMBO, DUET);
}

static void aiming_a_combo_stops_when_its_partner_acts(void **state) {
    fight *f = *state;
    f->view.seats[1].state = TURN_READY;
    push(f, "rzz");
    f->view.seats[1].state = TURN_QUEUED;
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
}

static void the_menu_key_accepts_a_proposal_from_any_step(void **state) {
    fight *f = *state;
    assert_false(push(f, "a").ordered);
    push(f, "dz");
    propose(f, 1, 1 << 0, 1 << 1);
    assert_true(f->menu.is_asked);
    assert_int_equal(f->menu.step, CHOOSING_MOVE);
    assert_true(push(f, "a").ordered);
    assert_sent(f, 0, VERB_ACCEPT, 1);
}

static void confirms_meant_for_the_menu_never_accept_a_proposal(void **state) {
    fight *f = *state;
    push(f, "z");
    propose(f, 1, 1 << 0, 1 << 1);
    assert_true(push(f, "z").ordered);
    assert_sent(f, 0, VERB_ATTACK, 0);
}

static void cancel_leaves_a_submenu_before_it_declines(void **state) {
    fight *f = *state;
    push(f, "z");
    propose(f, 1, 1 << 0, 1 << 1);
    assert_false(push(f, "s").ordered);
    assert_true(battle_menu_takes_cancel(&f->menu, &f->view));
    assert_true(push(f, "s").ordered);
    assert_sent(f, 0, VERB_DECLINE, 1);
}

static void a_proposer_can_only_wait_or_take_it_back(void **state) {
    fight *f = *state;
    f->view.seats[0].awaits_me = false;
    propose(f, 0, 1 << 1, 1 << 0);
    assert_int_equal(f->menu.step, CHOOSING_TO_WAIT);
    assert_false(push(f, "zz").ordered);
    assert_false(push(f, "a").ordered);
    assert_true(push(f, "s").ordered);
    assert_sent(f, 0, VERB_DECLINE, 0);
    f->view.seats[0].proposal = (proposal_view){0};
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_NOTHING);
}

static void a_follower_who_has_agreed_is_offered_no_menu(void **state) {
    fight *f = *state;
    f->view.seats[0].awaits_me = false;
    f->view.seats[2].awaits_me = f->view.seats[2].is_mine = true;
    propose(f, 0, 1 << 1, 1 << 0 | 1 << 2);
    assert_int_equal(f->menu.step, CHOOSING_TO_WAIT);
}

static void a_player_with_two_heroes_in_a_combo_is_asked_once(void **state) {
    fight *f = *state;
    f->view.seats[2].awaits_me = f->view.seats[2].is_mine = true;
    propose(f, 1, 1 << 0 | 1 << 2, 1 << 1);
    assert_true(push(f, "a").ordered);
    f->view.seats[f->sent.seat].awaits_me = false;
    follow(f);
    assert_false(push(f, "a").ordered);
}

static void a_proposal_between_friends_takes_no_key(void **state) {
    fight *f = *state;
    propose(f, 1, 1 << 2, 1 << 1);
    assert_int_equal(proposal_role_of(&f->view).part, PART_ONLOOKER);
    assert_false(push(f, "a").ordered);
    assert_false(push(f, "s").ordered);
    assert_false(battle_menu_takes_cancel(&f->menu, &f->view));
}

static void ones_own_partner_gets_no_menu_unless_the_combo_is_refused(void **state) {
    fight *f = *state;
    f->view.seats[1].state = TURN_READY;
    f->view.seats[1].awaits_me = f->view.seats[1].is_mine = true;
    assert_true(push(f, "rzzz").ordered);
    f->view.seats[0].awaits_me = false;
    follow(f);
    assert_int_equal(f->menu.step, CHOOSING_NOTHING);

    f->view.seats[0].awaits_me = true;
    follow(f);
    push(f, "s");
    assert_int_equal(f->menu.step, CHOOSING_VERB);
    assert_int_equal(f->menu.seat, 1);
}

#define IN_A_FIGHT(test) cmocka_unit_test_setup_teardown(test, start_fight, end_fight)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FIGHT(two_confirms_attack_the_nearest_foe),
        IN_A_FIGHT(up_and_down_reach_every_verb_and_sideways_changes_column),
        IN_A_FIGHT(any_one_direction_goes_round_all_the_foes),
        IN_A_FIGHT(lists_hold_only_what_this_hero_can_use_in_battle),
        IN_A_FIGHT(a_tech_that_costs_too_much_is_refused),
        IN_A_FIGHT(a_tech_for_all_foes_points_at_every_one),
        IN_A_FIGHT(a_tonic_goes_first_to_whoever_is_worst_off),
        IN_A_FIGHT(an_item_with_nobody_to_aim_at_is_refused),
        IN_A_FIGHT(cancel_goes_back_one_step_at_a_time),
        IN_A_FIGHT(the_pointer_leaves_a_foe_that_falls),
        IN_A_FIGHT(an_item_that_a_friend_used_up_cannot_be_ordered),
        IN_A_FIGHT(several_heroes_are_commanded_in_turn),
        IN_A_FIGHT(the_menu_shuts_when_its_hero_stops_waiting),
        IN_A_FIGHT(a_poison_is_aimed_at_a_foe),
        IN_A_FIGHT(a_list_opens_where_its_hero_last_ordered_from_it),
        IN_A_FIGHT(a_circle_touches_the_foes_round_its_target_and_no_hero),
        IN_A_FIGHT(a_line_touches_the_foes_behind_its_target),
        IN_A_FIGHT(a_combo_is_refused_until_its_partner_is_ready),
        IN_A_FIGHT(aiming_a_combo_stops_when_its_partner_acts),
        IN_A_FIGHT(the_menu_key_accepts_a_proposal_from_any_step),
        IN_A_FIGHT(confirms_meant_for_the_menu_never_accept_a_proposal),
        IN_A_FIGHT(cancel_leaves_a_submenu_before_it_declines),
        IN_A_FIGHT(a_proposer_can_only_wait_or_take_it_back),
        IN_A_FIGHT(a_follower_who_has_agreed_is_offered_no_menu),
        IN_A_FIGHT(a_player_with_two_heroes_in_a_combo_is_asked_once),
        IN_A_FIGHT(a_proposal_between_friends_takes_no_key),
        IN_A_FIGHT(ones_own_partner_gets_no_menu_unless_the_combo_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
