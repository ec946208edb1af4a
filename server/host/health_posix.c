// health_posix.c: a TCP listener, and just enough HTTP.
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "protocol/transport/native_parts.h"
#include "server/host/health.h"
#include "shared/base/memory.h"

enum { BACKLOG = 16, MAX_REQUEST_BYTES = 2048 };

typedef struct {
    int descriptor;
    size_t size;
    char request[MAX_REQUEST_BYTES + 1]; // Always terminated.
} caller;

struct health {
    int listener;
    caller callers[HEALTH_MAX_CALLERS]; // Oldest first.
    int caller_count;
};

static bool listen_at(int listener, int family, address at) {
    socket_address where;
    socklen_t size = native_address_to(at, family, &where);
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (family == AF_INET6) setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    return fcntl(listener, F_SETFL, O_NONBLOCK) == 0 && bind(listener, &where.any, size) == 0 &&
           listen(listener, BACKLOG) == 0;
}

health *health_create(address at, error *err) {
    int family = address_is_ipv4(at) ? AF_INET : AF_INET6;
    int listener = socket(family, SOCK_STREAM, 0);
    if (listener < 0 && address_equal(at, (address){.port = at.port})) { // The machine has no IPv6.
        family = AF_INET;
        listener = socket(family, SOCK_STREAM, 0);
    }
    if (listener >= 0 && listen_at(listener, family, at)) return memory_copy(&(health){listener}, 1, sizeof(health));
    error_set(err, "cannot listen on TCP port %d: %s", at.port, strerror(errno));
    if (listener >= 0) close(listener);
    return NULL;
}

static void hang_up(health *h, int index) {
    close(h->callers[index].descriptor);
    REMOVE_AT(h->callers, h->caller_count, index);
}

void health_destroy(health *h) {
    if (!h) return;
    while (h->caller_count > 0) hang_up(h, 0);
    close(h->listener);
    free(h);
}

void health_watch(const health *h, watch out[HEALTH_WATCHED]) {
    out[0] = (watch){h ? h->listener : NO_DESCRIPTOR};
    for (int i = 0; i < HEALTH_MAX_CALLERS; i++)
        out[1 + i] = (watch){h && i < h->caller_count ? h->callers[i].descriptor : NO_DESCRIPTOR};
}

// False when the call is over. A request past the limit gets no answer.
static bool attend(caller *c, bool is_ready) {
    ssize_t got = recv(c->descriptor, c->request + c->size, MAX_REQUEST_BYTES - c->size, MSG_DONTWAIT);
    if (got <= 0) return got < 0 && errno == EAGAIN;
    c->size += (size_t)got;
    if (!strstr(c->request, "\n\r\n") && !strstr(c->request, "\n\n")) return c->size < MAX_REQUEST_BYTES;
    const char *answer = is_ready || strstr(c->request, "GET /alive ") == c->request
                             ? "HTTP/1.0 200 OK\r\nContent-Length: 0\r\n\r\n"
                             : "HTTP/1.0 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n";
    send(c->descriptor, answer, strlen(answer), MSG_DONTWAIT | MSG_NOSIGNAL);
    return false;
}

void health_serve(health *h, const watch watched[HEALTH_WATCHED], bool is_ready) {
    if (!h) return;
    for (int i = h->caller_count - 1; i >= 0; i--) // Backwards, as hanging up moves the later ones.
        if (watched[1 + i].ready && !attend(&h->callers[i], is_ready)) hang_up(h, i);
    int descriptor = watched[0].ready ? accept(h->listener, NULL, NULL) : -1;
    if (descriptor < 0) return;
    if (h->caller_count == HEALTH_MAX_CALLERS) hang_up(h, 0);
    h->callers[h->caller_count++] = (caller){descriptor};
}
