// forwarding.c: the thread that finds the router, renews the lease and withdraws it.
#include "server/host/forwarding.h"

#include <pthread.h>
#include <time.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    RETRY_S = 60,
    CHECK_S = 300, // A router that restarts forgets its leases, and may come back under another address.
    STOP_PATIENCE_S = 2,
};

struct forwarding {
    forwarding_desc desc;
    pthread_t worker;
    router *router;     // The worker's alone, as is ...
    uint16_t held_port; // ... the last that it was granted.

    pthread_mutex_t lock; // Guards what follows.
    pthread_cond_t changed;
    router_report report;
    bool has_news, is_asked_again;
    bool may_hold; // A port is forwarded, or is being asked for.
    bool stops, has_ended;
    bool is_abandoned; // Nobody waits for the worker, which frees all this if it ends before the process.
};

static void release(forwarding *f) {
    router_destroy(f->router);
    pthread_cond_destroy(&f->changed);
    pthread_mutex_destroy(&f->lock);
    free(f);
}

static struct timespec seconds_from_now(int seconds) {
    struct timespec then;
    clock_gettime(CLOCK_REALTIME, &then); // That of pthread_cond_timedwait. Like a lease, it runs on in a suspend.
    then.tv_sec += seconds;
    return then;
}

static router_report ask_known_router(forwarding *f) {
    pthread_mutex_lock(&f->lock);
    bool asks = f->router && !f->stops;
    f->may_hold |= asks;
    pthread_mutex_unlock(&f->lock);
    if (!asks) return (router_report){ROUTER_ABSENT};
    router_report report = router_forward(f->router, f->held_port ? f->held_port : f->desc.outside_port);
    if (report.outside.port) f->held_port = report.outside.port;
    return report;
}

// When the router that was known fails, it may have restarted, or this machine moved to another network.
static router_report ask(forwarding *f) {
    router_report report = ask_known_router(f);
    if (report.outside.port) return report;
    router *found = router_find(f->desc.listening);
    if (!found) return (router_report){ROUTER_ABSENT};
    router_destroy(f->router);
    f->router = found;
    return ask_known_router(f);
}

static int rest_s(router_report report) {
    if (!report.outside.port) return RETRY_S;
    return report.lease_s ? clamp_int(report.lease_s / 2, 1, CHECK_S) : CHECK_S;
}

// False once it is to stop.
static bool report_and_rest(forwarding *f, router_report report) {
    pthread_mutex_lock(&f->lock);
    bool differs = report.state != f->report.state || !address_equal(report.outside, f->report.outside);
    f->report = report;
    f->may_hold = f->held_port != 0;
    f->has_news |= differs || f->is_asked_again;
    f->is_asked_again = false;
    if (f->has_news && !f->stops) f->desc.wake(f->desc.context);
    struct timespec until = seconds_from_now(rest_s(report));
    while (!f->stops && !f->is_asked_again && pthread_cond_timedwait(&f->changed, &f->lock, &until) == 0) continue;
    bool goes_on = !f->stops;
    pthread_mutex_unlock(&f->lock);
    return goes_on;
}

static void *work(void *context) {
    forwarding *f = context;
    while (report_and_rest(f, ask(f))) continue;
    if (f->held_port) router_withdraw(f->router, f->held_port);

    pthread_mutex_lock(&f->lock);
    f->has_ended = true;
    bool is_last = f->is_abandoned;
    pthread_cond_broadcast(&f->changed);
    pthread_mutex_unlock(&f->lock);
    if (is_last) release(f);
    return NULL;
}

forwarding *forwarding_start(const forwarding_desc *desc) {
    forwarding *f = memory_alloc(1, sizeof *f);
    f->desc = *desc;
    pthread_mutex_init(&f->lock, NULL);
    pthread_cond_init(&f->changed, NULL);
    if (pthread_create(&f->worker, NULL, work, f) == 0) return f;
    release(f);
    return NULL;
}

bool forwarding_take_news(forwarding *f, router_report *out) {
    pthread_mutex_lock(&f->lock);
    bool has_news = f->has_news;
    f->has_news = false;
    *out = f->report;
    pthread_mutex_unlock(&f->lock);
    return has_news;
}

void forwarding_ask_again(forwarding *f) {
    pthread_mutex_lock(&f->lock);
    f->is_asked_again = true;
    pthread_cond_broadcast(&f->changed);
    pthread_mutex_unlock(&f->lock);
}

bool forwarding_stop(forwarding *f) {
    if (!f) return true;
    pthread_t worker = f->worker;
    pthread_mutex_lock(&f->lock);
    f->stops = true;
    pthread_cond_broadcast(&f->changed);
    struct timespec until = seconds_from_now(STOP_PATIENCE_S);
    while (f->may_hold && !f->has_ended && pthread_cond_timedwait(&f->changed, &f->lock, &until) == 0) continue;
    bool has_ended = f->has_ended;
    bool may_hold = f->may_hold;
    f->is_abandoned = !has_ended;
    pthread_mutex_unlock(&f->lock);
    if (!has_ended) {
        pthread_detach(worker);
        return !may_hold;
    }
    pthread_join(worker, NULL);
    release(f);
    return true;
}
