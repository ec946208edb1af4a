// copy_keeper.c: one save being written by a thread, and the latest one waiting its turn.
#include "client/app/copy_keeper.h"

#include <SDL.h>
#include <stdatomic.h>

#include "shared/base/memory.h"

enum { WRITE_INTERVAL_MS = 2000 }; // However fast a server sends them.

typedef struct {
    fingerprint server;
    copy_label label;
    buffer save; // Empty for no job.
} job;

struct copy_keeper {
    const char *folder;
    job waiting;
    int copies_seen;
    uint64_t next_write_ms;
    bool has_complained;
    SDL_Thread *thread; // Until it is waited for, the rest is its own.
    job writing;
    bool has_failed;
    error failure;
    atomic_bool is_done;
};

copy_keeper *copy_keeper_create(const char *folder, const invite *server) {
    copy_keeper *k = memory_alloc(1, sizeof *k);
    k->folder = folder;
    invite place = *server;
    place.has_token = false;
    invite_format(&place, k->waiting.label.server);
    return k;
}

static int write_job(void *context) {
    copy_keeper *k = context;
    job *j = &k->writing;
    k->has_failed |= !copies_write(k->folder, j->server, &j->label, buffer_bytes(&j->save), &k->failure);
    buffer_free(&j->save);
    k->is_done = true;
    return 0;
}

static void start_writing(copy_keeper *k) {
    k->writing = k->waiting;
    k->waiting.save = (buffer){0};
    k->is_done = false;
    k->thread = SDL_CreateThread(write_job, "copy keeper", k);
    if (!k->thread) write_job(k);
}

static void wait_for_thread(copy_keeper *k) {
    SDL_WaitThread(k->thread, NULL);
    k->thread = NULL;
}

static bool check(copy_keeper *k, error *err) {
    if (!k->has_failed || k->has_complained) return true;
    k->has_complained = true;
    *err = k->failure;
    return false;
}

static void take_copy(copy_keeper *k, const client_state *state) {
    k->copies_seen = state->copies_taken;
    if (!text_is_name(state->joined.party)) return;
    k->waiting.server = state->server;
    TEXT_COPY(k->waiting.label.party, state->joined.party);
    buffer_free(&k->waiting.save);
    buffer_append(&k->waiting.save, buffer_bytes(&state->copy));
}

bool copy_keeper_update(copy_keeper *k, const client_state *state, uint64_t now_ms, error *err) {
    if (state->copies_taken != k->copies_seen) take_copy(k, state);
    if (k->thread && !k->is_done) return true;
    wait_for_thread(k);
    bool ok = check(k, err);
    if (k->waiting.save.size > 0 && now_ms >= k->next_write_ms) {
        k->next_write_ms = now_ms + WRITE_INTERVAL_MS;
        start_writing(k);
    }
    return ok;
}

bool copy_keeper_finish(copy_keeper *k, error *err) {
    if (!k) return true;
    wait_for_thread(k);
    if (k->waiting.save.size > 0) start_writing(k);
    wait_for_thread(k);
    bool ok = check(k, err);
    buffer_free(&k->waiting.save);
    free(k);
    return ok;
}
