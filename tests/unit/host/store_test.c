// store_test.c: requests and answers, through the thread and a real SQLite file.
#include "tests/unit/host/scratch.h"

#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/resource.h>

#include "server/store/sqlite_database.h"
#include "server/store/store.h"
#include "shared/base/dice.h"

typedef struct {
    store_job job;
    char body[16];
    error failure; // Empty for none.
} answer;

typedef struct {
    answer items[600];
    int count;
} answers;

static void keep(void *context, const store_job *job) {
    answers *got = context;
    assert_true(got->count < COUNT_OF(got->items));
    answer *a = &got->items[got->count++];
    *a = (answer){.job = *job};
    if (job->body.size > 0)
        snprintf(a->body, sizeof a->body, "%.*s", (int)job->body.size, (const char *)job->body.data);
    if (job->failure) error_set(&a->failure, "%s", job->failure);
}

static bool has_answers(const store *s, int timeout_ms) {
    return poll(&(struct pollfd){.fd = store_descriptor(s), .events = POLLIN}, 1, timeout_ms) == 1;
}

static void await(store *s, answers *got, int count) {
    *got = (answers){0};
    while (got->count < count && has_answers(s, 60000)) store_collect(s, (job_sink){keep, got});
    assert_int_equal(got->count, count);
}

static database *open_database(const scratch *place) {
    error err;
    database *db = sqlite_database_open(place->file, (migration_guard){0}, &err);
    if (!db) fail_msg("%s", err.message);
    return db;
}

static store *open_store(const scratch *place) { return store_create(open_database(place), &(error){0}); }

static void ask(store *s, store_operation operation, const char *id, int64_t revision, bytes body) {
    store_job request = {.operation = operation, .revision = revision, .body = body};
    TEXT_COPY(request.id, id);
    store_request(s, &request);
}

static void save(store *s, const char *id, int64_t revision, const char *body) {
    ask(s, STORE_SAVE, id, revision, bytes_of_string(body));
}

static void load(store *s, const char *id) { ask(s, STORE_LOAD, id, 0, (bytes){0}); }

static void assert_answer(const answer *a, store_operation operation, int64_t revision, const char *body) {
    assert_string_equal(a->failure.message, "");
    assert_int_equal(a->job.operation, operation);
    assert_int_equal(a->job.revision, revision);
    assert_string_equal(a->body, body);
}

static void what_was_queued_at_closing_is_listed_after_reopening(void **state) {
    const char *hostile = "é'); DROP TABLE record; --";
    store *s = open_store(*state);
    save(s, hostile, 1, "first");
    save(s, hostile, 2, "second");
    store_job player = {.operation = STORE_SAVE, .kind = STORED_PLAYER, .revision = 1};
    TEXT_COPY(player.id, hostile);
    store_request(s, &player);
    store_destroy(s);

    answers got = {0};
    s = open_store(*state);
    ask(s, STORE_LIST, "", 0, (bytes){0});
    await(s, &got, 3);

    assert_answer(&got.items[0], STORE_FOUND, 2, "second");
    assert_string_equal(got.items[0].job.id, hostile);
    assert_answer(&got.items[1], STORE_FOUND, 1, "");
    assert_int_equal(got.items[1].job.kind, STORED_PLAYER);
    assert_answer(&got.items[2], STORE_LIST, 0, "");
    assert_false(has_answers(s, 0));
    store_destroy(s);
}

static void any_run_of_saves_and_loads_is_answered_in_order_as_a_table_of_revisions_would(void **state) {
    store *s = open_store(*state);
    dice d = {1};
    int64_t stored[4] = {0};
    answers got = {0};
    struct {
        bool succeeds;
        int64_t revision;
    } expected[COUNT_OF(got.items)];
    for (int i = 0; i < COUNT_OF(expected); i++) {
        int which = dice_below(&d, COUNT_OF(stored));
        char id[] = {(char)('a' + which), '\0'};
        bool loading = dice_check(&d, 10) || i == 0;
        expected[i].revision = stored[which] + (loading ? 0 : dice_between(&d, 0, 2));
        expected[i].succeeds = loading ? stored[which] > 0 : expected[i].revision == stored[which] + 1;
        ask(s, loading ? STORE_LOAD : STORE_SAVE, id, loading ? 0 : expected[i].revision, (bytes){0});
        if (expected[i].succeeds) stored[which] = expected[i].revision;
    }

    await(s, &got, COUNT_OF(expected));

    for (int i = 0; i < got.count; i++) {
        assert_int_equal(got.items[i].failure.message[0] == '\0', expected[i].succeeds);
        assert_int_equal(got.items[i].job.revision, expected[i].revision);
    }
    store_destroy(s);
}

static void a_record_past_the_limit_is_refused_alone(void **state) {
    store *s = open_store(*state);
    uint8_t *huge = memory_alloc(STORE_MAX_BODY_BYTES + 1, 1);
    answers got = {0};

    ask(s, STORE_SAVE, "over", 1, (bytes){huge, STORE_MAX_BODY_BYTES + 1});
    ask(s, STORE_SAVE, "at", 1, (bytes){huge, STORE_MAX_BODY_BYTES});
    await(s, &got, 2);

    assert_contains(got.items[0].failure.message, "limit of 16777216 bytes");
    assert_answer(&got.items[1], STORE_SAVE, 1, "");
    free(huge);
    store_destroy(s);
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

static void a_deleted_record_stays_gone_and_its_id_starts_again_at_revision_1(void **state) {
    store *s = open_store(*state);
    answers got;
    save(s, "a", 1, "old");
    save(s, "b", 1, "other");
    ask(s, STORE_DELETE, "a", 0, (bytes){0});
    ask(s, STORE_DELETE, "never", 0, (bytes){0});
    await(s, &got, 4);
    assert_answer(&got.items[3], STORE_DELETE, 0, "");
    store_destroy(s);

    s = open_store(*state);
    load(s, "a");
    load(s, "b");
    save(s, "a", 1, "new");
    await(s, &got, 3);
    store_destroy(s);

    assert_contains(got.items[0].failure.message, "no such record");
    assert_answer(&got.items[1], STORE_LOAD, 1, "other");
    assert_answer(&got.items[2], STORE_SAVE, 1, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_was_queued_at_closing_is_listed_after_reopening),
        SCRATCH_TEST(any_run_of_saves_and_loads_is_answered_in_order_as_a_table_of_revisions_would),
        SCRATCH_TEST(a_deleted_record_stays_gone_and_its_id_starts_again_at_revision_1),
        SCRATCH_TEST(a_record_past_the_limit_is_refused_alone),
        SCRATCH_TEST(a_disk_that_takes_no_more_fails_the_save_and_keeps_the_last_one),
        cmocka_unit_test(saves_behind_a_busy_disk_share_one_transaction_and_its_fate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
