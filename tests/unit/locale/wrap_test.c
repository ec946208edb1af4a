// wrap_test.c: where lines break, with a font whose characters are all one pixel wide.
#include "client/locale/translator.h"
#include "client/locale/wrap.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/support/check.h"

#include <stdio.h>

enum { MAX_LINES = 256 };

static int one_pixel(void *context, int32_t code) {
    (void)context;
    (void)code;
    return 1;
}

static const ruler monospace = {one_pixel};

static void assert_wraps(const char *words, int width, const char *expected) {
    text_line lines[MAX_LINES];
    char joined[512] = "";
    int count = wrap(words, width, monospace, lines, MAX_LINES);
    for (int i = 0, used = 0; i < count; i++)
        used +=
            snprintf(joined + used, sizeof joined - used, "%s%.*s", i ? "|" : "", (int)lines[i].size, lines[i].start);
    assert_string_equal(joined, expected);
}

TEST(lines_break_at_the_last_space_that_fits) {
    assert_wraps("the dial has woken up", 12, "the dial has|woken up");
    assert_wraps("the dial has woken up", 11, "the dial|has woken|up");
    assert_wraps("", 11, "");
}

TEST(width_counts_characters_and_not_bytes) { assert_wraps("Éloïse 時子 cœur", 9, "Éloïse 時子|cœur"); }

TEST(an_accent_typed_after_its_letter_is_one_with_it) {
    text_line rest = line_of("e\u0323\u0302q\u0301");
    assert_int_equal(line_take_letter(&rest), 0x1ec7);
    assert_int_equal(line_take_letter(&rest), 'q');
    assert_wraps("e\u0301te\u0301 x", 3, "e\u0301te\u0301|x");
}

TEST(a_newline_always_breaks) { assert_wraps("one\n\ntwo three", 20, "one||two three"); }

TEST(a_word_wider_than_the_line_is_cut) { assert_wraps("a 時計仕掛けの村", 4, "a|時計仕掛|けの村"); }

TEST(french_punctuation_stays_with_its_word) {
    assert_wraps("un siècle ! Oui", 9, "un|siècle !|Oui");
    assert_wraps("dit « non »", 8, "dit|« non »");
}

TEST(key_words_take_no_room_and_carry_over_to_the_next_line) {
    text_line lines[3];
    assert_int_equal(wrap("the \x01old dial\x01 has woken", 8, monospace, lines, 3), 3);
    assert_int_equal(line_width(lines[0], monospace), 7);
    assert_false(lines[0].emphasised);
    assert_true(lines[1].emphasised);
    assert_false(lines[2].emphasised);
}

TEST(lines_beyond_the_capacity_are_left_out) {
    text_line lines[2];
    assert_int_equal(wrap("a b c d", 1, monospace, lines, 2), 2);
}

static int count_ink(text_line line) {
    int count = 0;
    while (line.size > 0) {
        int32_t code = line_take(&line);
        count += code != ' ' && code != '\n';
    }
    return count;
}

TEST(no_line_is_too_wide_and_no_character_is_lost) {
    static const char *const pieces[] = {"a", "word", " ", " ", "é", "時", "\n", "!", "«", "\x01", "\xff", "\xe6"};
    dice d = {7};
    for (int round = 0; round < 2000; round++) {
        char words[256] = "";
        for (int i = dice_below(&d, 50), used = 0; i > 0; i--)
            used += snprintf(words + used, sizeof words - used, "%s", pieces[dice_below(&d, COUNT_OF(pieces))]);
        int width = dice_between(&d, 1, 20);
        text_line lines[MAX_LINES];
        int count = wrap(words, width, monospace, lines, MAX_LINES);
        int ink = 0;
        for (int i = 0; i < count; i++) {
            assert_in_range(line_width(lines[i], monospace), 0, width);
            ink += count_ink(lines[i]);
        }
        assert_int_equal(ink, count_ink(line_of(words)));
    }
}

TEST(a_page_ends_with_a_sentence_when_one_ends_on_its_last_line) {
    char words[] = "One two three and four. Five sixes";
    text_line lines[MAX_LINES];
    assert_int_equal(wrap_pages(words, 16, monospace, lines, MAX_LINES, 2), 3);
    assert_string_equal(lines[2].start, "Five sixes");

    char quoted[] = "Un deux trois quatre. » Cinq six";
    wrap_pages(quoted, 16, monospace, lines, MAX_LINES, 2);
    assert_null(strchr(quoted, '\n'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_ends_with_a_sentence_when_one_ends_on_its_last_line),
        cmocka_unit_test(lines_break_at_the_last_space_that_fits),
        cmocka_unit_test(width_counts_characters_and_not_bytes),
        cmocka_unit_test(an_accent_typed_after_its_letter_is_one_with_it),
        cmocka_unit_test(a_newline_always_breaks),
        cmocka_unit_test(a_word_wider_than_the_line_is_cut),
        cmocka_unit_test(french_punctuation_stays_with_its_word),
        cmocka_unit_test(key_words_take_no_room_and_carry_over_to_the_next_line),
        cmocka_unit_test(lines_beyond_the_capacity_are_left_out),
        cmocka_unit_test(no_line_is_too_wide_and_no_character_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
