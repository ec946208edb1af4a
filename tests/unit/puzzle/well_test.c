// well_test.c: steering, timing, garbage and looks of one well.
#include "shared/puzzle/looks.h"
#include "shared/puzzle/packing.h"
#include "tests/unit/puzzle/boards.h"

typedef struct {
    well well;
    deal deal;
    well_events seen; // Summed.
} game;

static game game_on(const char *written, int pivot, int partner) {
    game g = {.well = well_begin(1, 0), .deal = deal_of(pivot, partner)};
    g.well.drops = board_of(written);
    return g;
}

static void hold(game *g, int buttons, int steps) {
    for (int i = 0; i < steps; i++) {
        well_events events = well_step(&g->well, &g->deal, buttons);
        for (int kind = 0; kind < WELL_EVENT_KINDS; kind++) g->seen.amount[kind] += events.amount[kind];
    }
}

static void tap(game *g, int buttons) {
    hold(g, buttons, 1);
    hold(g, 0, 1);
}

// Until the next pair enters, or the well is out.
static void drop_pair_down(game *g) {
    int32_t index = g->well.pair_index;
    while (g->well.pair_index == index && g->well.phase != WELL_OUT) hold(g, WELL_DOWN, 1);
}

static void send_garbage(game *g, int32_t count) {
    well_threaten(&g->well, 1, count);
    well_release(&g->well, 1);
}

TEST(a_held_direction_moves_at_once_then_after_eight_steps_then_every_two) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    const int columns[] = {3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5};
    for (int i = 0; i < 13; i++) {
        hold(&g, WELL_RIGHT, 1);
        assert_int_equal(g.well.pair.column, columns[i]);
    }
    assert_int_equal(g.seen.amount[WELL_MOVED], 3);
}

TEST(buttons_that_contradict_each_other_do_nothing_and_a_held_turn_turns_once) {
    game g = game_on("", DROP_RED, DROP_GREEN);

    hold(&g, WELL_LEFT | WELL_RIGHT | WELL_TURN_LEFT | WELL_TURN_RIGHT, 20);
    assert_int_equal(g.seen.amount[WELL_MOVED] + g.seen.amount[WELL_TURNED], 0);

    hold(&g, 0, 1);
    hold(&g, WELL_TURN_LEFT, 20);
    assert_int_equal(g.well.pair.side, PARTNER_LEFT);
}

TEST(a_pair_falls_a_row_in_sixteen_steps_and_hurrying_earns_a_point_a_row) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    int32_t height = g.well.pair.height;

    hold(&g, 0, 16);
    assert_int_equal(g.well.pair.height, height - ROW_UNITS);
    drop_pair_down(&g);

    assert_board(&g.well.drops, "..G...\n..R...");
    assert_int_equal(g.well.score, 10);
}

TEST(a_turn_into_a_wall_kicks_the_pair_aside) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    hold(&g, WELL_RIGHT, 20);

    tap(&g, WELL_TURN_RIGHT);

    assert_int_equal(g.well.pair.side, PARTNER_RIGHT);
    assert_int_equal(g.well.pair.column, 4);
}

TEST(a_turn_into_the_floor_kicks_the_pair_up_but_not_for_ever) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    tap(&g, WELL_TURN_RIGHT);
    while (g.well.pair.height > 0) hold(&g, 0, 1);

    hold(&g, WELL_TURN_RIGHT, 1);
    assert_int_equal(g.well.pair.side, PARTNER_BELOW);
    assert_int_equal(g.well.pair.height, ROW_UNITS);

    for (int i = 0; i < 100; i++) hold(&g, i % 4 ? WELL_TURN_RIGHT * (i % 2) : WELL_TURN_LEFT, 1);
    assert_int_equal(g.seen.amount[WELL_LANDED], 1);
}

static game in_a_shaft(void) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    fill_column(&g.well.drops, 1, 12);
    fill_column(&g.well.drops, 3, 12);
    return g;
}

TEST(in_a_shaft_a_second_press_within_twenty_steps_swaps_the_two) {
    game g = in_a_shaft();
    tap(&g, WELL_TURN_RIGHT);
    assert_int_equal(g.well.pair.side, PARTNER_ABOVE);
    hold(&g, 0, 18);
    int32_t height = g.well.pair.height;

    hold(&g, WELL_TURN_RIGHT, 1);

    assert_int_equal(g.well.pair.side, PARTNER_BELOW);
    assert_int_equal(g.well.pair.height, height + ROW_UNITS - 1);

    game late = in_a_shaft();
    tap(&late, WELL_TURN_RIGHT);
    hold(&late, 0, 19);
    hold(&late, WELL_TURN_RIGHT, 1);
    assert_int_equal(late.well.pair.side, PARTNER_ABOVE);
}

// In a pit one drop deep, a quick turn lifts the pivot clear, and the pair can be stood up again before it rests.
TEST(quick_turns_cannot_keep_a_pair_in_the_air_for_ever) {
    game g = game_on(".O.O..", DROP_RED, DROP_GREEN);

    while (g.well.step < 60 * 60 && !g.seen.amount[WELL_LANDED]) {
        if (g.well.pair.height < ROW_UNITS || g.well.pair.side != PARTNER_ABOVE)
            tap(&g, WELL_TURN_RIGHT);
        else
            hold(&g, 0, 1);
    }

    assert_int_equal(g.seen.amount[WELL_LANDED], 1);
}

TEST(the_pivot_stays_below_the_fourteenth_row_and_a_partner_left_there_is_lost) {
    board b = {0};
    fill_column(&b, 0, 12);
    falling_pair p = {.column = 0, .height = 12 * ROW_UNITS, .side = PARTNER_RIGHT};
    assert_false(pair_turn(&p, &b, 1));
    assert_true(pair_turn(&p, &b, -1));

    game g = game_on("", DROP_RED, DROP_GREEN);
    g.well.drops = b;
    g.well.pair = p;
    drop_pair_down(&g);

    assert_int_equal(g.well.drops.at[0][12], DROP_RED);
    assert_int_equal(count_of(&g.well.drops, DROP_GREEN), 0);
    assert_int_equal(g.well.phase, WELL_STEERING);
}

TEST(the_halves_of_a_pair_fall_apart_and_join_their_neighbours_once_at_rest) {
    game g = game_on("..B...\n..B...\n..B.G.", DROP_RED, DROP_GREEN);
    tap(&g, WELL_TURN_RIGHT);
    while (g.well.phase == WELL_STEERING) hold(&g, WELL_DOWN, 1);

    assert_int_equal(well_look(&g.well, 3, 0).lift, 3 * ROW_UNITS);
    assert_int_equal(well_look(&g.well, 2, 3).bounce, 1);
    assert_int_equal(well_look(&g.well, 4, 0).joins, 0);
    drop_pair_down(&g);

    assert_board(&g.well.drops, "..R...\n..B...\n..B...\n..BGG.");
    assert_int_equal(well_look(&g.well, 4, 0).joins, JOIN_WEST);
    assert_int_equal(well_look(&g.well, 3, 0).joins, JOIN_EAST);
    assert_int_equal(well_look(&g.well, 2, 0).joins, JOIN_NORTH);
    assert_int_equal(well_look(&g.well, 2, 2).joins, JOIN_SOUTH);
}

TEST(a_chain_sends_a_garbage_for_seventy_points_and_keeps_the_rest) {
    game g = game_on(TWO_STEPS, DROP_RED, DROP_RED);

    drop_pair_down(&g);

    assert_int_equal(g.seen.amount[WELL_CHAIN_ENDED], 2);
    assert_int_equal(g.well.score, 360 + 11);
    assert_int_equal(g.seen.amount[WELL_ATTACKED], 371 / 70);
    assert_int_equal(g.well.pool, 371 % 70);
    assert_false(g.well.has_all_clear);
}

TEST(a_chain_cancels_waiting_garbage_first_and_what_is_left_still_falls) {
    game wins = game_on(TWO_STEPS, DROP_RED, DROP_RED);
    well_threaten(&wins.well, 1, 2);
    game loses = game_on(TWO_STEPS, DROP_RED, DROP_RED);
    send_garbage(&loses, 9);

    drop_pair_down(&wins);
    drop_pair_down(&loses);

    assert_int_equal(wins.seen.amount[WELL_OFFSET], 2);
    assert_int_equal(wins.seen.amount[WELL_ATTACKED], 3);
    assert_int_equal(well_waiting_garbage(&wins.well), 0);
    assert_int_equal(loses.seen.amount[WELL_ATTACKED], 0);
    assert_int_equal(count_of(&loses.well.drops, DROP_GARBAGE), 4);
}

TEST(garbage_waits_for_its_chain_to_end_and_then_thirty_steps) {
    game g = game_on("", DROP_RED, DROP_GREEN);
    well_threaten(&g.well, 3, 6);
    drop_pair_down(&g);
    assert_int_equal(g.seen.amount[WELL_GARBAGE_FELL], 0);

    well_release(&g.well, 3);
    hold(&g, 0, GARBAGE_DELAY_STEPS - 1);
    assert_int_equal(g.well.tray.ready, 0);
    hold(&g, 0, 1);
    assert_int_equal(g.well.tray.ready, 6);
}

TEST(thirty_garbage_fall_at_most_and_the_odd_ones_in_distinct_columns) {
    int times_chosen[BOARD_COLUMNS] = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        game g = game_on("", DROP_RED, DROP_GREEN);
        g.well = well_begin(seed, 0);
        send_garbage(&g, 34);
        drop_pair_down(&g);
        assert_int_equal(count_of(&g.well.drops, DROP_GARBAGE), 30);

        g.well.drops = (board){0};
        drop_pair_down(&g);
        assert_int_equal(count_of(&g.well.drops, DROP_GARBAGE), 4);
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            int fell = board_height(&g.well.drops, column) - (column == BOARD_ENTRY_COLUMN ? 2 : 0);
            assert_in_range(fell, 0, 1);
            times_chosen[column] += fell;
        }
    }
    for (int column = 0; column < BOARD_COLUMNS; column++) assert_in_range(times_chosen[column], 28, 52);
}

TEST(an_all_clear_adds_thirty_garbage_to_the_next_chain_only) {
    game g = game_on(ALL_CLEAR, DROP_RED, DROP_RED);
    drop_pair_down(&g);
    assert_int_equal(g.seen.amount[WELL_ALL_CLEAR], 1);
    assert_int_equal(g.seen.amount[WELL_ATTACKED], 0);

    g.well.drops = board_of("RR...B");
    drop_pair_down(&g);

    assert_int_equal(g.seen.amount[WELL_ATTACKED], 30 + 2 * (40 + 11) / 70);
    assert_false(g.well.has_all_clear);
}

TEST(margin_time_makes_garbage_ever_cheaper) {
    const int32_t rates[] = {70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1};
    for (int i = 0; i < 12; i++) {
        assert_int_equal(well_points_per_garbage((96 + 16 * i) * 60 - 1), rates[i]);
        assert_int_equal(well_points_per_garbage((96 + 16 * i) * 60), rates[i + 1]);
    }
    game g = game_on(TWO_STEPS, DROP_RED, DROP_RED);
    g.well.step = 112 * 60;
    drop_pair_down(&g);
    assert_int_equal(g.seen.amount[WELL_ATTACKED], 371 / 35);
}

TEST(only_the_entry_cell_puts_a_well_out_and_a_pop_can_still_clear_it) {
    game g = game_on("", DROP_RED, DROP_RED);
    fill_column(&g.well.drops, 0, BOARD_ROWS);
    fill_column(&g.well.drops, 2, 8);
    drop_pair_down(&g);
    drop_pair_down(&g);
    assert_int_equal(g.well.phase, WELL_STEERING);

    fill_column(&g.well.drops, 2, 10);
    drop_pair_down(&g);

    assert_int_equal(g.seen.amount[WELL_ELIMINATED], 1);
    well out = g.well;
    hold(&g, WELL_LEFT, 10);
    assert_true(well_equal(&out, &g.well));
}

TEST(the_tray_shows_the_largest_icons_first) {
    int kinds[TRAY_ICONS];
    assert_int_equal(tray_icons(0, kinds), 0);
    assert_int_equal(tray_icons(720 + 360 + 180 + 30 + 6 + 5, kinds), 6);
    assert_memory_equal(kinds, ((int[]){5, 4, 3, 2, 1, 0}), sizeof kinds);
}

TEST(whatever_is_pressed_a_well_survives_packing_and_plays_on_the_same) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        dice chance = {seed};
        game g = {.well = well_begin(seed, 2), .deal = deal_shuffled(seed, DEAL_MIN_COLOURS)};
        while (g.well.phase != WELL_OUT) {
            if (dice_below(&chance, 150) == 0) send_garbage(&g, dice_between(&chance, 1, 8));
            int32_t numbers[WELL_NUMBERS];
            well_pack(&g.well, numbers);
            game copy = {.deal = g.deal};
            assert_true(well_unpack(numbers, &copy.well));
            int buttons = dice_below(&chance, WELL_BUTTONS + 1);
            int steps = dice_between(&chance, 1, 9);
            hold(&g, buttons, steps);
            hold(&copy, buttons, steps);
            assert_true(well_equal(&g.well, &copy.well));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_direction_moves_at_once_then_after_eight_steps_then_every_two),
        cmocka_unit_test(buttons_that_contradict_each_other_do_nothing_and_a_held_turn_turns_once),
        cmocka_unit_test(a_pair_falls_a_row_in_sixteen_steps_and_hurrying_earns_a_point_a_row),
        cmocka_unit_test(a_turn_into_a_wall_kicks_the_pair_aside),
        cmocka_unit_test(a_turn_into_the_floor_kicks_the_pair_up_but_not_for_ever),
        cmocka_unit_test(in_a_shaft_a_second_press_within_twenty_steps_swaps_the_two),
        cmocka_unit_test(quick_turns_cannot_keep_a_pair_in_the_air_for_ever),
        cmocka_unit_test(the_pivot_stays_below_the_fourteenth_row_and_a_partner_left_there_is_lost),
        cmocka_unit_test(the_halves_of_a_pair_fall_apart_and_join_their_neighbours_once_at_rest),
        cmocka_unit_test(a_chain_sends_a_garbage_for_seventy_points_and_keeps_the_rest),
        cmocka_unit_test(a_chain_cancels_waiting_garbage_first_and_what_is_left_still_falls),
        cmocka_unit_test(garbage_waits_for_its_chain_to_end_and_then_thirty_steps),
        cmocka_unit_test(thirty_garbage_fall_at_most_and_the_odd_ones_in_distinct_columns),
        cmocka_unit_test(an_all_clear_adds_thirty_garbage_to_the_next_chain_only),
        cmocka_unit_test(margin_time_makes_garbage_ever_cheaper),
        cmocka_unit_test(only_the_entry_cell_puts_a_well_out_and_a_pop_can_still_clear_it),
        cmocka_unit_test(the_tray_shows_the_largest_icons_first),
        cmocka_unit_test(whatever_is_pressed_a_well_survives_packing_and_plays_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
