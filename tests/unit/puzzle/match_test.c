// match_test.c: attacks, the clock and the verdict; and how well the computer plays.
#include "shared/puzzle/packing.h"
#include "tests/puzzle/duel.h"
#include "tests/unit/puzzle/boards.h"

static void begin(match *m, int players) {
    bool plays[MATCH_SEATS] = {0};
    for (int i = 0; i < players; i++) plays[i] = true;
    match_begin(m, 7, DEAL_USUAL_COLOURS, plays);
    m->clock = 0;
}

static void tick(match *m) {
    match_forget_moves(m);
    match_tick(m);
}

static void tick_holding(match *m, int seat, int buttons) {
    tick(m);
    for (int32_t step = m->sides[seat].well.step; step < m->clock; step++) match_press(m, seat, step, buttons);
}

TEST(an_attack_reaches_every_opponent_scaled_by_how_many_are_still_in) {
    const int32_t expected[MATCH_SEATS + 1] = {[2] = 35, [3] = 26, [5] = 17, [8] = 11};
    for (int players = 2; players <= MATCH_SEATS; players++) {
        if (!expected[players]) continue;
        match m;
        begin(&m, players);
        m.deal = deal_of(DROP_RED, DROP_RED);
        well *attacker = &m.sides[0].well;
        attacker->drops = board_of(TWO_STEPS);
        attacker->has_all_clear = true;

        while (attacker->chain < 2) tick_holding(&m, 0, WELL_DOWN);
        for (int seat = 1; seat < players; seat++)
            assert_int_equal(m.sides[seat].well.tray.looming[0], expected[players]);
        while (attacker->chain > 0) tick_holding(&m, 0, WELL_DOWN);

        assert_int_equal(m.sides[1].well.tray.looming[0], 0);
        assert_int_equal(well_waiting_garbage(&m.sides[1].well), expected[players]);
        assert_int_equal(well_waiting_garbage(attacker), 0);
    }
}

TEST(presses_that_are_past_or_too_far_ahead_are_ignored) {
    match m;
    begin(&m, 2);
    const well *w = &m.sides[0].well;

    for (int32_t step = 0; step < 1000; step++) match_press(&m, 0, step, WELL_DOWN);
    assert_int_equal(w->step, MATCH_SLACK_STEPS);

    well before = *w;
    match_press(&m, 0, 3, WELL_LEFT);
    match_press(&m, 5, 0, WELL_LEFT);
    assert_true(well_equal(w, &before));
    assert_int_equal(m.sides[5].well.step, 0);
}

TEST(a_silent_well_keeps_falling_thirty_steps_behind_the_clock) {
    match m;
    begin(&m, 2);

    for (int i = 0; i < 100; i++) tick(&m);

    assert_int_equal(m.sides[0].well.step, m.clock - MATCH_SLACK_STEPS);
    assert_int_equal(m.sides[0].well.pair_index, 1);
}

TEST(wells_that_go_out_on_the_same_step_draw) {
    match m;
    begin(&m, 3);
    m.deal = deal_of(DROP_RED, DROP_GREEN);

    while (!m.is_over) tick(&m);

    assert_int_equal(m.winner, MATCH_DRAWN);
}

TEST(a_well_that_only_lags_behind_does_not_win_by_it) {
    match m;
    begin(&m, 2);
    m.deal = deal_of(DROP_RED, DROP_GREEN);
    fill_column(&m.sides[0].well.drops, BOARD_ENTRY_COLUMN, 10);
    fill_column(&m.sides[1].well.drops, BOARD_ENTRY_COLUMN, 11);

    while (match_is_in(&m, 0)) tick_holding(&m, 0, 0);
    assert_true(match_is_in(&m, 1) && !m.is_over);
    while (!m.is_over) tick(&m);

    assert_int_equal(m.winner, 0);
}

TEST(a_match_is_awarded_on_points_only_once_those_still_in_have_outlived_the_rest) {
    match m;
    begin(&m, 3);
    m.deal = deal_of(DROP_RED, DROP_GREEN);
    m.sides[2].well.score = 40;
    while (match_is_in(&m, 0)) tick_holding(&m, 0, WELL_DOWN);

    match_award_on_points(&m);
    assert_false(m.is_over);
    while (m.sides[2].well.step < m.sides[0].well.step) tick(&m);
    match_award_on_points(&m);

    assert_true(m.is_over);
    assert_int_equal(m.winner, 2);
}

TEST(a_wells_moves_played_elsewhere_give_the_same_well) {
    duel d;
    duel_begin(&d, 3, COMPUTER_STEADY, COMPUTER_STEADY);
    well copy = well_begin(3, 1);
    int garbage = 0;
    while (!d.match.is_over) {
        duel_tick(&d);
        for (int i = 0; i < d.match.sides[1].move_count; i++) {
            well_move next;
            assert_true(move_unpack(d.match.sides[1].moves[i], &next));
            do garbage += move_play(&next, &copy, &d.match.deal).amount[WELL_GARBAGE_FELL];
            while (next.amount > 0);
        }
        assert_true(well_equal(&copy, &d.match.sides[1].well));
    }
    assert_true(garbage > 0);
}

typedef struct {
    int wins, long_chains;
} record_of_first;

static record_of_first play_duels(computer_strength first, computer_strength second, int count) {
    record_of_first r = {0};
    for (int seed = 1; seed <= count; seed++) {
        duel d;
        for (duel_begin(&d, seed, first, second); !d.match.is_over;) {
            int64_t judged = d.players[0].boards_judged;
            duel_tick(&d);
            assert_in_range(d.players[0].boards_judged - judged, 0, STEPS_PER_TICK * COMPUTER_BOARDS_PER_STEP);
        }
        r.wins += d.match.winner == 0;
        r.long_chains += d.match.sides[0].well.best_chain >= 5;
    }
    return r;
}

TEST(the_fierce_computer_regularly_builds_chains_of_five_within_its_budget) {
    assert_in_range(play_duels(COMPUTER_FIERCE, COMPUTER_GENTLE, 10).long_chains, 9, 10);
}

TEST(each_computer_mostly_beats_the_one_below_it) {
    assert_in_range(play_duels(COMPUTER_FIERCE, COMPUTER_STEADY, 10).wins, 7, 10);
    assert_in_range(play_duels(COMPUTER_STEADY, COMPUTER_GENTLE, 10).wins, 7, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_reaches_every_opponent_scaled_by_how_many_are_still_in),
        cmocka_unit_test(presses_that_are_past_or_too_far_ahead_are_ignored),
        cmocka_unit_test(a_silent_well_keeps_falling_thirty_steps_behind_the_clock),
        cmocka_unit_test(wells_that_go_out_on_the_same_step_draw),
        cmocka_unit_test(a_well_that_only_lags_behind_does_not_win_by_it),
        cmocka_unit_test(a_match_is_awarded_on_points_only_once_those_still_in_have_outlived_the_rest),
        cmocka_unit_test(a_wells_moves_played_elsewhere_give_the_same_well),
        cmocka_unit_test(the_fierce_computer_regularly_builds_chains_of_five_within_its_budget),
        cmocka_unit_test(each_computer_mostly_beats_the_one_below_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
