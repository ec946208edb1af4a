// viewport_test.c: scrolling and zooming.
#include <math.h>

#include "client/editor/tools/viewport.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

static viewport large_map(void) { return (viewport){1, {4000, 3000}, {800, 600}, {16384, 16384}}; }

TEST(zooming_keeps_what_is_under_the_pointer_there) {
    viewport v = large_map();
    dice luck = {1};
    for (int i = 0; i < 1000; i++) {
        viewport_centre_on(&v, (real_point){8000, 8000});
        real_point pointer = {dice_below(&luck, 800), dice_below(&luck, 600)};
        real_point under = viewport_to_map(&v, pointer);

        viewport_zoom_by(&v, (int)dice_below(&luck, 5) - 2, pointer);

        real_point now = viewport_to_canvas(&v, under);
        assert_true(fabs(now.x - pointer.x) < 0.51 && fabs(now.y - pointer.y) < 0.51);
    }
}

TEST(zoom_stops_at_a_quarter_and_at_eight_times) {
    viewport v = large_map();
    viewport_zoom_by(&v, -99, (real_point){0});
    assert_true(v.zoom == 0.25);
    viewport_zoom_by(&v, 99, (real_point){0});
    assert_true(v.zoom == 8);
}

TEST(the_map_cannot_be_scrolled_out_of_sight) {
    viewport v = large_map();
    viewport_move_to(&v, (real_point){-1e9, 1e9});
    real_point middle = viewport_to_map(&v, (real_point){400, 300});
    assert_true(middle.x == 0 && middle.y == 16384);
}

TEST(fitting_centres_the_whole_map_at_the_closest_step_allowed) {
    viewport v = {1, {0}, {800, 600}, {960, 640}};
    viewport_fit(&v, 8);
    assert_true(v.zoom == 0.75 && viewport_to_canvas(&v, (real_point){480, 320}).y == 300);

    v.map_size = (real_point){64, 64};
    viewport_fit(&v, 1);
    assert_true(v.zoom == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zooming_keeps_what_is_under_the_pointer_there),
        cmocka_unit_test(zoom_stops_at_a_quarter_and_at_eight_times),
        cmocka_unit_test(the_map_cannot_be_scrolled_out_of_sight),
        cmocka_unit_test(fitting_centres_the_whole_map_at_the_closest_step_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
