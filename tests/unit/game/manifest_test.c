// manifest_test.c: what a hostile server's manifest can and cannot make a client accept.
#include <stdio.h>

#include "protocol/game/manifest.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

static void list(buffer *encoded, const char *name, int32_t size) {
    message m = {.type = MESSAGE_FILE, .file.id.size = size};
    TEXT_COPY(m.file.name, name);
    uint8_t space[MESSAGE_ENCODED_BYTES];
    manifest_append(encoded, message_encode(&m, space));
}

static buffer listing_of(int count, int32_t size) {
    buffer encoded = {0};
    for (int i = 0; i < count; i++) {
        char name[FILE_NAME_BYTES];
        snprintf(name, sizeof name, "%05d.png", i);
        list(&encoded, name, size);
    }
    return encoded;
}

static void assert_lists(buffer encoded, int count) {
    manifest m;
    error err;
    assert_true(manifest_decode(buffer_bytes(&encoded), &m, &err));
    assert_int_equal(m.file_count, count);
    for (int i = 0; i < count; i++) assert_ptr_equal(manifest_find(&m, m.files[i].name), &m.files[i]);
    free(m.files);
    buffer_free(&encoded);
}

static void assert_refused(buffer encoded, const char *why) {
    manifest m;
    error err;
    assert_false(manifest_decode(buffer_bytes(&encoded), &m, &err));
    assert_contains(err.message, why);
    buffer_free(&encoded);
}

TEST(the_limits_hold_to_the_file_and_to_the_byte) {
    assert_lists(listing_of(MANIFEST_MAX_FILES, 1), MANIFEST_MAX_FILES);
    assert_refused(listing_of(MANIFEST_MAX_FILES + 1, 1), "20000 files");
    assert_lists(listing_of(8, RESOLVER_MAX_FILE_BYTES), 8);
    buffer one_more = listing_of(8, RESOLVER_MAX_FILE_BYTES);
    list(&one_more, "z.png", 1);
    assert_refused(one_more, "512 MiB");
    assert_refused(listing_of(1, RESOLVER_MAX_FILE_BYTES + 1), "malformed");
}

TEST(a_name_that_leaves_the_adventure_or_comes_twice_spoils_the_manifest) {
    static const char *const names[] = {"../a.png", "/etc/a.png", "c:a.png", "a\\b.png", "a//b.png", "a/.b.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        buffer encoded = {0};
        list(&encoded, names[i], 1);
        assert_refused(encoded, "malformed");
    }
    buffer twice = listing_of(1, 1);
    list(&twice, "00000.png", 2);
    assert_refused(twice, "twice");
}

TEST(a_script_that_a_server_lists_is_never_asked_for) {
    buffer encoded = listing_of(2, 1);
    list(&encoded, "scripts/a.lua", 1);
    assert_lists(encoded, 2);
}

TEST(a_cut_manifest_or_a_false_empty_file_is_refused) {
    buffer cut = listing_of(2, 1);
    cut.size--;
    assert_refused(cut, "malformed");
    assert_refused(listing_of(1, 0), "no size");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limits_hold_to_the_file_and_to_the_byte),
        cmocka_unit_test(a_name_that_leaves_the_adventure_or_comes_twice_spoils_the_manifest),
        cmocka_unit_test(a_script_that_a_server_lists_is_never_asked_for),
        cmocka_unit_test(a_cut_manifest_or_a_false_empty_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
