// file_reader.c: a ring of jobs, which the loop fills and empties and the thread works through.
#include "server/host/file_reader.h"

#include <assert.h>
#include <pthread.h>

#include "shared/base/memory.h"
#include "shared/os/file.h"

struct file_reader {
    const char *folder;
    logger *log;
    bool has_warned;
    pthread_t thread;
    pthread_mutex_t lock; // Of the counts and `stops`. The jobs from `done` to `asked` are the thread's alone.
    pthread_cond_t has_work;
    uint64_t taken, done, asked;
    bool stops;
    read_job ring[DOWNLOADS_MAX_READS];
};

static void perform(const file_reader *r, read_job *job) {
    char path[PATH_BYTES];
    error ignored;
    job->failed = !path_join(path, r->folder, job->name, &ignored) ||
                  !file_read_at(path, (uint64_t)job->offset, (size_t)job->size, job->data, &ignored);
}

static void *work(void *context) {
    file_reader *r = context;
    pthread_mutex_lock(&r->lock);
    while (!r->stops) {
        if (r->done == r->asked) {
            pthread_cond_wait(&r->has_work, &r->lock);
            continue;
        }
        pthread_mutex_unlock(&r->lock);
        perform(r, &r->ring[r->done % DOWNLOADS_MAX_READS]);
        pthread_mutex_lock(&r->lock);
        r->done++;
    }
    pthread_mutex_unlock(&r->lock);
    return NULL;
}

static void release(file_reader *r) {
    pthread_cond_destroy(&r->has_work);
    pthread_mutex_destroy(&r->lock);
    free(r);
}

file_reader *file_reader_create(const char *folder, logger *log, error *err) {
    file_reader *r = memory_alloc(1, sizeof *r);
    r->folder = folder;
    r->log = log;
    pthread_mutex_init(&r->lock, NULL);
    pthread_cond_init(&r->has_work, NULL);
    int failure = pthread_create(&r->thread, NULL, work, r);
    if (!failure) return r;
    error_set(err, "cannot start a thread: %s", strerror(failure));
    release(r);
    return NULL;
}

void file_reader_destroy(file_reader *r) {
    if (!r) return;
    pthread_mutex_lock(&r->lock);
    r->stops = true;
    pthread_cond_signal(&r->has_work);
    pthread_mutex_unlock(&r->lock);
    pthread_join(r->thread, NULL);
    release(r);
}

static void ask(void *context, const read_job *job) {
    file_reader *r = context;
    pthread_mutex_lock(&r->lock);
    assert(r->asked - r->taken < DOWNLOADS_MAX_READS);
    r->ring[r->asked++ % DOWNLOADS_MAX_READS] = *job;
    pthread_cond_signal(&r->has_work);
    pthread_mutex_unlock(&r->lock);
}

static bool take(void *context, read_job *done) {
    file_reader *r = context;
    pthread_mutex_lock(&r->lock);
    bool is_ready = r->taken < r->done;
    if (is_ready) *done = r->ring[r->taken++ % DOWNLOADS_MAX_READS];
    pthread_mutex_unlock(&r->lock);
    if (is_ready && done->failed && !r->has_warned) {
        r->has_warned = true;
        log_post(r->log, LOG_WARNING,
                 "%s has changed since the server started: restart it, so that players can download it", done->name);
    }
    return is_ready;
}

read_service file_reader_service(file_reader *r) { return (read_service){ask, take, r}; }
