// catalog_test.c: reading PO files and their plural rules.
#include "client/locale/catalog.h"

#include <stdio.h>

#include "client/locale/plural.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

#define ENTRY(id, translation) "msgid \"" id "\"\nmsgstr \"" translation "\"\n"
#define HEADER(rule) ENTRY("", "Language: xx\\nPlural-Forms: " rule "\\n")
#define COINS "msgid \"coin\"\nmsgid_plural \"coins\"\nmsgstr[0] \"one\"\nmsgstr[1] \"other\"\n"

static catalog *parse(const char *po) {
    error err;
    catalog *c = catalog_parse("fr.po", bytes_of_string(po), &err);
    if (!c) fail_msg("%s", err.message);
    return c;
}

static void assert_refused(const char *po, const char *message) {
    error err;
    assert_null(catalog_parse("fr.po", bytes_of_string(po), &err));
    assert_contains(err.message, message);
}

TEST(strings_are_joined_and_unescaped) {
    catalog *c =
        parse("# note\n#: a.c:1\nmsgid \"\"\n\"Two \"\n  \"lines\"\nmsgstr \"\\\"a\\\"\\n\\\\\\t\\303\\xa9#\"");
    assert_string_equal(catalog_find(c, NULL, "Two lines", 1), "\"a\"\n\\\t\xc3\xa9#");
    catalog_destroy(c);
}

TEST(a_file_saved_on_windows_reads_the_same) {
    catalog *c = parse("\xef\xbb\xbf#, c-format\r\nmsgid\t\"Yes\" \r\nmsgstr \"O\"\r\n\"ui\"\r\n\r\n");
    assert_string_equal(catalog_find(c, NULL, "Yes", 1), "Oui");
    catalog_destroy(c);
}

TEST(fuzzy_obsolete_and_empty_entries_are_left_out) {
    catalog *c = parse("#, c-format, fuzzy\n#| msgid \"z\"\n" ENTRY("a", "A") ENTRY("b", "") //
                       "#, fuzzy\n#~ msgid \"c\"\n#~ msgstr \"C\"\n\n# not fuzzy\n" ENTRY("d", "D"));
    assert_null(catalog_find(c, NULL, "a", 1));
    assert_null(catalog_find(c, NULL, "b", 1));
    assert_null(catalog_find(c, NULL, "c", 1));
    assert_string_equal(catalog_find(c, NULL, "d", 1), "D");
    catalog_destroy(c);
}

TEST(a_context_tells_two_meanings_apart) {
    catalog *c = parse("msgctxt \"verb\"\n" ENTRY("Guard", "Parer") ENTRY("Guard", "Garde"));
    assert_string_equal(catalog_find(c, "verb", "Guard", 1), "Parer");
    assert_string_equal(catalog_find(c, NULL, "Guard", 1), "Garde");
    assert_null(catalog_find(c, "", "Guard", 1));
    catalog_destroy(c);
}

TEST(the_header_gives_the_plural_rule_even_when_fuzzy) {
    catalog *english = parse(COINS);
    catalog *french = parse("#, fuzzy\n" HEADER("nplurals=2; plural=(n > 1);") COINS);
    assert_string_equal(catalog_find(english, NULL, "coin", 0), "other");
    assert_string_equal(catalog_find(french, NULL, "coin", 0), "one");
    assert_string_equal(catalog_find(french, NULL, "coin", 2), "other");
    assert_null(catalog_find(french, NULL, "", 1));
    catalog_destroy(english);
    catalog_destroy(french);
}

#define ASSERT_RULE_AGREES_WITH_C(expression)                                                                          \
    do {                                                                                                               \
        plural_rule rule;                                                                                              \
        assert_true(plural_parse("nplurals=8; plural=" #expression ";", &rule));                                       \
        for (uint32_t n = 0; n < 300; n++) assert_int_equal(plural_form(&rule, n), (expression));                      \
    } while (0)

TEST(plural_rules_mean_what_they_mean_in_c) {
    ASSERT_RULE_AGREES_WITH_C(n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2);
    ASSERT_RULE_AGREES_WITH_C(n < 3 ? n ? 1 : 2 : n % 100 != 11 ? 3 : 4);
    ASSERT_RULE_AGREES_WITH_C((900 - n - 7 + n / 3 * 2) % 7 + !n);
}

TEST(a_wrong_plural_rule_is_refused_or_harmless) {
    plural_rule rule;
    assert_true(plural_parse("nplurals = 2 ; plural = 1 / n + 1 % n + n", &rule));
    assert_int_equal(plural_form(&rule, 0), 0);
    assert_int_equal(plural_form(&rule, 9), 0);
    assert_false(plural_parse("nplurals=0; plural=0;", &rule));
    assert_false(plural_parse("nplurals=2; plural=(n;", &rule));
    assert_false(plural_parse("nplurals=2; plural=n = 1;", &rule));
    char deep[100000] = "nplurals=2; plural=";
    memset(deep + strlen(deep), '(', sizeof deep / 2);
    assert_false(plural_parse(deep, &rule));
}

TEST(a_mistake_names_its_line) {
    assert_refused("\nmsgid \"a\nmsgstr \"b\"", "fr.po:2: the string has no closing quote");
    assert_refused(ENTRY("a", "say \"hi\""), "fr.po:2: expected msgid");
    assert_refused("\xff\xfem", "fr.po:1: the file is in UTF-16");
    assert_refused("msgid \"a\"\r\n\r\nmsgid \"b\"", "fr.po:3: expected msgstr");
    assert_refused(ENTRY("a", "\\q"), "fr.po:2: unknown escape");
    assert_refused(ENTRY("a", "\\0"), "fr.po:2: a string cannot hold a zero");
    assert_refused(ENTRY("a", "caf\xe9") "\n\n", "fr.po:2: the string is not UTF-8");
    assert_refused(ENTRY("a", "A") ENTRY("a", "B"), "also translated on line");
    assert_refused("msgid \"a\"\nmsgstr[0] \"A\"", "fr.po:2: msgstr[N] needs a msgid_plural");
    assert_refused(COINS "msgstr[3] \"many\"", "fr.po:5: after msgid_plural");
    assert_refused(HEADER("nplurals=3; plural=n % 3;") COINS, "fr.po:3: the entry has 2 plural forms");
    assert_refused(HEADER("nplurals=INTEGER; plural=EXPRESSION;"), "fr.po:1: Plural-Forms");
}

TEST(any_string_comes_back_as_it_was_written) {
    dice d = {11};
    for (int trial = 0; trial < 300; trial++) {
        char words[17] = "";
        char po[256] = "msgid \"a\" msgstr \"";
        for (int i = 0; i < 16; i++) {
            words[i] = (char)dice_between(&d, 1, 127);
            bool is_plain = !strchr("\"\\\r\n", words[i]) && dice_check(&d, 50);
            size_t size = strlen(po);
            snprintf(po + size, sizeof po - size, is_plain ? "%c" : "\\%03o", words[i]);
            size = strlen(po);
            snprintf(po + size, sizeof po - size, "%s", i == 15 ? "\"" : dice_check(&d, 20) ? "\"\n\"" : "");
        }
        catalog *c = parse(po);
        assert_string_equal(catalog_find(c, NULL, "a", 1), words);
        catalog_destroy(c);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_are_joined_and_unescaped),
        cmocka_unit_test(a_file_saved_on_windows_reads_the_same),
        cmocka_unit_test(fuzzy_obsolete_and_empty_entries_are_left_out),
        cmocka_unit_test(a_context_tells_two_meanings_apart),
        cmocka_unit_test(the_header_gives_the_plural_rule_even_when_fuzzy),
        cmocka_unit_test(plural_rules_mean_what_they_mean_in_c),
        cmocka_unit_test(a_wrong_plural_rule_is_refused_or_harmless),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(any_string_comes_back_as_it_was_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
