// budget_test.c: the limits on an adventure as a whole.
#include "tests/support/check.h"

#include <stdio.h>

#include "server/adventure/budget.h"
#include "server/adventure/loader.h"
#include "shared/base/memory.h"
#include "tests/support/files.h"

static bool read_nothing(const void *context, const char *name, buffer *out, error *err) {
    (void)context, (void)name, (void)out, (void)err;
    return true;
}

TEST(the_last_file_allowed_can_be_read_again_and_the_next_is_refused) {
    file_budget *b = file_budget_create((resolver){read_nothing});
    buffer content = {0};
    error err;
    char name[16];
    for (int i = 0; i < 2 * ADVENTURE_MAX_FILES; i++) {
        snprintf(name, sizeof name, "%05d", i / 2);
        assert_true(resolver_read(file_budget_resolver(b), name, &content, &err));
    }
    assert_false(resolver_read(file_budget_resolver(b), "more", &content, &err));
    assert_contains(err.message, "20000 files");
    file_budget_destroy(b);
}

static bool read_huge_music(const void *context, const char *name, buffer *out, error *err) {
    (void)context;
    if (!strstr(name, "music/")) return resolver_read(folder_resolver(BUNDLED_ADVENTURE), name, out, err);
    *out = (buffer){memory_resize(out->data, RESOLVER_MAX_FILE_BYTES, 1), RESOLVER_MAX_FILE_BYTES,
                    RESOLVER_MAX_FILE_BYTES};
    return true;
}

TEST(an_adventure_whose_files_add_up_past_the_limit_does_not_load) {
    error err;
    assert_null(adventure_load((resolver){read_huge_music}, &err));
    assert_contains(err.message, "512 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_file_allowed_can_be_read_again_and_the_next_is_refused),
        cmocka_unit_test(an_adventure_whose_files_add_up_past_the_limit_does_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
