// motion_test.c: walking, collision and sliding.
#include "shared/motion/motion.h"

#include "shared/base/dice.h"
#include "tests/support/check.h"

enum { SIDE = 32 };

typedef struct {
    uint8_t bits[SIDE * SIDE / 8];
    ground ground;
} yard;

static const solids nobody = {0};

static void open_yard(yard *y) { *y = (yard){.ground = {SIDE, SIDE, y->bits}}; }

static void wall(yard *y, int column, int row, int width, int height) {
    for (int down = row; down < row + height; down++)
        for (int across = column; across < column + width; across++)
            y->bits[(down * SIDE + across) / 8] |= (uint8_t)(1 << across % 8);
}

static stance walk(const yard *y, const solids *near, int x, int y_pixels, int buttons, int steps) {
    stance s = {{PIXELS(x), PIXELS(y_pixels)}, FACING_DOWN};
    while (steps-- > 0) s = motion_step(&y->ground, near, s, buttons);
    return s;
}

TEST(a_second_covers_90_pixels_walking_150_running_and_no_more_on_a_diagonal) {
    yard y;
    open_yard(&y);
    assert_int_equal(walk(&y, &nobody, 20, 20, BUTTON_RIGHT, 60).at.x, PIXELS(110));
    assert_int_equal(walk(&y, &nobody, 20, 20, BUTTON_DOWN | BUTTON_RUN, 60).at.y, PIXELS(170));
    point diagonal = walk(&y, &nobody, 20, 20, BUTTON_DOWN | BUTTON_RIGHT, 60).at;
    assert_in_range(point_distance(diagonal, (point){PIXELS(20), PIXELS(20)}), PIXELS(89), PIXELS(91));
}

TEST(opposite_buttons_cancel) {
    assert_false(buttons_move(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_RUN));
    assert_true(buttons_move(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP));
}

TEST(feet_stop_against_a_wall_and_slide_along_it_on_a_diagonal) {
    yard y;
    open_yard(&y);
    wall(&y, 10, 0, 1, SIDE);
    assert_int_equal(walk(&y, &nobody, 20, 100, BUTTON_RIGHT | BUTTON_RUN, 60).at.x, PIXELS(80 - 7));
    assert_true(walk(&y, &nobody, 73, 100, BUTTON_RIGHT | BUTTON_UP, 30).at.y < PIXELS(70));
}

TEST(a_corner_is_walked_round_but_the_middle_of_a_wall_is_not) {
    yard y;
    open_yard(&y);
    wall(&y, 10, 10, 2, 10);
    assert_true(walk(&y, &nobody, 50, 84, BUTTON_RIGHT, 60).at.x > PIXELS(110));
    assert_int_equal(walk(&y, &nobody, 50, 120, BUTTON_RIGHT, 60).at.y, PIXELS(120));
}

TEST(a_solid_stops_a_hero_within_reach_of_it_but_never_traps_one) {
    yard y;
    open_yard(&y);
    const solids villager = {1, {{PIXELS(100), PIXELS(100)}}};
    point stopped = walk(&y, &villager, 50, 100, BUTTON_RIGHT, 60).at;
    assert_true(stopped.x < PIXELS(100) && point_is_within(stopped, villager.at[0], REACH_UNITS));
    assert_int_equal(walk(&y, &villager, 100, 100, BUTTON_RIGHT, 60).at.x, PIXELS(190));
}

TEST(no_buttons_ever_put_feet_on_blocked_ground_or_beat_the_running_speed) {
    dice d = {11};
    for (int round = 0; round < 100; round++) {
        yard y;
        open_yard(&y);
        for (int i = 0; i < 40; i++)
            wall(&y, dice_below(&d, SIDE - 2), dice_below(&d, SIDE - 2), dice_between(&d, 1, 3),
                 dice_between(&d, 1, 3));
        stance s = {{PIXELS(dice_between(&d, -50, 300)), PIXELS(dice_between(&d, -50, 300))}};
        assert_true(motion_nearest_fit(&y.ground, &s.at));
        for (int i = 0, buttons = 0; i < 1000; i++) {
            if (i % 20 == 0) buttons = dice_below(&d, BUTTONS_ALL + 1);
            stance next = motion_step(&y.ground, &nobody, s, buttons);
            assert_true(motion_fits(&y.ground, next.at) && point_is_within(s.at, next.at, RUN_UNITS_PER_STEP));
            s = next;
        }
    }
}

TEST(the_nearest_fit_is_the_nearest_and_a_map_without_room_has_none) {
    yard y;
    open_yard(&y);
    wall(&y, 0, 0, 20, SIDE);
    point feet = {PIXELS(40), PIXELS(96)};
    assert_true(motion_nearest_fit(&y.ground, &feet));
    assert_true(feet.x == PIXELS(168) && feet.y == PIXELS(96));
    wall(&y, 0, 0, SIDE, SIDE);
    assert_false(motion_nearest_fit(&y.ground, &feet));
}

TEST(reach_stops_at_the_first_wall_even_with_room_beyond) {
    yard y;
    open_yard(&y);
    wall(&y, 10, 0, 1, SIDE);
    point reached = motion_reach(&y.ground, (point){PIXELS(20), PIXELS(50)}, (point){PIXELS(200), PIXELS(50)});
    assert_in_range(reached.x, PIXELS(70), PIXELS(73));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_covers_90_pixels_walking_150_running_and_no_more_on_a_diagonal),
        cmocka_unit_test(opposite_buttons_cancel),
        cmocka_unit_test(feet_stop_against_a_wall_and_slide_along_it_on_a_diagonal),
        cmocka_unit_test(a_corner_is_walked_round_but_the_middle_of_a_wall_is_not),
        cmocka_unit_test(a_solid_stops_a_hero_within_reach_of_it_but_never_traps_one),
        cmocka_unit_test(no_buttons_ever_put_feet_on_blocked_ground_or_beat_the_running_speed),
        cmocka_unit_test(the_nearest_fit_is_the_nearest_and_a_map_without_room_has_none),
        cmocka_unit_test(reach_stops_at_the_first_wall_even_with_room_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
