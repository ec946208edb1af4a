// invite_test.c: invites and addresses as people paste and type them.
#include "protocol/link/invite.h"

#include <stdio.h>

#include "tests/unit/link/pair.h"

#define TOKEN "AQABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f" // Version 1, then the bytes 0 to 31.
#define PLAIN "whenfolk://example.org:7231/" TOKEN

static invite parsed(const char *line) {
    invite i;
    error err;
    if (!invite_parse(line, &i, &err)) fail_msg("%s: %s", line, err.message);
    return i;
}

static void assert_reads_as(const char *line, const char *expected) {
    invite i = parsed(line);
    char formatted[INVITE_TEXT_BYTES];
    invite_format(&i, formatted);
    assert_string_equal(formatted, expected);
}

TEST(a_token_is_a_fingerprint_and_then_a_secret) {
    invite i = parsed(PLAIN "/____________");
    assert_string_equal(i.host, "example.org");
    assert_int_equal(i.port, 7231);
    assert_true(i.has_token && i.has_code);
    assert_int_equal(i.server.bytes[15], 15);
    assert_int_equal(i.join_secret[15], 31);
    assert_int_equal(i.party_code[8], 255);
}

TEST(any_invite_survives_its_text) {
    dice luck = {1};
    for (int n = 0; n < 500; n++) {
        invite i = {.port = (uint16_t)dice_between(&luck, 1, UINT16_MAX), .has_token = true, .has_code = n % 2};
        memset(i.host, 'h', n % (HOST_BYTES - 1) + 1);
        if (n % 3 == 0) snprintf(i.host, sizeof i.host, "fd00::%x", n);
        fill_with_dice(&luck, i.server.bytes, FINGERPRINT_BYTES);
        fill_with_dice(&luck, i.join_secret, JOIN_SECRET_BYTES);
        fill_with_dice(&luck, i.party_code, i.has_code ? PARTY_CODE_BYTES : 0);
        char line[INVITE_TEXT_BYTES];
        invite_format(&i, line);
        invite back = parsed(line);
        assert_string_equal(back.host, i.host);
        assert_int_equal(back.port, i.port);
        assert_int_equal(back.has_code, i.has_code);
        assert_memory_equal(back.server.bytes, i.server.bytes, FINGERPRINT_BYTES);
        assert_memory_equal(back.join_secret, i.join_secret, JOIN_SECRET_BYTES);
        assert_memory_equal(back.party_code, i.party_code, PARTY_CODE_BYTES);
    }
}

TEST(what_pasting_adds_is_forgiven) {
    const char *lines[] = {
        "  " PLAIN "\r\n",
        "\ufeff" PLAIN "\n",
        "<" PLAIN ">.",
        "\"" PLAIN "/\"",
        "`" PLAIN "`",
        "“" PLAIN ".”",
        "«\u00a0" PLAIN "\u00a0»",
        "WhenFolk://example.org:7231/" TOKEN,
        "example.org:7231/" TOKEN,
    };
    for (int i = 0; i < COUNT_OF(lines); i++) assert_reads_as(lines[i], PLAIN);
}

TEST(a_bare_address_may_leave_out_its_port) {
    assert_reads_as("localhost", "localhost:7230");
    assert_reads_as("192.0.2.1:80", "192.0.2.1:80");
    assert_reads_as("::1", "[::1]:7230");
    assert_reads_as("[fd00::2]", "[fd00::2]:7230");
    assert_reads_as("[::1]:65535", "[::1]:65535");
}

static void assert_refused(const char *line, const char *cause) {
    invite i;
    error err;
    if (invite_parse(line, &i, &err)) fail_msg("accepted %s", line);
    assert_contains(err.message, cause);
}

TEST(a_bad_line_is_told_what_is_wrong) {
    const char *cases[][2] = {
        {" \n", "Paste an invite"},
        {"two words", "not an invite"},
        {":7230", "not an invite"},
        {"[::1", "not an invite"},
        {"[::1]7", "not an invite"},
        {"[name]:1", "not an invite"},
        {"host:", "port"},
        {"host:0", "port"},
        {"host:65536", "port"},
        {"host:+1", "port"},
        {"https://example.org/" TOKEN, "starts with"},
        {PLAIN PLAIN, "starts with"},
        {PLAIN "AAAA", "mistyped"},
        {"host/AQABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHRé", "mistyped"},
        {"host/AgABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fAAAA", "newer"},
        {PLAIN "/AAAA", "party code"},
        {PLAIN "/AAAAAAAAAAAA/more", "party code"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(cases[i][0], cases[i][1]);
    char line[5000] = {0};
    assert_refused(memset(line, 'h', HOST_BYTES), "not an invite");
    assert_refused(memset(line, 'h', INVITE_TEXT_BYTES), "too long");
    assert_refused(memset(line, ' ', sizeof line - 1), "too long");
}

TEST(an_invite_cut_anywhere_in_its_token_is_refused) {
    char line[] = PLAIN;
    for (size_t size = strlen(PLAIN) - 1; size >= strlen(PLAIN) - strlen(TOKEN) - 1; size--) {
        line[size] = '\0';
        assert_refused(line, "cut short");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_is_a_fingerprint_and_then_a_secret),
        cmocka_unit_test(any_invite_survives_its_text),
        cmocka_unit_test(what_pasting_adds_is_forgiven),
        cmocka_unit_test(a_bare_address_may_leave_out_its_port),
        cmocka_unit_test(a_bad_line_is_told_what_is_wrong),
        cmocka_unit_test(an_invite_cut_anywhere_in_its_token_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
