// sqlite_file_test.c: which files are taken as ours, and how they are brought up to date.
#include "tests/unit/host/scratch.h"

#include "server/store/sqlite_file.h"

static const char *const steps[] = {
    "CREATE TABLE note (words TEXT); INSERT INTO note VALUES (zeroblob(20000))",
    "ALTER TABLE note ADD COLUMN stars INTEGER DEFAULT 5",
    "this is not SQL",
};

static sqlite3 *open_at_format(const scratch *place, int format) {
    error err;
    sqlite3 *connection = sqlite_file_open(place->file, (migrations){steps, format}, &err);
    if (!connection) fail_msg("%s", err.message);
    return connection;
}

static void assert_query(sqlite3 *connection, const char *sql, const char *expected) {
    sqlite3_stmt *row = NULL;
    assert_int_equal(sqlite3_prepare_v2(connection, sql, -1, &row, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(row), SQLITE_ROW);
    assert_string_equal((const char *)sqlite3_column_text(row, 0), expected);
    sqlite3_finalize(row);
}

static buffer content_of(const scratch *place) {
    buffer content = {0};
    assert_true(file_read(place->file, SIZE_MAX, &content, &(error){0}));
    return content;
}

static void assert_refused_untouched(const scratch *place, int format, const char *cause) {
    buffer before = content_of(place);
    error err;

    assert_null(sqlite_file_open(place->file, (migrations){steps, format}, &err));

    buffer after = content_of(place);
    assert_contains(err.message, "whenfolk.db");
    assert_contains(err.message, cause);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

static void an_older_file_gets_only_the_steps_that_it_lacks_and_durable_commits(void **state) {
    sqlite3_close(open_at_format(*state, 1));

    sqlite3 *connection = open_at_format(*state, 2);

    assert_query(connection, "SELECT sum(stars) FROM note", "5");
    assert_query(connection, "PRAGMA user_version", "2");
    assert_query(connection, "PRAGMA journal_mode", "wal");
    assert_query(connection, "PRAGMA synchronous", "2");
    sqlite3_close(connection);
}

static void a_migration_that_fails_half_way_changes_nothing(void **state) {
    sqlite3_close(open_at_format(*state, 1));

    assert_refused_untouched(*state, 3, "syntax error");
}

static void a_newer_file_is_refused_even_when_its_last_server_crashed(void **state) {
    sqlite3 *connection = open_at_format(*state, 2);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(connection);

    assert_refused_untouched(*state, 1, "is from a newer Whenfolk (format 2; this one reads up to 1)");
}

static void another_programs_file_is_refused(void **state) {
    const scratch *place = *state;
    sqlite3 *connection = NULL;
    sqlite3_open(place->file, &connection);
    assert_true(sqlite_file_run(connection, "CREATE TABLE recipe (name TEXT)", &(error){0}));
    sqlite3_close(connection);

    assert_refused_untouched(place, 1, "is not a Whenfolk database");
}

static void a_file_that_is_cut_short_or_overwritten_in_part_is_refused(void **state) {
    const scratch *place = *state;
    sqlite3_close(open_at_format(place, 1));
    buffer whole = content_of(place);

    assert_true(file_write(place->file, (bytes){whole.data, whole.size / 2}, &(error){0}));
    assert_refused_untouched(place, 1, "is damaged");

    memset(whole.data + whole.size / 2, 0xff, whole.size / 2);
    assert_true(file_write(place->file, buffer_bytes(&whole), &(error){0}));
    assert_refused_untouched(place, 1, "is damaged");
    buffer_free(&whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_older_file_gets_only_the_steps_that_it_lacks_and_durable_commits),
        SCRATCH_TEST(a_migration_that_fails_half_way_changes_nothing),
        SCRATCH_TEST(a_newer_file_is_refused_even_when_its_last_server_crashed),
        SCRATCH_TEST(another_programs_file_is_refused),
        SCRATCH_TEST(a_file_that_is_cut_short_or_overwritten_in_part_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
