// rules_test.c: the tables value by value, and the ranges of what is rolled.
#include "shared/rules/rules.h"

#include "shared/base/number.h"
#include "tests/support/check.h"

static const profile ordinary = {.is = {{10, 10, 10, 10, 10, 10, 10}}, .level = 1, .weapon = 5};

TEST(the_damage_bonus_follows_its_table) {
    static const int32_t bonus[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 7, 9};
    for (int32_t strength = 1; strength <= 19; strength++)
        assert_int_equal(rules_damage_bonus(strength), bonus[strength]);
}

TEST(the_base_skill_follows_its_table) {
    static const int32_t wanted[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 10, 10, 15, 15, 20, 30};
    for (int32_t mean = 3; mean <= 18; mean++) assert_int_equal(rules_base_skill(mean), wanted[mean]);
}

TEST(a_new_warrior_lands_nine_blows_in_ten_and_anyone_three_in_four) {
    profile warrior = {.is = {{12, 12, 12, 12, 12, 12, 10}}, .profession = PROFESSION_WARRIOR};
    assert_int_equal(rules_hit_percent(&warrior), 90);
    assert_int_equal(rules_hit_percent(&(profile){.is = {{3, 3, 3, 3, 3, 3, 3}}}), 75);
}

TEST(a_hero_starts_with_ten_hp_a_point_of_constitution_and_twice_power_in_mp) {
    vitals full = rules_full_vitals(&(profile){.is = {.constitution = 13, .power = 9}, .level = 1});
    assert_true(full.hp == 130 && full.mp == 18);
}

TEST(levels_come_at_40_120_and_240_and_stop_at_99) {
    const int32_t thresholds[] = {40, 120, 240};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(rules_level(thresholds[i] - 1), i + 1);
        assert_int_equal(rules_level(thresholds[i]), i + 2);
    }
    assert_int_equal(rules_level(INT32_MAX), LEVEL_MAX);
}

TEST(a_blow_is_weapon_less_protection_give_or_take_a_tenth_and_at_least_one) {
    dice d = {1};
    for (int i = 0; i < 2000; i++) {
        blow b = rules_strike(&d, &ordinary, 0, &(profile){.protection = 2});
        if (!b.missed) assert_in_range(b.hp, (b.critical ? 90 : 45) - 20, (b.critical ? 110 : 55) - 20);
        b = rules_strike(&d, &ordinary, 0, &(profile){.protection = 99});
        assert_int_equal(b.hp, !b.missed);
    }
}

static void assert_waits_span(int32_t time_between_attacks, int32_t shortest, int32_t longest) {
    dice d = {2};
    int32_t low = INT32_MAX;
    int32_t high = 0;
    for (int i = 0; i < 100000; i++) {
        int32_t steps = rules_monster_gauge(&d, time_between_attacks);
        low = min_int(low, steps);
        high = max_int(high, steps);
    }
    assert_int_equal(low, shortest);
    assert_int_equal(high, longest);
}

TEST(a_monsters_wait_spans_exactly_its_range) {
    assert_waits_span(150, 140, 179);
    assert_waits_span(151, 121, 239);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_damage_bonus_follows_its_table),
        cmocka_unit_test(the_base_skill_follows_its_table),
        cmocka_unit_test(a_new_warrior_lands_nine_blows_in_ten_and_anyone_three_in_four),
        cmocka_unit_test(a_hero_starts_with_ten_hp_a_point_of_constitution_and_twice_power_in_mp),
        cmocka_unit_test(levels_come_at_40_120_and_240_and_stop_at_99),
        cmocka_unit_test(a_blow_is_weapon_less_protection_give_or_take_a_tenth_and_at_least_one),
        cmocka_unit_test(a_monsters_wait_spans_exactly_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
