// postgres_test.c: the store's tests and the leases, on a real PostgreSQL. It empties the database whose URL it is
// given, so test_store.py runs it on one of its own.
#include "tests/unit/host/store_cases.h"

#include <pthread.h>

#include "server/store/postgres/link.h"
#include "server/store/postgres_database.h"

#define POSTGRES_TEST(name) cmocka_unit_test_prestate_setup_teardown(name, empty_database, NULL, url)
#define IDENTITY LITERAL("ours")

enum { ADA = 11, BEN = 22, HOUR_MS = 3600000, RIVALS = 6, ROUNDS = 20 };

static void run_sql(const char *url, const char *sql) {
    error err;
    postgres_link *l = postgres_link_create(url, &err);
    if (!l || !postgres_run(l, sql, NULL, &err)) fail_msg("%s", err.message);
    postgres_link_destroy(l);
}

static int empty_database(void **state) {
    run_sql(*state, "DROP TABLE IF EXISTS whenfolk_realm, whenfolk_server, whenfolk_entry");
    return 0;
}

static database *open_database(const void *state) {
    error err;
    database *db = postgres_database_open(state, IDENTITY, &err);
    if (!db) fail_msg("%s", err.message);
    return db;
}

static void renew(database *db, int64_t holder, int32_t term_ms) {
    store_job request = {.holder = holder, .term_ms = term_ms, .body = LITERAL("here")};
    assert_true(db->renew(db, &request, &(error){0}));
}

static void keep_job(void *out, const store_job *entry) { *(store_job *)out = *entry; }

// Without its body. Its holder is 0 after a failure.
static store_job claim(database *db, int64_t holder, const char *id) {
    store_job request = {.holder = holder};
    store_job entry = {0};
    TEXT_COPY(request.id, id);
    db->claim(db, &request, (job_sink){keep_job, &entry}, &(error){0});
    entry.body = (bytes){0};
    return entry;
}

static store_job under(store_job lease, store_operation operation, int64_t revision, const char *body) {
    lease.operation = operation;
    lease.revision = revision;
    lease.body = bytes_of_string(body);
    return lease;
}

static write_result write_open(database *db, store_job job) {
    assert_true(db->begin(db, &(error){0}));
    return db->write(db, &job, &(error){0});
}

static write_result write_alone(database *db, store_job job) {
    write_result result = write_open(db, job);
    assert_true(db->commit(db, &(error){0}));
    return result;
}

static int poll_into(database *db, int64_t *cursor, answers *got) {
    error err;
    *got = (answers){0};
    if (!db->poll(db, cursor, (job_sink){keep, got}, &err)) fail_msg("%s", err.message);
    return got->count;
}

static void a_lease_passes_only_when_its_holder_is_gone_and_then_fences_every_write_of_theirs(void **state) {
    database *db = open_database(*state);
    renew(db, ADA, HOUR_MS);
    store_job first = claim(db, ADA, "party");
    assert_int_equal(first.fence, 1);
    assert_int_equal(write_alone(db, under(first, STORE_SAVE, 3, "ada")), WRITE_DONE);
    assert_int_equal(write_alone(db, under(first, STORE_SAVE, 2, "late")), WRITE_STALE);
    assert_int_equal(claim(db, BEN, "party").holder, ADA);

    renew(db, ADA, 0);
    store_job second = claim(db, BEN, "party");
    renew(db, ADA, HOUR_MS);

    assert_int_equal(second.holder, BEN);
    assert_int_equal(second.fence, 2);
    assert_int_equal(second.revision, 3);
    const store_operation writes[] = {STORE_SAVE, STORE_DELETE, STORE_MARK, STORE_RELEASE};
    for (int i = 0; i < COUNT_OF(writes); i++)
        assert_int_equal(write_alone(db, under(first, writes[i], 9, "stale")), WRITE_STALE);
    first.is_quiet = true;
    assert_int_equal(write_alone(db, under(first, STORE_SAVE, 9, "stale")), WRITE_STALE);
    assert_int_equal(write_alone(db, under(second, STORE_RELEASE, 0, "")), WRITE_DONE);
    assert_int_equal(claim(db, ADA, "party").fence, 3);
    assert_int_equal(write_alone(db, under(first, STORE_SAVE, 9, "stale")), WRITE_STALE);
    assert_int_equal(claim(db, ADA, "party").revision, 3);
    db->destroy(db);
}

static void a_poll_finds_live_servers_and_all_news_but_quiet_saves(void **state) {
    database *db = open_database(*state);
    answers got;
    int64_t cursor = 0;
    renew(db, ADA, HOUR_MS);
    renew(db, BEN, 0);
    store_job lease = claim(db, ADA, "party");
    assert_int_equal(poll_into(db, &cursor, &got), 2);
    assert_int_equal(got.items[0].job.kind, STORED_SERVER);
    assert_int_equal(got.items[0].job.holder, ADA);
    assert_in_range(got.items[0].job.term_ms, 1, HOUR_MS);
    assert_string_equal(got.items[0].body, "here");

    lease.is_quiet = true;
    write_alone(db, under(lease, STORE_SAVE, 1, "quiet"));
    assert_int_equal(poll_into(db, &cursor, &got), 1);

    lease.present = 5;
    write_alone(db, under(lease, STORE_MARK, 0, ""));
    assert_int_equal(poll_into(db, &cursor, &got), 2);
    assert_int_equal(got.items[1].job.present, 5);
    assert_string_equal(got.items[1].body, "quiet");

    write_alone(db, under(lease, STORE_DELETE, 0, ""));
    assert_int_equal(poll_into(db, &cursor, &got), 2);
    assert_int_equal(got.items[1].job.revision, 0);
    assert_int_equal(got.items[1].job.fence, 1);
    db->destroy(db);
}

static void news_that_began_first_and_committed_last_is_not_missed(void **state) {
    database *slow = open_database(*state);
    database *quick = open_database(*state);
    answers got;
    int64_t cursor = 0;
    write_open(slow, (store_job){STORE_SAVE, STORED_BAN, "slow", 1});
    write_alone(quick, (store_job){STORE_SAVE, STORED_BAN, "quick", 1});
    assert_int_equal(poll_into(quick, &cursor, &got), 1);

    assert_true(slow->commit(slow, &(error){0}));

    assert_int_equal(poll_into(quick, &cursor, &got), 2);
    slow->destroy(slow);
    quick->destroy(quick);
}

static void end_other_sessions(const char *url) {
    run_sql(url, "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
                 " WHERE usename = user AND pid <> pg_backend_pid()");
}

static void a_lost_lease_is_found_even_if_a_crash_has_wound_back_the_transactions_numbers(void **state) {
    database *db = open_database(*state);
    answers got;
    int64_t cursor = 0;
    claim(db, ADA, "party");
    poll_into(db, &cursor, &got);

    end_other_sessions(*state);
    run_sql(*state, "UPDATE whenfolk_entry SET holder = 22, fence = 2"); // Its news stays below the cursor.
    renew(db, ADA, 0);

    assert_int_equal(poll_into(db, &cursor, &got), 1);
    assert_int_equal(got.items[0].job.holder, BEN);
    assert_int_equal(poll_into(db, &cursor, &got), 0);
    db->destroy(db);
}

static void a_server_frozen_in_a_transaction_loses_its_locks_and_its_write(void **state) {
    database *frozen = open_database(*state);
    database *other = open_database(*state);
    store_job lease = claim(frozen, ADA, "party");
    assert_int_equal(write_open(frozen, under(lease, STORE_SAVE, 1, "unsure")), WRITE_DONE);

    store_job taken = {0};
    for (int tries = 0; tries < 10 && !taken.holder; tries++) taken = claim(other, BEN, "party");

    assert_int_equal(taken.holder, BEN);
    assert_int_equal(taken.revision, 0);
    assert_false(frozen->commit(frozen, &(error){0}));
    frozen->destroy(frozen);
    other->destroy(other);
}

typedef struct {
    const char *url;
    int64_t number, winners[ROUNDS];
    error err;
} rival;

static void *start_and_claim(void *context) {
    rival *r = context;
    database *db = postgres_database_open(r->url, IDENTITY, &r->err);
    if (!db) return NULL;
    db->renew(db, &(store_job){.holder = r->number, .term_ms = HOUR_MS}, &r->err);
    for (int i = 0; i < ROUNDS; i++) r->winners[i] = claim(db, r->number, (char[]){(char)('a' + i), '\0'}).holder;
    db->destroy(db);
    return NULL;
}

static void servers_that_start_at_once_make_one_schema_and_agree_on_every_lease(void **state) {
    rival rivals[RIVALS];
    pthread_t threads[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        rivals[i] = (rival){*state, i + 1};
        pthread_create(&threads[i], NULL, start_and_claim, &rivals[i]);
    }
    for (int i = 0; i < RIVALS; i++) pthread_join(threads[i], NULL);

    for (int i = 0; i < RIVALS; i++) {
        assert_string_equal(rivals[i].err.message, "");
        assert_memory_equal(rivals[i].winners, rivals[0].winners, sizeof rivals[i].winners);
    }
    for (int i = 0; i < ROUNDS; i++) assert_in_range(rivals[0].winners[i], 1, RIVALS);
}

static void a_database_that_takes_no_more_fails_the_save_and_keeps_the_last_one(void **state) {
    store *s = open_store(*state);
    answers got;
    run_sql(*state, "ALTER TABLE whenfolk_entry ADD CONSTRAINT no_room CHECK (body <> 'lost')");
    save(s, "a", 1, "kept");
    await(s, &got, 1);

    save(s, "a", 2, "lost");
    load(s, "a");
    save(s, "a", 2, "again");
    await(s, &got, 3);

    assert_contains(got.items[0].failure.message, "no_room");
    assert_answer(&got.items[1], STORE_LOAD, 1, "kept");
    assert_answer(&got.items[2], STORE_SAVE, 2, "");
    store_destroy(s);
}

static void a_connection_that_was_closed_while_idle_costs_no_save(void **state) {
    store *s = open_store(*state);
    answers got;
    end_other_sessions(*state);

    save(s, "a", 1, "");
    await(s, &got, 1);

    assert_answer(&got.items[0], STORE_SAVE, 1, "");
    store_destroy(s);
}

static void a_newer_schema_is_refused_and_so_is_another_key_until_the_old_is_cleared(void **state) {
    error err;
    store_destroy(open_store(*state));

    assert_null(postgres_database_open(*state, LITERAL("theirs"), &err));
    assert_contains(err.message, "a realm with another key");
    run_sql(*state, "UPDATE whenfolk_realm SET key = ''");
    database *db = postgres_database_open(*state, LITERAL("theirs"), &err);
    assert_non_null(db);
    db->destroy(db);
    assert_null(postgres_database_open(*state, IDENTITY, &err));
    run_sql(*state, "UPDATE whenfolk_realm SET format = 99");
    assert_null(postgres_database_open(*state, IDENTITY, &err));
    assert_contains(err.message, "newer Whenfolk (format 99");
}

static bool read_one_and_fail(database *db, const store_job *key, job_sink found, error *err) {
    (void)db, (void)key;
    found.take(found.context, &(store_job){.id = "a", .revision = 1});
    return error_set(err, "a bad sector");
}

static void a_move_that_fails_halfway_leaves_not_even_its_key(void **state) {
    answers got = {0};
    error err;

    assert_false(postgres_database_fill(*state, LITERAL("theirs"), &(database){read_one_and_fail},
                                        (job_sink){keep, &got}, &err));

    assert_string_equal(err.message, "a bad sector");
    assert_int_equal(got.count, 1);
    database *db = open_database(*state);
    assert_int_equal(poll_into(db, &(int64_t){0}, &got), 0);
    db->destroy(db);
}

int main(int argc, char **argv) {
    if (argc != 2) return fputs("Usage: postgres_test URL\n", stderr), EXIT_FAILURE;
    char *url = argv[1];
    const struct CMUnitTest tests[] = {
        STORE_CASES(POSTGRES_TEST),
        POSTGRES_TEST(a_database_that_takes_no_more_fails_the_save_and_keeps_the_last_one),
        POSTGRES_TEST(a_connection_that_was_closed_while_idle_costs_no_save),
        POSTGRES_TEST(a_lease_passes_only_when_its_holder_is_gone_and_then_fences_every_write_of_theirs),
        POSTGRES_TEST(a_poll_finds_live_servers_and_all_news_but_quiet_saves),
        POSTGRES_TEST(news_that_began_first_and_committed_last_is_not_missed),
        POSTGRES_TEST(a_lost_lease_is_found_even_if_a_crash_has_wound_back_the_transactions_numbers),
        POSTGRES_TEST(a_server_frozen_in_a_transaction_loses_its_locks_and_its_write),
        POSTGRES_TEST(servers_that_start_at_once_make_one_schema_and_agree_on_every_lease),
        POSTGRES_TEST(a_newer_schema_is_refused_and_so_is_another_key_until_the_old_is_cleared),
        POSTGRES_TEST(a_move_that_fails_halfway_leaves_not_even_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
