// store_test.c: requests and answers, through the thread and a real SQLite file.
#include "tests/unit/host/scratch.h"

#include <semaphore.h>
#include <signal.h>
#include <sys/resource.h>

#include "server/store/sqlite_database.h"
#include "tests/unit/host/store_cases.h"

static database *open_database(const void *state) {
    const scratch *place = state;
    error err;
    database *db = sqlite_database_open(place->file, (migration_guard){0}, &err);
    if (!db) fail_msg("%s", err.message);
    return db;
}

static void a_disk_that_takes_no_more_fails_the_save_and_keeps_the_last_one(void **state) {
    store *s = open_store(*state);
    answers got = {0};
    save(s, "a", 1, "kept");
    await(s, &got, 1);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    save(s, "a", 2, "lost");
    has_answers(s, 60000);
    setrlimit(RLIMIT_FSIZE, &usual);
    load(s, "a");
    save(s, "a", 2, "again");
    await(s, &got, 3);

    assert_contains(got.items[0].failure.message, "whenfolk.db: disk I/O error (File too large)");
    assert_answer(&got.items[1], STORE_LOAD, 1, "kept");
    assert_answer(&got.items[2], STORE_SAVE, 2, "");
    store_destroy(s);
}

// A database whose commits wait for the test, and whose second one fails.
typedef struct {
    database base;
    sem_t committing, may_commit;
    int commits, rollbacks;
} slow_database;

static bool slow_begin(database *db, error *err) { return db && err; }
static write_result slow_write(database *db, const store_job *record, error *err) {
    (void)db, (void)record, (void)err;
    return WRITE_DONE;
}
static void slow_rollback(database *db) { ((slow_database *)db)->rollbacks++; }
static void slow_destroy(database *db) { (void)db; }

static bool slow_commit(database *db, error *err) {
    slow_database *slow = (slow_database *)db;
    sem_post(&slow->committing);
    sem_wait(&slow->may_commit);
    return ++slow->commits != 2 || error_set(err, "the disk is full");
}

TEST(saves_behind_a_busy_disk_share_one_transaction_and_its_fate) {
    slow_database db = {.base = {NULL, slow_begin, slow_write, slow_commit, slow_rollback, slow_destroy}};
    sem_init(&db.committing, 0, 0);
    sem_init(&db.may_commit, 0, 0);
    store *s = store_create(&db.base, &(error){0});
    answers got = {0};

    save(s, "a", 1, "");
    sem_wait(&db.committing);
    for (int revision = 2; revision <= 100; revision++) save(s, "a", revision, "");
    assert_false(has_answers(s, 0));
    for (int i = 0; i < 100; i++) sem_post(&db.may_commit);
    await(s, &got, 100);
    store_destroy(s);

    assert_int_equal(db.commits, 2);
    assert_int_equal(db.rollbacks, 1);
    assert_answer(&got.items[0], STORE_SAVE, 1, "");
    for (int i = 1; i < got.count; i++) assert_string_equal(got.items[i].failure.message, "the disk is full");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_CASES(SCRATCH_TEST),
        SCRATCH_TEST(a_disk_that_takes_no_more_fails_the_save_and_keeps_the_last_one),
        cmocka_unit_test(saves_behind_a_busy_disk_share_one_transaction_and_its_fate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
