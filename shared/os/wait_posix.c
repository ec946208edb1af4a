// wait_posix.c: waiting with poll. A bell is a pipe.
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

enum { READ_END, WRITE_END };

struct bell {
    int ends[2];
};

static int poll_until(struct pollfd *polled, nfds_t count, uint64_t until_us) {
    if (until_us == NEVER) return poll(polled, count, -1);
    uint64_t now_us = clock_now_us();
    uint64_t left_us = until_us > now_us ? until_us - now_us : 0;
#ifdef __APPLE__
    return poll(polled, count, (int)((left_us + 999) / 1000));
#else
    return ppoll(polled, count, &(struct timespec){(time_t)(left_us / 1000000), (long)(left_us % 1000000 * 1000)},
                 NULL);
#endif
}

bool wait_for(watch *watches, int count, uint64_t until_us) {
    static const short events[] = {[WATCH_READABLE] = POLLIN, [WATCH_WRITABLE] = POLLOUT, [WATCH_ENDED] = 0};
    assert(count >= 0 && count <= WAIT_MAX_WATCHES);
    struct pollfd polled[WAIT_MAX_WATCHES];
    for (int i = 0; i < count; i++) polled[i] = (struct pollfd){watches[i].descriptor, events[watches[i].wanted]};
    bool any = poll_until(polled, (unsigned)count, until_us) > 0;
    for (int i = 0; i < count; i++) watches[i].ready = polled[i].revents != 0;
    return any;
}

bell *bell_create(error *err) {
    bell b;
    if (pipe(b.ends) != 0) {
        error_set(err, "cannot open a pipe: %s", strerror(errno));
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(b.ends); i++) {
        fcntl(b.ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(b.ends[i], F_SETFL, O_NONBLOCK);
    }
    return memory_copy(&b, 1, sizeof b);
}

void bell_destroy(bell *b) {
    for (int i = 0; b && i < COUNT_OF(b->ends); i++) close(b->ends[i]);
    free(b);
}

int bell_descriptor(const bell *b) { return b->ends[READ_END]; }

void bell_ring(bell *b) {
    ssize_t written = write(b->ends[WRITE_END], "", 1);
    (void)written; // A full pipe is ringing already.
}

void bell_silence(bell *b) {
    char rings[64];
    while (read(b->ends[READ_END], rings, sizeof rings) == sizeof rings) continue;
}
