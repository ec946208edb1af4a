// base_test.c: buffers, arrays, lookups, dice, numbers, histograms and errors.
#include "shared/base/dice.h"
#include "shared/base/error.h"
#include "shared/base/histogram.h"
#include "shared/base/lookup.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "tests/support/check.h"

TEST(a_buffer_grows_at_the_back_and_shrinks_at_the_front) {
    buffer b = {0};
    buffer_drop_front(&b, 0);
    for (int i = 0; i < 100; i++) buffer_append(&b, bytes_of_string("abc"));
    buffer_drop_front(&b, 296);
    assert_int_equal(b.size, 4);
    assert_memory_equal(b.data, "cabc", 4);
    buffer_free(&b);
    assert_int_equal(buffer_bytes(&b).size, 0);
}

TEST(an_array_appends_zeroed_elements_and_keeps_its_order) {
    int *all = NULL;
    int count = 0;
    for (int i = 0; i < 100; i++) {
        int *added = APPEND(all, count);
        assert_int_equal(*added, 0);
        *added = i;
        if (i % 2) REMOVE_AT(all, count, i / 2);
    }
    assert_int_equal(count, 50);
    for (int i = 0; i < count; i++) assert_int_equal(all[i], 2 * i + 1);
    free(all);
}

TEST(a_lookup_agrees_with_a_plain_list) {
    const char *keys[] = {"", "a", "aa", "ab", "b", "ba", "z", "é"};
    bool present[COUNT_OF(keys)] = {0};
    lookup l = {0};
    dice luck = {1};
    for (int round = 0; round < 500; round++) {
        int k = dice_below(&luck, COUNT_OF(keys));
        if (present[k]) lookup_remove(&l, bytes_of_string(keys[k]));
        if (!present[k]) lookup_add(&l, bytes_of_string(keys[k]), &present[k]);
        present[k] = !present[k];
        for (int i = 0; i < COUNT_OF(keys); i++)
            assert_ptr_equal(lookup_find(&l, bytes_of_string(keys[i])), present[i] ? &present[i] : NULL);
    }
    lookup_free(&l);
}

TEST(dice_roll_splitmix64_on_every_machine) {
    dice d = {0};
    assert_true(dice_bits(&d) == 0xe220a8397b1dcdafU);
    assert_true(dice_bits(&d) == 0x6e789e6aa1b965f4U);
}

TEST(dice_are_fair_and_reach_both_ends) {
    dice d = {1};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        counts[dice_between(&d, -2, 3) + 2]++;
        assert_false(dice_check(&d, 0));
        assert_true(dice_check(&d, 100));
    }
    for (int i = 0; i < 6; i++) assert_in_range(counts[i], 9600, 10400);
}

TEST(dice_span_any_two_numbers) {
    dice d = {1};
    int negative = 0;
    for (int i = 0; i < 1000; i++) negative += dice_between(&d, INT32_MIN, INT32_MAX) < 0;
    assert_in_range(negative, 430, 570);
}

TEST(a_square_root_rounds_down) {
    for (int64_t root = 1; root <= INT32_MAX; root += root / 3 + 1) {
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
}

TEST(a_number_is_whole_decimal_and_in_range) {
    int64_t value = 0;
    assert_true(number_parse("-010", -10, 10, &value));
    const char *bad[] = {"", "-", "11", "-11", "1x", "0x1", "1.0"};
    for (int i = 0; i < COUNT_OF(bad); i++) assert_false(number_parse(bad[i], -10, 10, &value));
    assert_false(number_parse("9223372036854775808", 0, INT64_MAX, &value));
    assert_true(value == -10);
}

TEST(a_percentile_is_never_low_and_at_most_two_percent_high) {
    assert_int_equal(histogram_percentile(&(histogram){0}, 99), 0);
    for (uint64_t value = UINT32_MAX; value > 0; value = value * 9 / 10) {
        histogram h = {0};
        for (int i = 0; i < 98; i++) histogram_add(&h, 0);
        histogram_add(&h, (uint32_t)value);
        histogram_add(&h, UINT32_MAX);
        assert_int_equal(histogram_percentile(&h, 98), 0);
        assert_in_range(histogram_percentile(&h, 99), value, value + value / 50);
    }
}

TEST(an_error_can_be_added_to_and_names_its_place) {
    error err;
    assert_false(error_set(&err, "no door %d", 3));
    assert_false(error_at(&err, (source_pos){"a.tmx", 41}, "exit: %s", err.message));
    assert_false(error_at(&err, (source_pos){"100%s", 0}, "%s", err.message));
    assert_string_equal(err.message, "100%s: a.tmx:41: exit: no door 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_grows_at_the_back_and_shrinks_at_the_front),
        cmocka_unit_test(an_array_appends_zeroed_elements_and_keeps_its_order),
        cmocka_unit_test(a_lookup_agrees_with_a_plain_list),
        cmocka_unit_test(dice_roll_splitmix64_on_every_machine),
        cmocka_unit_test(dice_are_fair_and_reach_both_ends),
        cmocka_unit_test(dice_span_any_two_numbers),
        cmocka_unit_test(a_square_root_rounds_down),
        cmocka_unit_test(a_number_is_whole_decimal_and_in_range),
        cmocka_unit_test(a_percentile_is_never_low_and_at_most_two_percent_high),
        cmocka_unit_test(an_error_can_be_added_to_and_names_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
