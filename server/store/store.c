// store.c: two queues, and the thread between them that alone uses the database.
#include "server/store/store.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

// A commit costs several times what a save in it does, so a busy server lets saves gather for this long.
enum { GATHER_US = 40000 };

// A job that owns its body and its failure.
typedef struct {
    store_job job;
    buffer body;
    char *failure;
} parcel;

typedef struct {
    parcel *parcels;
    int count;
} queue;

struct store {
    database *db;
    pthread_t worker;
    bell *bell; // Rung for the caller when answers arrive.

    pthread_mutex_t lock; // Guards what follows.
    pthread_cond_t asked;
    queue requests, answers;
    bool closing;
};

static parcel *queue_add(queue *q, const store_job *job) {
    parcel *p = APPEND(q->parcels, q->count);
    p->job = *job;
    buffer_append(&p->body, job->body);
    p->job.body = buffer_bytes(&p->body);
    return p;
}

static queue queue_take_all(queue *q) {
    queue taken = *q;
    *q = (queue){0};
    return taken;
}

static void queue_free(queue *q) {
    for (int i = 0; i < q->count; i++) {
        buffer_free(&q->parcels[i].body);
        free(q->parcels[i].failure);
    }
    free(queue_take_all(q).parcels);
}

static void parcel_fail(parcel *p, const error *cause) {
    free(p->failure);
    p->job.failure = p->failure = memory_copy_string(cause->message);
}

static parcel *add_answer(queue *answers, const store_job *request) {
    store_job answer = *request;
    answer.body = (bytes){0};
    answer.failure = NULL;
    return queue_add(answers, &answer);
}

static void add_found(void *answers, const store_job *record) {
    queue_add(answers, record)->job.operation = STORE_FOUND;
}

static void run_list(database *db, const store_job *request, queue *answers) {
    error err;
    bool ok = db->read(db, NULL, (job_sink){add_found, answers}, &err);
    parcel *end = add_answer(answers, request);
    if (!ok) parcel_fail(end, &err);
}

static void add_loaded(void *answers, const store_job *record) {
    queue_add(answers, record)->job.operation = STORE_LOAD;
}

static void run_load(database *db, const store_job *request, queue *answers) {
    error err = {"there is no such record"};
    int count_before = answers->count;
    db->read(db, request, (job_sink){add_loaded, answers}, &err);
    if (answers->count == count_before) parcel_fail(add_answer(answers, request), &err);
}

static void add_claimed(void *answers, const store_job *entry) {
    queue_add(answers, entry)->job.operation = STORE_CLAIM;
}

static void run_claim(database *db, const store_job *request, queue *answers) {
    error err;
    if (!db->claim(db, request, (job_sink){add_claimed, answers}, &err))
        parcel_fail(add_answer(answers, request), &err);
}

static void run_renewal(database *db, const store_job *request, queue *answers) {
    error err;
    parcel *answer = add_answer(answers, request);
    if (!db->renew(db, request, &err)) parcel_fail(answer, &err);
}

static void run_poll(database *db, const store_job *request, queue *answers) {
    error err;
    store_job end = *request;
    bool ok = db->poll(db, &end.cursor, (job_sink){add_found, answers}, &err);
    parcel *answer = add_answer(answers, &end);
    if (!ok) parcel_fail(answer, &err);
}

// False when the transaction is lost. A save that is only refused leaves the others to go on.
static bool write_one(database *db, const store_job *request, parcel *answer, error *err) {
    if (request->body.size > STORE_MAX_BODY_BYTES) {
        error_set(err, "the record is larger than the limit of %d bytes", STORE_MAX_BODY_BYTES);
    } else {
        write_result result = db->write(db, request, err);
        if (result != WRITE_STALE) return result == WRITE_DONE;
        if (request->fence)
            error_set(err, "lease %" PRId64 " is no longer this server's", request->fence);
        else
            error_set(err, "revision %" PRId64 " does not follow the stored one", request->revision);
    }
    parcel_fail(answer, err);
    return true;
}

static void run_saves(database *db, const parcel *requests, int count, queue *answers) {
    for (int i = 0; i < count; i++) add_answer(answers, &requests[i].job);
    parcel *results = &answers->parcels[answers->count - count];

    error err;
    bool ok = db->begin(db, &err);
    for (int i = 0; ok && i < count; i++) ok = write_one(db, &requests[i].job, &results[i], &err);
    if (ok && db->commit(db, &err)) return;

    db->rollback(db);
    for (int i = 0; i < count; i++) parcel_fail(&results[i], &err);
}

static bool can_share_transaction(const parcel *request) {
    store_operation operation = request->job.operation;
    return operation == STORE_SAVE || operation == STORE_MARK || operation == STORE_RELEASE;
}

static queue run_requests(database *db, const queue *requests) {
    queue answers = {0};
    for (int at = 0, next = 1; at < requests->count; at = next++) {
        const parcel *first = &requests->parcels[at];
        switch (first->job.operation) {
        case STORE_LIST: run_list(db, &first->job, &answers); break;
        case STORE_LOAD: run_load(db, &first->job, &answers); break;
        case STORE_CLAIM: run_claim(db, &first->job, &answers); break;
        case STORE_RENEW: run_renewal(db, &first->job, &answers); break;
        case STORE_POLL: run_poll(db, &first->job, &answers); break;
        default:
            while (next < requests->count && can_share_transaction(&requests->parcels[next])) next++;
            run_saves(db, first, next - at, &answers);
        }
    }
    return answers;
}

// Empty only once the store is closing.
static queue wait_for_requests(store *s) {
    pthread_mutex_lock(&s->lock);
    while (s->requests.count == 0 && !s->closing) pthread_cond_wait(&s->asked, &s->lock);
    queue requests = queue_take_all(&s->requests);
    pthread_mutex_unlock(&s->lock);
    return requests;
}

static void hand_back(store *s, queue answers) {
    pthread_mutex_lock(&s->lock);
    for (int i = 0; i < answers.count; i++) *APPEND(s->answers.parcels, s->answers.count) = answers.parcels[i];
    bell_ring(s->bell);
    pthread_mutex_unlock(&s->lock);
    free(answers.parcels);
}

static void *work(void *context) {
    store *s = context;
    for (queue requests = wait_for_requests(s); requests.count > 0; requests = wait_for_requests(s)) {
        uint64_t began_us = clock_now_us();
        bool has_saves = can_share_transaction(&requests.parcels[requests.count - 1]);
        hand_back(s, run_requests(s->db, &requests));
        queue_free(&requests);
        if (has_saves) wait_for(NULL, 0, began_us + GATHER_US);
    }
    return NULL;
}

static void release(store *s) {
    s->db->destroy(s->db);
    queue_free(&s->answers);
    pthread_cond_destroy(&s->asked);
    pthread_mutex_destroy(&s->lock);
    bell_destroy(s->bell);
    free(s);
}

store *store_create(database *db, error *err) {
    store *s = memory_alloc(1, sizeof *s);
    s->db = db;
    pthread_mutex_init(&s->lock, NULL);
    pthread_cond_init(&s->asked, NULL);
    s->bell = bell_create(err);
    int cause = s->bell ? pthread_create(&s->worker, NULL, work, s) : 0;
    if (s->bell && cause == 0) return s;
    if (cause != 0) error_set(err, "cannot start the thread that saves: %s", strerror(cause));
    release(s);
    return NULL;
}

void store_destroy(store *s) {
    if (!s) return;
    pthread_mutex_lock(&s->lock);
    s->closing = true;
    pthread_mutex_unlock(&s->lock);
    pthread_cond_signal(&s->asked);
    pthread_join(s->worker, NULL);
    release(s);
}

void store_request(store *s, const store_job *request) {
    pthread_mutex_lock(&s->lock);
    queue_add(&s->requests, request);
    pthread_mutex_unlock(&s->lock);
    pthread_cond_signal(&s->asked);
}

int store_descriptor(const store *s) { return bell_descriptor(s->bell); }

void store_wake(store *s) { bell_ring(s->bell); }

void store_collect(store *s, job_sink answers) {
    pthread_mutex_lock(&s->lock);
    bell_silence(s->bell);
    queue ready = queue_take_all(&s->answers);
    pthread_mutex_unlock(&s->lock);

    for (int i = 0; i < ready.count; i++) answers.take(answers.context, &ready.parcels[i].job);
    queue_free(&ready);
}
