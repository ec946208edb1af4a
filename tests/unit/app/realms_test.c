// realms_test.c: the addresses of a realm, as a profile keeps them.
#include "client/app/realms.h"
#include "tests/support/check.h"

static void a_file_that_was_edited_gives_the_addresses_that_it_can(void **state) {
    (void)state;
    realm_message known = realms_parse("\ufeff192.0.2.1:7231\r\n\r\nexample.org:1\n  [fd00::1]:9 \nnot an address\n");

    assert_int_equal(known.count, 2);
    assert_string_equal(address_text(known.servers[0]).words, "192.0.2.1:7231");
    assert_string_equal(address_text(known.servers[1]).words, "[fd00::1]:9");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_file_that_was_edited_gives_the_addresses_that_it_can)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
