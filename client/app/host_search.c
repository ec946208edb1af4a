// host_search.c: a search belongs to both its thread and its caller, and the last to let go frees it.
#include "client/app/host_search.h"

#include <SDL.h>
#include <stdatomic.h>

#include "protocol/transport/native.h"
#include "shared/base/memory.h"

struct host_search {
    invite to;
    address found;
    error failure;
    _Atomic(search_outcome) outcome; // Publishes the two above.
    atomic_int owners;
};

void host_search_abandon(host_search *s) {
    if (s && atomic_fetch_sub(&s->owners, 1) == 1) free(s);
}

static int search(void *context) {
    host_search *s = context;
    s->outcome = native_resolve(s->to.host, s->to.port, &s->found, &s->failure) ? SEARCH_FOUND : SEARCH_FAILED;
    host_search_abandon(s);
    return 0;
}

host_search *host_search_start(const invite *to) {
    host_search *s = memory_alloc(1, sizeof *s);
    s->to = *to;
    s->owners = 2;
    SDL_Thread *thread = SDL_CreateThread(search, "host search", s);
    if (!thread) {
        error_set(&s->failure, "%s", SDL_GetError());
        s->outcome = SEARCH_FAILED;
        s->owners = 1;
    }
    SDL_DetachThread(thread);
    return s;
}

search_outcome host_search_poll(host_search *s, address *found, error *err) {
    search_outcome outcome = s->outcome;
    if (outcome == SEARCH_FOUND) *found = s->found;
    if (outcome == SEARCH_FAILED) *err = s->failure;
    return outcome;
}
