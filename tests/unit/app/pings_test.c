// pings_test.c: which pings are kept, and where their arrows go.
#include "client/ui/pings.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

static const ping *add(pings *p, const char *from, uint64_t now_ms) {
    cue_message cue = {CUE_PING, .name = "village"};
    text_add_literal(&cue.words, from);
    return pings_add(p, &cue, now_ms);
}

TEST(each_friend_has_one_ping_and_the_oldest_makes_room) {
    pings p = {0};
    const ping *first = add(&p, "A", 1);
    const ping *second = add(&p, "B", 2);
    assert_ptr_not_equal(first, second);
    assert_ptr_equal(add(&p, "B", 3), second);
    assert_ptr_equal(add(&p, "A", 4), first);
    for (int i = 2; i < PARTY_MAX_MEMBERS; i++) add(&p, (char[]){(char)('A' + i), '\0'}, 5);
    assert_ptr_equal(add(&p, "Z", 6), second);
}

TEST(arrows_point_clockwise_from_the_north) {
    static const SDL_Point ways[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    edge_arrow arrow;
    for (int i = 0; i < 8; i++) {
        assert_true(ping_is_off_screen((SDL_Point){300 + 900 * ways[i].x, 200 + 900 * ways[i].y}, &arrow));
        assert_int_equal(arrow.heading, i);
    }
    assert_false(ping_is_off_screen((SDL_Point){300, 200}, &arrow));
}

TEST(an_arrow_is_always_on_the_screen_by_an_edge) {
    dice d = {5};
    for (int i = 0; i < 10000; i++) {
        int far = i % 2 ? 700 : MAP_MAX_UNITS / UNITS_PER_PIXEL;
        edge_arrow arrow;
        if (!ping_is_off_screen((SDL_Point){dice_between(&d, -far, far), dice_between(&d, -far, far)}, &arrow))
            continue;
        assert_true(SDL_PointInRect(&arrow.at, &(SDL_Rect){6, 6, SCREEN_WIDTH - 12, SCREEN_HEIGHT - 12}));
        assert_false(SDL_PointInRect(&arrow.at, &(SDL_Rect){16, 16, SCREEN_WIDTH - 32, SCREEN_HEIGHT - 32}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_friend_has_one_ping_and_the_oldest_makes_room),
        cmocka_unit_test(arrows_point_clockwise_from_the_north),
        cmocka_unit_test(an_arrow_is_always_on_the_screen_by_an_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
