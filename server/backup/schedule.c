// schedule.c: the thread that makes backups.
#include "server/backup/schedule.h"

#include <pthread.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

struct backup_schedule {
    backup_schedule_desc desc;
    pthread_t worker;
    bell *bell; // Rung for the worker when what follows has changed.

    pthread_mutex_t lock;
    bool closing, asked, answered, is_failing;
    backup_outcome outcome;
};

static void answer(backup_schedule *s) {
    backup_outcome outcome = {0};
    char path[PATH_BYTES];
    outcome.ok = backup_make(s->desc.plan, path, &outcome.failure) && path_real(outcome.path, path, &outcome.failure);
    pthread_mutex_lock(&s->lock);
    s->outcome = outcome;
    s->asked = false;
    s->answered = true;
    s->is_failing = !outcome.ok;
    pthread_mutex_unlock(&s->lock);
    s->desc.wake(s->desc.context);
}

static void back_up_unasked(backup_schedule *s) {
    error err;
    bool ok = backup_if_changed(s->desc.plan, &err);
    if (!ok) log_post(s->desc.plan->log, LOG_WARNING, "could not back up: %s", err.message);
    pthread_mutex_lock(&s->lock);
    s->is_failing = !ok;
    pthread_mutex_unlock(&s->lock);
}

static void *work(void *context) {
    backup_schedule *s = context;
    for (uint64_t due_us = s->desc.period_seconds > 0 ? 0 : NEVER;;) {
        if (clock_now_us() >= due_us) {
            back_up_unasked(s);
            due_us = clock_now_us() + (uint64_t)s->desc.period_seconds * 1000000;
        }
        wait_for(&(watch){bell_descriptor(s->bell)}, 1, due_us);
        bell_silence(s->bell);
        pthread_mutex_lock(&s->lock);
        bool asked = s->asked;
        bool closing = s->closing;
        pthread_mutex_unlock(&s->lock);
        if (asked) answer(s);
        if (closing && s->desc.period_seconds > 0) back_up_unasked(s);
        if (closing) return NULL;
    }
}

static void release(backup_schedule *s) {
    pthread_mutex_destroy(&s->lock);
    bell_destroy(s->bell);
    free(s);
}

backup_schedule *backup_schedule_create(const backup_schedule_desc *desc, error *err) {
    bell *b = bell_create(err);
    if (!b) return NULL;
    backup_schedule *s = memory_copy(&(backup_schedule){.desc = *desc, .bell = b}, 1, sizeof *s);
    pthread_mutex_init(&s->lock, NULL);
    int cause = pthread_create(&s->worker, NULL, work, s);
    if (cause == 0) return s;
    error_set(err, "cannot start the thread that makes backups: %s", strerror(cause));
    release(s);
    return NULL;
}

static void tell_worker(backup_schedule *s, bool *news) {
    pthread_mutex_lock(&s->lock);
    *news = true;
    pthread_mutex_unlock(&s->lock);
    bell_ring(s->bell);
}

void backup_schedule_destroy(backup_schedule *s) {
    if (!s) return;
    tell_worker(s, &s->closing);
    pthread_join(s->worker, NULL);
    release(s);
}

void backup_schedule_ask(backup_schedule *s) { tell_worker(s, &s->asked); }

bool backup_schedule_take(backup_schedule *s, backup_outcome *out) {
    pthread_mutex_lock(&s->lock);
    bool answered = s->answered;
    if (answered) *out = s->outcome;
    s->answered = false;
    pthread_mutex_unlock(&s->lock);
    return answered;
}

bool backup_schedule_is_failing(backup_schedule *s) {
    pthread_mutex_lock(&s->lock);
    bool is_failing = s->is_failing;
    pthread_mutex_unlock(&s->lock);
    return is_failing;
}
