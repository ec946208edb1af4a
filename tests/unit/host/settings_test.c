// settings_test.c: server.ini as people save it, and the addresses that it can name.
#include "tests/support/check.h"

#include <stdio.h>

#include "server/host/invitation.h"
#include "server/host/settings_table.h"
#include "shared/base/memory.h"

static settings parsed(const char *ini) {
    settings s = settings_default();
    error err;
    if (!settings_parse(&s, "server.ini", bytes_of_string(ini), &err)) fail_msg("%s", err.message);
    return s;
}

static void assert_refused(bytes ini, const char *message) {
    settings s = settings_default();
    error err;
    assert_false(settings_parse(&s, "server.ini", ini, &err));
    assert_contains(err.message, message);
    settings_free(&s);
}

TEST(line_ends_spacing_quotes_and_letter_case_make_no_difference) {
    const char *const spellings[] = {
        "port = 9000\nmax_players = 8\nopen = true\nbind = ::1\n",
        "\xef\xbb\xbfport = 9000\r\nmax_players = 8\r\nopen = true\r\nbind = ::1",
        "\xef\xbb\xbf# Ours\rport=9000\rmax-players=8\r\ropen=true\rbind=::1\r",
        "port = \"9000\" # UDP\nmax_players = 8\t# of us\nopen = 'true'\nbind = \"::1\"\n",
        "[Server]\n  PORT\t=\t9000  \n  Max_Players = 8 ; of us\n\n\tOpen = TRUE\n  ; speed = 2\n  bind = ::1\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        settings s = parsed(spellings[i]);
        assert_int_equal(s.port, 9000);
        assert_int_equal(s.max_players, 8);
        assert_true(s.open);
        assert_string_equal(s.bind, "::1");
        assert_int_equal(s.speed, 1);
        settings_free(&s);
    }
}

TEST(a_relative_adventure_is_found_from_the_data_folder) {
    settings relative = parsed("adventure = my tale");
    settings absolute = parsed("adventure = /srv/tale");

    assert_string_equal(relative.adventure, "whenfolk-data/my tale");
    assert_string_equal(absolute.adventure, "/srv/tale");
    settings_free(&relative);
    settings_free(&absolute);
}

TEST(the_file_of_a_first_start_sets_nothing_and_each_of_its_examples_is_valid) {
    buffer ini = {0};
    settings_write_template(&ini);
    buffer_append(&ini, (bytes){(const uint8_t *)"", 1});
    settings as_written = parsed((const char *)ini.data);
    for (char *line = (char *)ini.data; (line = strstr(line, "\n;"));) line[1] = ' ';
    settings uncommented = parsed((const char *)ini.data);

    settings usual = settings_default();
    settings_table shown = settings_table_for(&uncommented);
    settings_table defaults = settings_table_for(&usual);
    for (int i = 0; i < shown.count; i++) {
        const option_spec *o = &shown.all[i].option;
        assert_null(as_written.sources[i].field);
        assert_int_equal(uncommented.sources[i].field != NULL, shown.all[i].advice != NULL);
        if (o->number && o->number != &uncommented.seed) assert_int_equal(*o->number, *defaults.all[i].option.number);
        if (o->flag) assert_false(*o->flag);
    }
    settings_free(&as_written);
    settings_free(&uncommented);
    buffer_free(&ini);
}

TEST(quotes_keep_a_hash_from_starting_a_comment) {
    settings s = parsed("adventure = \"/srv/tale #2\" # the \"new\" one");

    assert_string_equal(s.adventure, "/srv/tale #2");
    settings_free(&s);
}

TEST(the_first_mistake_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"\r\n\r\nprot = 1\r\nport = x", "server.ini:3: unknown key 'prot': did you mean port?"},
        {"MaxPlayer = 1", "unknown key 'MaxPlayer': did you mean max_players?"},
        {"password = 1", "unknown key 'password': 'whenfolk-server --help' lists them"},
        {"data = elsewhere", "server.ini:1: unknown key 'data'"},
        {"import = a.save", "server.ini:1: unknown key 'import'"},
        {"port = 70000", "server.ini:1: port takes a whole number from 0 to 65535, not '70000'"},
        {"open = maybe", "server.ini:1: open takes true or false, not 'maybe'"},
        {"adventure =", "server.ini:1: adventure needs a value"},
        {"port = 1\nPort = 2", "server.ini:2: Port is set twice"},
        {"port = 1\nopen\nprot = 2", "server.ini:2: expected 'key = value'"},
        {"[client]\nport = 1", "server.ini:2: port is under the unknown section [client]"},
        {"bind = 1.2.3", "server.ini:1: cannot bind to '1.2.3'"},
        {"public_address = http://a.example", "server.ini:1: the public address must be HOST or HOST:PORT"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(bytes_of_string(cases[i][0]), cases[i][1]);
    assert_refused((bytes){(const uint8_t *)"\xff\xfep\0o\0", 6}, "server.ini: save it as UTF-8 text");
}

TEST(a_comment_may_be_of_any_length_but_a_setting_is_never_cut) {
    char ini[1024];
    snprintf(ini, sizeof ini, "# %0300d\nport = 1 # %0300d\nadventure = %0300d\n", 0, 0, 0);

    assert_refused(bytes_of_string(ini), "server.ini:3: the line is longer than the limit");
}

TEST(a_public_address_takes_the_listening_port_unless_it_names_one) {
    const char *const cases[][2] = {
        {"play.example", "play.example:9000"},        {"play.example:7230", "play.example:7230"},
        {"2001:db8::1", "[2001:db8::1]:9000"},        {"[2001:db8::1]", "[2001:db8::1]:9000"},
        {"[2001:db8::1]:7230", "[2001:db8::1]:7230"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        invite named;
        char written[INVITE_TEXT_BYTES];
        assert_true(public_address_parse(cases[i][0], 9000, &named, &(error){0}));
        invite_format(&named, written);
        assert_string_equal(written, cases[i][1]);
    }
}

static invite_reach reach_of(const char *bind, invite *out) {
    address listening;
    assert_true(bind_address_parse(bind, 9000, &listening, &(error){0}));
    invite_reach reach = invite_point_at(out, listening, NULL);
    assert_int_equal(out->port, 9000);
    return reach;
}

TEST(an_invite_names_the_bound_address_but_never_every_interface) {
    invite i = {0};
    const char *const specific[] = {"192.0.2.7", "2001:db8::1"};
    for (int n = 0; n < COUNT_OF(specific); n++) {
        assert_int_equal(reach_of(specific[n], &i), REACH_CHOSEN);
        assert_string_equal(i.host, specific[n]);
    }
    const char *const everywhere[] = {NULL, "::", "0.0.0.0"};
    for (int n = 0; n < COUNT_OF(everywhere); n++) {
        assert_int_not_equal(reach_of(everywhere[n], &i), REACH_CHOSEN);
        assert_string_not_equal(i.host, "::");
        assert_string_not_equal(i.host, "0.0.0.0");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_spacing_quotes_and_letter_case_make_no_difference),
        cmocka_unit_test(a_relative_adventure_is_found_from_the_data_folder),
        cmocka_unit_test(the_file_of_a_first_start_sets_nothing_and_each_of_its_examples_is_valid),
        cmocka_unit_test(quotes_keep_a_hash_from_starting_a_comment),
        cmocka_unit_test(the_first_mistake_is_named_with_its_line),
        cmocka_unit_test(a_comment_may_be_of_any_length_but_a_setting_is_never_cut),
        cmocka_unit_test(a_public_address_takes_the_listening_port_unless_it_names_one),
        cmocka_unit_test(an_invite_names_the_bound_address_but_never_every_interface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
