// preferences_test.c: settings.ini as people save it, and the names of new parties.
#include "client/app/connection.h"
#include "tests/support/check.h"

static preferences parse(const char *ini, line_faults *faults) {
    return preferences_parse(bytes_of_string(ini), faults);
}

TEST(untidy_files_read_the_same_as_a_clean_one) {
    const char *const files[] = {
        "name = Éloïse\ninvite = example.org:7000\nlanguage = fr\n",
        "\xef\xbb\xbfname = Éloïse\r\ninvite = example.org:7000\r\nlanguage = fr",
        "\xef\xbb\xbf# mine\r[whenfolk]\rNAME=Éloïse  \r\r\t Invite : example.org:7000\r  language = FR ; mine\r",
        "name =\u00a0Éloïse  # me\ninvite = 'example.org:7000'\nlanguage = \"fr\" # mine\n",
    };
    for (int i = 0; i < 4; i++) {
        line_faults faults;
        preferences p = parse(files[i], &faults);
        assert_int_equal(faults.count, 0);
        assert_string_equal(p.name, "Éloïse");
        assert_string_equal(p.invite, "example.org:7000");
        assert_string_equal(p.language, "fr");
    }
}

TEST(each_bad_line_is_numbered_and_the_others_are_kept) {
    line_faults faults;
    preferences p = parse("colour = red\r\nname = Ada\r\n\r\nlanguage = xx\r\nnonsense\r\ninvite = a b\r\n", &faults);
    assert_string_equal(p.name, "Ada");
    assert_int_equal(faults.count, 4);
    for (int i = 0; i < 4; i++) assert_int_equal(faults.all[i].line, ((int[]){1, 4, 5, 6})[i]);
    assert_contains(faults.all[1].why, "en or fr");
}

TEST(what_is_written_reads_back_or_is_left_out) {
    const char *const names[][2] = {
        {"時子", "時子"}, {"\"a\"=b #1", "\"a\"=b #1"}, {";)", ";)"}, {"wink ;)", ""}, {"a\" #b", ""}};
    for (int i = 0; i < 5; i++) {
        preferences written = {.invite = "[::1]:7230"};
        TEXT_COPY(written.name, names[i][0]);
        char ini[PREFERENCES_TEXT_BYTES];
        preferences_format(&written, ini);
        line_faults faults;
        preferences p = parse(ini, &faults);
        assert_int_equal(faults.count, 0);
        assert_string_equal(p.name, names[i][1]);
        assert_string_equal(p.invite, written.invite);
    }
}

TEST(a_new_game_never_takes_the_name_of_an_old_one) {
    char name[NAME_BYTES];
    unused_party_name(&(lobby_message){0}, "Ada", name);
    assert_string_equal(name, "Ada");
    unused_party_name(&(lobby_message){2, {{"ADA 2"}, {"ada"}}}, "Ada", name);
    assert_string_equal(name, "Ada 3");
    unused_party_name(&(lobby_message){1, {{"éééééééééééééééé"}}}, "éééééééééééééééé", name);
    assert_string_equal(name, "ééééééééééééé 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_read_the_same_as_a_clean_one),
        cmocka_unit_test(each_bad_line_is_numbered_and_the_others_are_kept),
        cmocka_unit_test(what_is_written_reads_back_or_is_left_out),
        cmocka_unit_test(a_new_game_never_takes_the_name_of_an_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
