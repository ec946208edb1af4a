// text_test.c: the checks on what players and authors type.
#include "shared/base/text.h"

#include "shared/base/memory.h"
#include "tests/support/check.h"

static const char *repeated(char *out, const char *part, int count) {
    size_t size = strlen(part);
    for (int i = 0; i < count; i++) memcpy(out + i * size, part, size + 1);
    return out;
}

TEST(limits_count_characters_of_any_script) {
    char line[CHAT_BYTES + 4];
    assert_int_equal(text_length(bytes_of_string("aé時🐗")), 4);
    assert_true(text_is_name(repeated(line, "🐗", NAME_MAX_CHARS)));
    assert_false(text_is_name(repeated(line, "a", NAME_MAX_CHARS + 1)));
    assert_true(text_is_chat(repeated(line, "🐗", CHAT_MAX_CHARS)));
    assert_false(text_is_chat(repeated(line, "a", CHAT_MAX_CHARS + 1)));
}

TEST(controls_and_broken_utf8_are_not_text) {
    const char override[] = {'\xe2', '\x80', '\xae', 0};
    const char *bad[] = {"a\n",    "\x1b[2J",  "\x7f",         "\xc2\x9b", "\u2028",
                         override, "\xc0\x80", "\xed\xa0\x80", "\xe2\x82"};
    for (int i = 0; i < COUNT_OF(bad); i++) assert_int_equal(text_length(bytes_of_string(bad[i])), -1);
}

TEST(a_name_has_spaces_only_inside) {
    assert_true(text_is_name("Old Tom"));
    assert_false(text_is_name("") || text_is_name(" Tom") || text_is_name("Tom "));
}

TEST(names_fold_over_case_and_composition) {
    char folded[FOLDED_NAME_BYTES];
    text_fold_name("ZOE\u0308 Straße", folded);
    assert_string_equal(folded, "zoë strasse");
}

TEST(an_id_is_safe_in_a_file_name) {
    char line[ID_BYTES + 1];
    assert_true(text_is_id("Far_bank-2") && text_is_id(repeated(line, "a", ID_BYTES - 1)));
    const char *bad[] = {"", "..", "a/b", "a b", "é", repeated(line, "a", ID_BYTES)};
    for (int i = 0; i < COUNT_OF(bad); i++) assert_false(text_is_id(bad[i]));
}

TEST(a_copy_never_splits_a_character) {
    const char *expected[] = {"", "a", "a", "aé", "aé", "aé", "aé時", "aé時"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        char out[8];
        text_copy(out, i + 1, "aé時");
        assert_string_equal(out, expected[i]);
    }
}

TEST(a_text_keeps_its_arguments_kinds_in_order) {
    text t = text_of("{1} finds {2} {3}.");
    text_add_literal(&t, "Zoë");
    text_add_number(&t, 3);
    text_add_message(&t, "Tonic");
    assert_int_equal(t.arg_count, 3);
    assert_true(t.args[0].kind == TEXT_LITERAL && t.args[1].kind == TEXT_NUMBER && t.args[2].kind == TEXT_MESSAGE);
    assert_int_equal(t.args[1].number, 3);
    assert_string_equal(t.args[2].words, "Tonic");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_count_characters_of_any_script),
        cmocka_unit_test(controls_and_broken_utf8_are_not_text),
        cmocka_unit_test(a_name_has_spaces_only_inside),
        cmocka_unit_test(names_fold_over_case_and_composition),
        cmocka_unit_test(an_id_is_safe_in_a_file_name),
        cmocka_unit_test(a_copy_never_splits_a_character),
        cmocka_unit_test(a_text_keeps_its_arguments_kinds_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
