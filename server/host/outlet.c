// outlet.c: the lines that wait, and the thread that writes them.
#include "server/host/outlet.h"

#include <pthread.h>
#include <string.h>

#include "shared/base/bytes.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

enum { PATIENCE_US = 2000000, GLANCE_US = 1000 };

struct outlet {
    standard_stream stream;
    pthread_mutex_t lock; // Of what follows. It is never held over a write.
    pthread_cond_t has_lines;
    buffer waiting;
    size_t unwritten; // Bytes, with those that the thread has taken.
};

static buffer take_lines(outlet *o) {
    pthread_mutex_lock(&o->lock);
    while (o->waiting.size == 0) pthread_cond_wait(&o->has_lines, &o->lock);
    buffer taken = o->waiting;
    o->waiting = (buffer){0};
    pthread_mutex_unlock(&o->lock);
    return taken;
}

// A line at a time, since others may share the stream.
static size_t write_line(outlet *o, bytes lines) {
    size_t size = (size_t)((const uint8_t *)memchr(lines.data, '\n', lines.size) - lines.data) + 1;
    size_t written = process_write(o->stream, (bytes){lines.data, size});
    if (written > 0) size = written; // Or nobody will ever read it.
    pthread_mutex_lock(&o->lock);
    o->unwritten -= size;
    pthread_mutex_unlock(&o->lock);
    return size;
}

static _Noreturn void *work(void *context) {
    for (;;) {
        buffer lines = take_lines(context);
        for (size_t at = 0; at < lines.size;) at += write_line(context, (bytes){lines.data + at, lines.size - at});
        buffer_free(&lines);
    }
}

outlet *outlet_open(standard_stream stream, error *err) {
    outlet *o = memory_copy(&(outlet){.stream = stream}, 1, sizeof *o);
    pthread_mutex_init(&o->lock, NULL);
    pthread_cond_init(&o->has_lines, NULL);
    pthread_t writer;
    int cause = pthread_create(&writer, NULL, work, o);
    if (cause == 0) return o;
    free(o);
    error_set(err, "cannot start the thread that writes the log: %s", strerror(cause));
    return NULL;
}

bool outlet_put(outlet *o, const char *line) {
    bytes content = bytes_of_string(line);
    pthread_mutex_lock(&o->lock);
    bool fits = o->unwritten + content.size <= OUTLET_MAX_WAITING_BYTES;
    if (fits) buffer_append(&o->waiting, content);
    if (fits) o->unwritten += content.size;
    pthread_mutex_unlock(&o->lock);
    pthread_cond_signal(&o->has_lines);
    return fits;
}

static size_t count_unwritten(outlet *o) {
    pthread_mutex_lock(&o->lock);
    size_t count = o->unwritten;
    pthread_mutex_unlock(&o->lock);
    return count;
}

void outlet_drain(outlet *o) {
    uint64_t until_us = clock_now_us() + PATIENCE_US;
    for (size_t left = count_unwritten(o); left > 0 && clock_now_us() < until_us;) {
        wait_for(NULL, 0, clock_now_us() + GLANCE_US);
        size_t before = left;
        left = count_unwritten(o);
        if (left < before) until_us = clock_now_us() + PATIENCE_US;
    }
}
