// health_windows.c: no scheduler runs the Windows build.
#include "server/host/health.h"

health *health_create(address at, error *err) {
    (void)at;
    error_set(err, "the Windows build has no health_port: use 'ctl health'");
    return NULL;
}

void health_destroy(health *h) { (void)h; }

void health_watch(const health *h, watch out[HEALTH_WATCHED]) {
    (void)h;
    for (int i = 0; i < HEALTH_WATCHED; i++) out[i] = (watch){NO_DESCRIPTOR};
}

void health_serve(health *h, const watch watched[HEALTH_WATCHED], bool is_ready) {
    (void)h, (void)watched, (void)is_ready;
}
