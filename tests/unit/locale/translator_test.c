// translator_test.c: finding and formatting text.
#include "client/locale/translator.h"

#include "tests/support/check.h"
#include "tests/support/files.h"

#define KEY(words) "\x01" words "\x01"

static const test_file catalogues[] = {
    {"ui.po", "msgid \"\" msgstr \"Plural-Forms: nplurals=2; plural=n > 1;\"\n"
              "msgid \"Item\" msgstr \"Objet\"\n"
              "msgid \"{1} finds {2} {3}\" msgid_plural \"-\"\n"
              "msgstr[0] \"{2} *{3}* pour {1}\" msgstr[1] \"{2} *{3}s* pour {1}\"\n"
              "msgid \"{1} is open.\" msgstr \"{1} est ouvert.\"\n"
              "msgctxt \"feminine\" msgid \"{1} is open.\" msgstr \"{1} est ouverte.\"\n"},
    {"story.po", "msgid \"Item\" msgstr \"Article\"\nmsgid \"pear\" msgstr \"poire\"\n"
                 "msgid \"the lamp\" msgstr \"la lampe\"\nmsgctxt \"gender\" msgid \"the lamp\" msgstr \"feminine\"\n"
                 "msgid \"the hearth\" msgstr \"\u00e2tre\"\n"},
    {"broken.po", "msgid \"plum\" msgstr \"prune\"\nmsgid"},
    {0}};
static const test_files files = {catalogues};

static int set_up(void **state) {
    translator *t = *state = translator_create();
    error err;
    return !translator_load(t, test_files_resolver(&files), "ui.po", &err) ||
           !translator_load(t, test_files_resolver(&files), "story.po", &err);
}

static int tear_down(void **state) {
    translator_destroy(*state);
    return 0;
}

static void assert_formats(const translator *t, text message, const char *expected) {
    char out[FORMATTED_BYTES];
    assert_string_equal(translator_format(t, &message, out, sizeof out), expected);
}

static text finding(const char *finder, int32_t count) {
    text t = text_of("{1} finds {2} {3}");
    text_add_literal(&t, finder);
    text_add_number(&t, count);
    text_add_message(&t, "pear");
    return t;
}

static void the_first_catalogue_wins_and_the_id_is_the_last_resort(void **state) {
    assert_string_equal(translator_find(*state, "Item"), "Objet");
    assert_string_equal(translator_find(*state, "pear"), "poire");
    assert_string_equal(translator_find(*state, "plum"), "plum");
    assert_formats(*state, text_of(""), "");
}

static void a_catalogue_that_fails_changes_nothing(void **state) {
    error err;
    assert_false(translator_load(*state, test_files_resolver(&files), "broken.po", &err));
    assert_contains(err.message, "broken.po:2: ");
    assert_string_equal(translator_find(*state, "plum"), "plum");
}

static void the_first_number_chooses_the_plural(void **state) {
    assert_formats(*state, finding("Ana", 0), "0 " KEY("poire") " pour Ana");
    assert_formats(*state, finding("Ana", 2), "2 " KEY("poires") " pour Ana");
    assert_formats(*state, finding("Ana", INT32_MIN), "-2147483648 " KEY("poires") " pour Ana");
}

static void a_players_words_are_never_translated_or_interpreted(void **state) {
    assert_formats(*state, finding("pear", 1), "1 " KEY("poire") " pour pear");
    assert_formats(*state, finding("*{2}* ** %s" KEY("!"), 1), "1 " KEY("poire") " pour *{2}* ** %s!");
}

static void marks_that_mean_nothing_stay_as_written(void **state) {
    assert_formats(*state, text_of("{1} {0} {12} {"), "{1} {0} {12} {");
    assert_formats(*state, text_of("*a* 2 * 3 ** 4"), KEY("a") " 2 * 3 * 4");
}

static text about(const char *sentence, const char *noun, gender authors) {
    text t = text_of(sentence);
    text_add_noun(&t, noun, authors);
    return t;
}

static void a_sentence_agrees_with_its_noun_as_translated(void **state) {
    assert_formats(*state, about("{1} is open.", "the lamp", GENDER_NEUTER), "La lampe est ouverte.");
    assert_formats(*state, about("{1} is open.", "the hearth", GENDER_FEMININE), "\u00c2tre est ouvert.");
}

static void an_untranslated_noun_keeps_its_authors_gender(void **state) {
    assert_formats(*state, about("{1} is open.", "la porte", GENDER_FEMININE), "La porte est ouverte.");
    assert_formats(*state, about("{1} is open.", "das Tor", GENDER_NEUTER), "Das Tor est ouvert.");
}

static void only_a_message_that_begins_the_sentence_gets_a_capital(void **state) {
    assert_formats(*state, about("*{1}*, {1}", "pear", GENDER_MASCULINE), KEY("Poire") ", poire");
    assert_formats(*state, about("{1}.", "", GENDER_MASCULINE), ".");
    text named = text_of("{1} is here.");
    text_add_literal(&named, "ada");
    assert_formats(*state, named, "ada is here.");
}

static void a_small_buffer_is_cut_at_a_whole_character(void **state) {
    static const char *const expected[] = {"", "a", "a", "a", "a\xe2\x82\xac", "a\xe2\x82\xac!"};
    text message = text_of("a\xe2\x82\xac!");
    for (size_t capacity = 1; capacity <= 6; capacity++) {
        char *out = test_malloc(capacity);
        assert_string_equal(translator_format(*state, &message, out, capacity), expected[capacity - 1]);
        test_free(out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_catalogue_wins_and_the_id_is_the_last_resort),
        cmocka_unit_test(a_catalogue_that_fails_changes_nothing),
        cmocka_unit_test(the_first_number_chooses_the_plural),
        cmocka_unit_test(a_players_words_are_never_translated_or_interpreted),
        cmocka_unit_test(marks_that_mean_nothing_stay_as_written),
        cmocka_unit_test(a_sentence_agrees_with_its_noun_as_translated),
        cmocka_unit_test(an_untranslated_noun_keeps_its_authors_gender),
        cmocka_unit_test(only_a_message_that_begins_the_sentence_gets_a_capital),
        cmocka_unit_test(a_small_buffer_is_cut_at_a_whole_character),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
