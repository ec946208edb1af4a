// camera_test.c: how the camera follows, glides and stops at the map's edges.
#include "client/ui/camera.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

enum { FRAME_MS = 16 };

static const map wide = {.width_pixels = 2000, .height_pixels = 1000};

TEST(a_running_hero_stays_on_one_pixel_of_the_screen_at_any_frame_rate) {
    camera c = {0};
    view v = {.map = &wide, .focus = {PIXELS(400), PIXELS(500)}};
    dice d = {3};
    for (uint64_t now_ms = 0; v.focus.x < PIXELS(1600);) {
        camera_follow(&c, &v, now_ms);
        assert_int_equal(camera_project(&c, v.focus).x, SCREEN_WIDTH / 2);
        int elapsed_ms = dice_between(&d, 4, 120);
        now_ms += elapsed_ms;
        v.focus.x += 3 * elapsed_ms;
    }
}

TEST(it_glides_to_a_battle_without_overshooting) {
    camera c = {0};
    view v = {.map = &wide, .focus = {PIXELS(400), PIXELS(500)}};
    camera_follow(&c, &v, 0);
    v.mode = MODE_BATTLE;
    v.focus.x = PIXELS(500);
    for (uint64_t now_ms = FRAME_MS; now_ms < 1000; now_ms += FRAME_MS) {
        int before = c.at.x;
        camera_follow(&c, &v, now_ms);
        assert_in_range(c.at.x, before, before + 6);
    }
    assert_int_equal(camera_project(&c, v.focus).x, SCREEN_WIDTH / 2);
}

TEST(it_cuts_to_a_new_map_stops_at_its_edge_and_centres_a_narrow_one) {
    const map narrow = {.width_pixels = 320, .height_pixels = 1000};
    camera c = {0};
    camera_follow(&c, &(view){.map = &wide, .focus = {PIXELS(900), PIXELS(300)}}, 0);
    camera_follow(&c, &(view){.map = &narrow, .focus = {PIXELS(10), PIXELS(990)}}, FRAME_MS);
    assert_int_equal(c.at.x, -160);
    assert_int_equal(c.at.y, 1000 - SCREEN_HEIGHT);
}

TEST(it_leans_no_further_than_it_must_to_show_a_tall_boss) {
    const SDL_Rect clear = {0, 50, SCREEN_WIDTH, 230};
    view v = {.map = &wide, .focus = {PIXELS(900), PIXELS(500)}};
    assert_int_equal(camera_lean(&v, (SDL_Rect){800, 450, 300, 100}, clear), 0);

    camera c = {.lean = camera_lean(&v, (SDL_Rect){800, 350, 300, 200}, clear)};
    camera_follow(&c, &v, 0);
    assert_int_equal(camera_project(&c, (point){0, PIXELS(350)}).y, clear.y);
}

TEST(a_fight_at_the_bottom_of_the_map_is_lifted_above_the_panel) {
    const SDL_Rect clear = {0, 50, SCREEN_WIDTH, 230};
    view v = {.map = &wide, .focus = {PIXELS(900), PIXELS(900)}};
    camera c = {.lean = camera_lean(&v, (SDL_Rect){800, 850, 300, 100}, clear)};
    camera_follow(&c, &v, 0);
    assert_int_equal(camera_project(&c, (point){0, PIXELS(950)}).y, clear.y + clear.h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_running_hero_stays_on_one_pixel_of_the_screen_at_any_frame_rate),
        cmocka_unit_test(it_glides_to_a_battle_without_overshooting),
        cmocka_unit_test(it_cuts_to_a_new_map_stops_at_its_edge_and_centres_a_narrow_one),
        cmocka_unit_test(it_leans_no_further_than_it_must_to_show_a_tall_boss),
        cmocka_unit_test(a_fight_at_the_bottom_of_the_map_is_lifted_above_the_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
