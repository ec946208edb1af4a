// os_test.c: files, folders and secrets, in a scratch folder.
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/os/system.h"
#include "tests/support/check.h"

#define SECRET_LINE "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8" // The bytes 0 to 31.

static int enter_scratch_folder(void **state) {
    *state = memory_copy_string(P_tmpdir "/whenfolk-os-XXXXXX");
    return mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about;
    (void)kind;
    (void)walk;
    return remove(path);
}

static int remove_scratch_folder(void **state) {
    int status = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

static void put(const char *path, const char *content) {
    error err;
    assert_true(file_write(path, bytes_of_string(content), &err));
}

static void assert_holds(const char *name, const char *content) {
    buffer got = {0};
    error err;
    assert_true(resolver_read(folder_resolver("."), name, &got, &err));
    assert_int_equal(got.size, strlen(content));
    assert_memory_equal(got.data, content, got.size);
    buffer_free(&got);
}

TEST(a_file_is_replaced_whole_and_is_private) {
    assert_false(file_exists("note"));
    put("note", "the first, and longer");
    put("note", "second");
    assert_holds("note", "second");
    struct stat about;
    assert_int_equal(stat("note", &about), 0);
    assert_int_equal(about.st_mode & 0777, 0600);
}

TEST(a_failure_names_the_path_and_the_cause) {
    buffer got = {0};
    error err;
    put("five", "12345");
    assert_true(file_read("five", 5, &got, &err));
    assert_false(file_read("five", 4, &got, &err));
    assert_contains(err.message, "five is larger than the limit of 4 bytes");
    assert_false(file_read("absent", 4, &got, &err));
    assert_contains(err.message, "absent: No such file");
    assert_false(file_read(".", 4, &got, &err));
    assert_contains(err.message, "Is a directory");
    assert_false(file_write("absent/file", (bytes){0}, &err));
    assert_contains(err.message, "absent/file: No such file");
    buffer_free(&got);
}

TEST(a_path_that_would_be_cut_short_is_refused) {
    char folder[PATH_BYTES - 1] = {0};
    char path[PATH_BYTES];
    error err;
    memset(folder, 'a', sizeof folder - 1);
    assert_true(path_join(path, folder, "", &err));
    assert_false(path_join(path, folder, "b", &err));
    assert_contains(err.message, "longer than");
}

TEST(a_folder_is_made_with_its_parents_but_not_over_a_file) {
    error err;
    assert_true(folder_make("a//b/c", &err));
    assert_true(folder_make("a/b/c/", &err));
    put("a/b/c/file", "");
    assert_false(folder_make("a/b/c/file", &err));
    assert_contains(err.message, "a/b/c/file");
}

TEST(a_secret_is_made_once_and_then_read) {
    uint8_t secrets[3][SECRET_BYTES];
    error err;
    assert_true(system_secret_file("key", secrets[0], &err));
    assert_true(system_secret_file("key", secrets[1], &err));
    assert_true(system_secret_file("other-key", secrets[2], &err));
    assert_memory_equal(secrets[0], secrets[1], SECRET_BYTES);
    assert_memory_not_equal(secrets[0], secrets[2], SECRET_BYTES);
}

TEST(a_secret_saved_by_an_editor_reads_the_same) {
    const char *lines[] = {SECRET_LINE, " " SECRET_LINE " \r\n\r\n", "\ufeff" SECRET_LINE "\r\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        uint8_t secret[SECRET_BYTES];
        error err;
        put("edited", lines[i]);
        assert_true(system_secret_file("edited", secret, &err));
        for (int j = 0; j < SECRET_BYTES; j++) assert_int_equal(secret[j], j);
    }
}

TEST(a_damaged_secret_is_an_error_and_is_left_alone) {
    const char *lines[] = {"", "AAECAwQF\n", SECRET_LINE "AAAA", "éECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        uint8_t secret[SECRET_BYTES];
        error err;
        put("damaged", lines[i]);
        assert_false(system_secret_file("damaged", secret, &err));
        assert_contains(err.message, "damaged is damaged");
        assert_holds("damaged", lines[i]);
    }
}

TEST(a_program_finds_its_neighbours_from_any_folder) {
    char path[PATH_BYTES];
    error err;
    assert_true(system_program_path(path, "os_test", &err));
    assert_true(file_exists(path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_whole_and_is_private),
        cmocka_unit_test(a_failure_names_the_path_and_the_cause),
        cmocka_unit_test(a_path_that_would_be_cut_short_is_refused),
        cmocka_unit_test(a_folder_is_made_with_its_parents_but_not_over_a_file),
        cmocka_unit_test(a_secret_is_made_once_and_then_read),
        cmocka_unit_test(a_secret_saved_by_an_editor_reads_the_same),
        cmocka_unit_test(a_damaged_secret_is_an_error_and_is_left_alone),
        cmocka_unit_test(a_program_finds_its_neighbours_from_any_folder),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
