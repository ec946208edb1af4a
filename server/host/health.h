// health.h: answers a scheduler's checks over HTTP, from within the loop, so that a server that hangs fails them.
// GET /alive is 200. Any other request is 200 while the server can take players, and otherwise 503.
#pragma once

#include "protocol/link/address.h"
#include "shared/os/wait.h"

enum {
    HEALTH_MAX_CALLERS = 4, // One more takes the place of the oldest, which is how a stalled one ends.
    HEALTH_WATCHED = 1 + HEALTH_MAX_CALLERS,
};

typedef struct health health;

health *health_create(address at, error *err); // Listens on TCP. NULL on failure, and always on Windows.

// All three accept NULL, and none blocks. The last takes what the one before filled in, after every wait.
void health_destroy(health *h);
void health_watch(const health *h, watch out[HEALTH_WATCHED]);
void health_serve(health *h, const watch watched[HEALTH_WATCHED], bool is_ready);
