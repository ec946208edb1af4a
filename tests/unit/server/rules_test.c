// rules_test.c: the tables value by value, and the ranges of what is rolled.
#include "shared/rules/rules.h"

#include "server/adventure/adventure.h"
#include "shared/base/memory.h"
#include "shared/rules/area.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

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
        blow b = rules_strike(&d, &ordinary, 0, &(profile){.protection = 2}, false);
        if (!b.missed) assert_in_range(b.hp, (b.critical ? 90 : 45) - 20, (b.critical ? 110 : 55) - 20);
        b = rules_strike(&d, &ordinary, 0, &(profile){.protection = 99}, false);
        assert_int_equal(b.hp, !b.missed);
    }
}

TEST(each_lesson_in_combat_helps_and_a_helpless_target_is_always_hit) {
    profile pupil = {.is = {{9, 11, 12, 16, 15, 15, 11}}, .level = 1};
    for (int32_t before = 0; rules_hit_percent(&pupil) < 98; pupil.trained[SKILL_COMBAT] += LESSON_POINTS) {
        assert_true(rules_hit_percent(&pupil) > before);
        before = rules_hit_percent(&pupil);
    }
    dice d = {1};
    for (int i = 0; i < 200; i++) assert_false(rules_strike(&d, &ordinary, 0, &ordinary, true).missed);
}

TEST(resistances_are_constitution_and_half_or_all_of_will) {
    for (int32_t constitution = 3; constitution <= 18; constitution++) {
        for (int32_t will = 3; will <= 18; will++) {
            profile p = {.is = {.constitution = constitution, .will = will}};
            assert_int_equal(rules_poison_resistance(&p), constitution + will / 2);
            assert_int_equal(rules_disease_resistance(&p), constitution + will);
        }
    }
}

TEST(each_profession_adds_to_its_own_skills_and_no_other) {
    static const int32_t adds[PROFESSIONS][SKILLS] = {{0, 0, 0, 0, 0, 0, 0, 0, 0},
                                                      {40, 0, 0, 0, 0, 0, 0, 0, 0},
                                                      {0, 20, 20, 20, 0, 0, 0, 0, 0},
                                                      {10, 0, 0, 0, 30, 0, 0, 0, 0}};
    for (profession job = 0; job < PROFESSIONS; job++) {
        profile p = ordinary;
        p.profession = job;
        for (skill which = 0; which < SKILLS; which++) assert_int_equal(rules_skill(&p, which), adds[job][which]);
    }
}

TEST(combat_and_healing_come_from_the_mean_of_their_characteristics) {
    profile p = {.is = {.strength = 18, .dexterity = 18, .intelligence = 15}};
    assert_true(rules_skill(&p, SKILL_COMBAT) == 20 && rules_skill(&p, SKILL_HEALING) == 15);
    p.is.strength = 3;
    assert_true(rules_skill(&p, SKILL_COMBAT) == 10 && rules_skill(&p, SKILL_HEALING) == 15);
}

TEST(no_skill_lets_a_shop_pay_more_than_it_asks) {
    for (item_class class = 0; class < ITEM_CLASSES; class ++)
        for (int32_t appraising = 0; appraising <= SKILL_MAX; appraising++)
            assert_in_range(rules_selling_price(&(item_figures){class, .price = STAT_MAX}, appraising), 1, STAT_MAX);
}

TEST(the_bundled_items_follow_their_table) {
    static const struct {
        const char *id;
        item_class class;
        int32_t points, price;
        bool is_natural;
    } table[] = {
        {"dry_bread", ITEM_FOOD, 2, 1},
        {"grilled_meat", ITEM_FOOD, 6, 10},
        {"fruit", ITEM_FOOD, 3, 5},
        {"dagger", ITEM_WEAPON, 3, 0},
        {"mace", ITEM_WEAPON, 3, 20},
        {"sword", ITEM_WEAPON, 5, 200},
        {"long_sword", ITEM_WEAPON, 6, 500},
        {"axe", ITEM_WEAPON, 5, 130},
        {"battle_axe", ITEM_WEAPON, 7, 750},
        {"claws", ITEM_WEAPON, 4, 0, true},
        {"fangs", ITEM_WEAPON, 5, 0, true},
        {"tentacles", ITEM_WEAPON, 3, 0, true},
        {"beggars_clothes", ITEM_ARMOUR, 1, 10},
        {"cloth_jacket", ITEM_ARMOUR, 0, 20},
        {"leather_clothes", ITEM_ARMOUR, 1, 100},
        {"leather_armour", ITEM_ARMOUR, 2, 300},
        {"chain_mail", ITEM_ARMOUR, 3, 1000},
        {"plate", ITEM_ARMOUR, 5, 4000},
        {"scales", ITEM_ARMOUR, 2, 0, true},
        {"thick_hide", ITEM_ARMOUR, 2, 0, true},
        {"thick_fur", ITEM_ARMOUR, 1, 0, true},
        {"tonic", ITEM_MEDICINE, 5, 10},
    };
    error err;
    adventure *a = adventure_load(folder_resolver(BUNDLED_ADVENTURE), &err);
    for (int i = 0; i < COUNT_OF(table); i++) {
        const item_def *item = FIND_ELEMENT(a->items, a->item_count, table[i].id);
        assert_non_null(item);
        assert_true(item->figures.class == table[i].class && item->is_natural == table[i].is_natural);
        assert_true(item->figures.points == table[i].points && item->figures.price == table[i].price);
    }
    adventure_destroy(a);
}

enum { LARGEST_ROLL = 255, ROLLS_FOR_EACH_WAY = 400 };

// `ways[n]` is in how many of the equally likely ways n comes up. Each count must be within five deviations of that,
// which for an impossible value is none at all.
static void assert_distribution(int32_t (*roll)(dice *, int32_t), int32_t argument, const int *ways) {
    int counts[LARGEST_ROLL + 1] = {0};
    int all_ways = 0;
    dice d = {2};
    for (int n = 0; n <= LARGEST_ROLL; n++) all_ways += ways[n];
    for (int i = 0; i < all_ways * ROLLS_FOR_EACH_WAY; i++) {
        int32_t value = roll(&d, argument);
        assert_in_range(value, 0, LARGEST_ROLL);
        counts[value]++;
    }
    for (int n = 0; n <= LARGEST_ROLL; n++) {
        int64_t off = counts[n] - ways[n] * ROLLS_FOR_EACH_WAY;
        if (off * off > 25LL * ways[n] * ROLLS_FOR_EACH_WAY) fail_msg("%d came up %d times", n, counts[n]);
    }
}

static int32_t roll_3d6(dice *d, int32_t unused) {
    (void)unused;
    return rules_roll_characteristic(d);
}

TEST(a_characteristic_is_three_six_sided_dice) {
    const int ways[LARGEST_ROLL + 1] = {[3] = 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1};
    assert_distribution(roll_3d6, 0, ways);
}

// The lowest percentage at which this roll succeeds is the d100 itself.
static int32_t roll_d100(dice *d, int32_t unused) {
    (void)unused;
    dice before = *d;
    int32_t percent = 0;
    while (*d = before, !dice_check(d, percent)) percent++;
    return percent;
}

TEST(a_check_succeeds_when_a_d100_is_at_most_its_percentage) {
    int ways[LARGEST_ROLL + 1] = {0};
    for (int n = 1; n <= 100; n++) ways[n] = 1;
    assert_distribution(roll_d100, 0, ways);
}

TEST(a_monsters_wait_has_one_die_up_to_150_steps_and_two_past_it) {
    int quick[LARGEST_ROLL + 1] = {0};
    int slow[LARGEST_ROLL + 1] = {0};
    for (int first = 0; first < 40; first++) {
        quick[150 + first - 10]++;
        for (int second = 0; second < 80; second++) slow[151 + first - 10 + second - 20]++;
    }
    assert_distribution(rules_monster_gauge, 150, quick);
    assert_distribution(rules_monster_gauge, 151, slow);
}

TEST(a_line_runs_only_forwards_and_a_circle_lies_flat) {
    const point caster = {0, 0};
    const point target = {PIXELS(100), PIXELS(100)};
    const move_area line = {AREA_LINE, PIXELS(20)};
    const move_area circle = {AREA_CIRCLE, PIXELS(80)};
    assert_true(area_covers(line, caster, target, (point){PIXELS(250), PIXELS(225)}));
    assert_false(area_covers(line, caster, target, (point){PIXELS(250), PIXELS(220)}));
    assert_false(area_covers(line, caster, target, (point){-PIXELS(10), -PIXELS(10)}));
    assert_false(area_covers(line, caster, target, (point){PIXELS(300), PIXELS(300)}));
    assert_true(area_covers(circle, caster, target, (point){PIXELS(180), PIXELS(100)}));
    assert_true(area_covers(circle, caster, target, (point){PIXELS(100), PIXELS(160)}));
    assert_false(area_covers(circle, caster, target, (point){PIXELS(100), PIXELS(161)}));
    assert_false(area_covers(line, target, target, caster));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_damage_bonus_follows_its_table),
        cmocka_unit_test(the_base_skill_follows_its_table),
        cmocka_unit_test(a_new_warrior_lands_nine_blows_in_ten_and_anyone_three_in_four),
        cmocka_unit_test(a_hero_starts_with_ten_hp_a_point_of_constitution_and_twice_power_in_mp),
        cmocka_unit_test(levels_come_at_40_120_and_240_and_stop_at_99),
        cmocka_unit_test(a_blow_is_weapon_less_protection_give_or_take_a_tenth_and_at_least_one),
        cmocka_unit_test(each_lesson_in_combat_helps_and_a_helpless_target_is_always_hit),
        cmocka_unit_test(resistances_are_constitution_and_half_or_all_of_will),
        cmocka_unit_test(each_profession_adds_to_its_own_skills_and_no_other),
        cmocka_unit_test(combat_and_healing_come_from_the_mean_of_their_characteristics),
        cmocka_unit_test(no_skill_lets_a_shop_pay_more_than_it_asks),
        cmocka_unit_test(the_bundled_items_follow_their_table),
        cmocka_unit_test(a_characteristic_is_three_six_sided_dice),
        cmocka_unit_test(a_check_succeeds_when_a_d100_is_at_most_its_percentage),
        cmocka_unit_test(a_monsters_wait_has_one_die_up_to_150_steps_and_two_past_it),
        cmocka_unit_test(a_line_runs_only_forwards_and_a_circle_lies_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
