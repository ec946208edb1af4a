// stands_test.c: where the wells of a Dewdrops match stand, for every way to fill a table.
#include "client/dewdrops/stands.h"
#include "shared/base/space.h"
#include "tests/support/check.h"

static stands arranged(int seats_with_wells, int featured) {
    table_view v = {0};
    for (int seat = 0; seat < TABLE_SEATS; seat++) v.seats[seat].has_well = seats_with_wells >> seat & 1;
    return stands_arrange(v.seats, featured);
}

static void check_clear_of_the_rest(const stands *all, int seat) {
    SDL_Rect own = stand_case(&all->of[seat]);
    assert_in_range(own.x, 0, SCREEN_WIDTH - own.w);
    assert_in_range(own.y, 0, SCREEN_HEIGHT - own.h);
    for (int other = 0; other < seat; other++) {
        SDL_Rect theirs = stand_case(&all->of[other]);
        assert_false(all->of[other].cell && SDL_HasIntersection(&own, &theirs));
    }
}

TEST(every_well_is_on_the_screen_and_clear_of_the_others) {
    for (int wells = 1; wells < 1 << TABLE_SEATS; wells++)
        for (int featured = NO_SEAT; featured < TABLE_SEATS; featured++) {
            stands all = arranged(wells, featured);
            for (int seat = 0; seat < TABLE_SEATS; seat++) {
                assert_int_equal(all.of[seat].cell > 0, wells >> seat & 1);
                if (all.of[seat].cell) check_clear_of_the_rest(&all, seat);
            }
        }
}

TEST(the_players_own_well_is_large_and_a_watcher_gets_the_first) {
    assert_int_equal(arranged(0xff, 5).of[5].cell, CELL_LARGE);
    assert_int_equal(arranged(0xff, 5).of[0].cell, CELL_SMALL);
    assert_int_equal(arranged(0xfc, NO_SEAT).featured, 2);
    assert_int_equal(arranged(0xfc, 1).featured, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_well_is_on_the_screen_and_clear_of_the_others),
        cmocka_unit_test(the_players_own_well_is_large_and_a_watcher_gets_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
