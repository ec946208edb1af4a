// preview_test.c: what is painted on the ground is what the rules would hit.
#include "client/ui/preview.h"
#include "shared/base/dice.h"
#include "shared/rules/area.h"
#include "tests/support/check.h"

enum { TOLERANCE = PIXELS(3), AREAS = 200, PROBES = 500 };

static point near(dice *d, point centre, int pixels) {
    return (point){centre.x + PIXELS(dice_between(d, -pixels, pixels)),
                   centre.y + PIXELS(dice_between(d, -pixels, pixels))};
}

static bool is_at_the_rim(move_area area, point caster, point target, point probe) {
    for (int i = 0; i < 9; i++) {
        point beside = {probe.x + (i % 3 - 1) * TOLERANCE, probe.y + (i / 3 - 1) * TOLERANCE};
        if (area_covers(area, caster, target, beside) != area_covers(area, caster, target, probe)) return true;
    }
    return false;
}

TEST(circles_and_lines_are_painted_where_they_hit) {
    dice d = {1};
    int painted = 0;
    for (int i = 0; i < AREAS; i++) {
        move_area area = {i % 2 ? AREA_LINE : AREA_CIRCLE, PIXELS(dice_between(&d, 10, 120))};
        point caster = {PIXELS(1000), PIXELS(1000)};
        point target = near(&d, caster, 250);
        if (i % 10 == 1) target.y = caster.y;
        if (i % 10 == 3) target.x = caster.x;
        patch shown = preview_area(area, caster, target);
        for (int j = 0; j < PROBES; j++) {
            point probe = near(&d, target, 300);
            if (is_at_the_rim(area, caster, target, probe)) continue;
            SDL_Point pixel = {probe.x / UNITS_PER_PIXEL, probe.y / UNITS_PER_PIXEL};
            SDL_Rect row = patch_row(&shown, pixel.y);
            bool is_painted = SDL_PointInRect(&pixel, &row);
            assert_int_equal(is_painted, area_covers(area, caster, target, probe));
            painted += is_painted;
        }
    }
    assert_true(painted > AREAS * PROBES / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(circles_and_lines_are_painted_where_they_hit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
