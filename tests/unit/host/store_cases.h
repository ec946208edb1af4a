// store_cases.h: the tests that every kind of database must pass, through the store's thread.
#pragma once

#include "tests/support/check.h"

#include <poll.h>
#include <stdio.h>

#include "server/store/store.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"

// `CASE` makes a test of a function, with a fixture whose state has an empty database.
#define STORE_CASES(CASE)                                                                                              \
    CASE(what_was_queued_at_closing_is_listed_after_reopening),                                                        \
        CASE(any_run_of_saves_and_loads_is_answered_in_order_as_a_table_of_revisions_would),                           \
        CASE(a_deleted_record_stays_gone_and_its_id_starts_again_at_revision_1),                                       \
        CASE(a_record_past_the_limit_is_refused_alone)

static database *open_database(const void *state); // For the file that includes this one to define.

static store *open_store(const void *state) { return store_create(open_database(state), &(error){0}); }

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
