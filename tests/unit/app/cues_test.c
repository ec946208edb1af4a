// cues_test.c: numbers keep clear of each other, and reduced flashing is heeded.
#include "client/ui/cues.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

static const SDL_Rect room = {0, 40, SCREEN_WIDTH, SCREEN_HEIGHT - 40};

TEST(numbers_shown_together_never_overlap_or_leave_the_top_or_sides_of_the_screen) {
    dice d = {1};
    for (int round = 0; round < 50; round++) {
        popups p = {0};
        SDL_Point head = {dice_between(&d, 0, SCREEN_WIDTH), dice_between(&d, 0, 200)};
        for (int i = 0; i < 8; i++) {
            SDL_Rect wanted = {head.x + dice_between(&d, -30, 30), head.y, dice_between(&d, 12, 90), POPUP_HEIGHT};
            SDL_Rect place = popups_find_place(&p, wanted, room, 0);
            assert_in_range(place.x, 0, SCREEN_WIDTH - place.w);
            assert_true(place.y >= room.y);
            for (int j = 0; j < i; j++) assert_false(SDL_HasIntersection(&place, &p.all[j].area));
            p.all[i] = (popup){.area = place, .ends_ms = POPUP_MS};
        }
    }
}

TEST(a_number_that_has_gone_frees_its_place) {
    SDL_Rect wanted = {100, 100, 30, POPUP_HEIGHT};
    popups p = {.all = {{.area = wanted, .ends_ms = POPUP_MS}}};
    assert_int_equal(popups_find_place(&p, wanted, room, POPUP_MS - 1).y, wanted.y - POPUP_HEIGHT);
    assert_int_equal(popups_find_place(&p, wanted, room, POPUP_MS).y, wanted.y);
}

static bool shakes(const cues *c, ui u) {
    SDL_Point by = cues_shake(c, &u);
    return by.x || by.y;
}

TEST(the_screen_shakes_for_as_long_as_asked_and_never_with_reduced_flashing) {
    cues c = {0};
    cues_add(&c, &(ui){0}, &(view){0}, &(camera){0}, &(cue_message){CUE_SHAKE, .amount = SECONDS(1)}, 1);
    assert_true(shakes(&c, (ui){.now_ms = 999}));
    assert_false(shakes(&c, (ui){.now_ms = 1000}));
    assert_false(shakes(&c, (ui){.now_ms = 10, .reduced_flashing = true}));
}

TEST(a_hit_only_lightens_its_target_with_reduced_flashing) {
    cues c = {.all = {{CUE_DAMAGE, .actor = 40, .ends_ms = 240}}};
    figure hit = {0};
    cues_show_hit(&c, &(ui){.reduced_flashing = true}, 40, &hit);
    assert_false(hit.pose.flash);
    assert_in_range(hit.pose.glow, 1, OPAQUE / 3);
    cues_show_hit(&c, &(ui){0}, 40, &hit);
    assert_true(hit.pose.flash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_shown_together_never_overlap_or_leave_the_top_or_sides_of_the_screen),
        cmocka_unit_test(a_number_that_has_gone_frees_its_place),
        cmocka_unit_test(the_screen_shakes_for_as_long_as_asked_and_never_with_reduced_flashing),
        cmocka_unit_test(a_hit_only_lightens_its_target_with_reduced_flashing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
