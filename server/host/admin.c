// admin.c: the admin socket's callers, each from its request to the end of its reply.
#include "server/host/admin.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/host/admin_socket.h"
#include "shared/base/memory.h"

typedef enum { CALLER_ASKING, CALLER_LISTING, CALLER_FINISHING, CALLER_AWAITING_STOP } caller_phase;

typedef struct {
    int socket;
    caller_phase phase;
    buffer request, unsent;
    status_reply status;
} caller;

struct admin {
    const char *folder;
    status_source status;
    int listener;
    caller callers[ADMIN_MAX_CALLERS]; // Oldest first.
    int caller_count;
    bool stop_asked;
};

admin *admin_create(const char *folder, status_source status, error *err) {
    int listener = admin_socket_listen(folder, err);
    if (listener < 0) return NULL;
    return memory_copy(&(admin){.folder = folder, .status = status, .listener = listener}, 1, sizeof(admin));
}

static void hang_up(admin *a, int index) {
    caller *c = &a->callers[index];
    close(c->socket);
    buffer_free(&c->request);
    buffer_free(&c->unsent);
    status_reply_free(&c->status);
    memmove(c, c + 1, (size_t)(--a->caller_count - index) * sizeof *c);
}

static void accept_caller(admin *a) {
    int socket = accept4(a->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket < 0) return;
    if (a->caller_count == ADMIN_MAX_CALLERS) hang_up(a, 0);
    a->callers[a->caller_count++] = (caller){.socket = socket};
}

static void obey(admin *a, caller *c) {
    admin_command command = ADMIN_STATUS;
    error err;
    if (!admin_request_read(buffer_bytes(&c->request), &command, &err)) {
        admin_reply_write(&c->unsent, err.message);
        c->phase = CALLER_FINISHING;
    } else if (command == ADMIN_STOP) {
        a->stop_asked = true;
        c->phase = CALLER_AWAITING_STOP;
    } else {
        c->status = status_reply_begin(&c->unsent, a->status);
        c->phase = CALLER_LISTING;
    }
}

// This and the next return false when the call is over.
static bool read_some(admin *a, caller *c) {
    uint8_t block[ADMIN_MAX_REQUEST_BYTES];
    ssize_t got = recv(c->socket, block, sizeof block, 0);
    if (got <= 0) return got < 0 && errno == EAGAIN;
    buffer_append(&c->request, (bytes){block, (size_t)got});
    if (memchr(block, '\n', (size_t)got) || c->request.size > ADMIN_MAX_REQUEST_BYTES) obey(a, c);
    return true;
}

static bool write_some(caller *c) {
    if (c->phase == CALLER_LISTING && c->unsent.size == 0 && !status_reply_continue(&c->status, &c->unsent))
        c->phase = CALLER_FINISHING;
    ssize_t sent = send(c->socket, c->unsent.data, c->unsent.size, MSG_NOSIGNAL);
    if (sent < 0) return errno == EAGAIN;
    buffer_drop_front(&c->unsent, (size_t)sent);
    return c->phase == CALLER_LISTING || c->unsent.size > 0;
}

int admin_watch(const admin *a, struct pollfd out[ADMIN_MAX_WATCHED]) {
    static const short wanted[] = {
        [CALLER_ASKING] = POLLIN, [CALLER_LISTING] = POLLOUT, [CALLER_FINISHING] = POLLOUT, [CALLER_AWAITING_STOP] = 0};
    out[0] = (struct pollfd){.fd = a->listener, .events = POLLIN};
    for (int i = 0; i < a->caller_count; i++)
        out[1 + i] = (struct pollfd){.fd = a->callers[i].socket, .events = wanted[a->callers[i].phase]};
    return 1 + a->caller_count;
}

void admin_serve(admin *a, const struct pollfd *polled) {
    for (int i = a->caller_count - 1; i >= 0; i--) { // Backwards, as hanging up moves the later ones.
        caller *c = &a->callers[i];
        if (!polled[1 + i].revents) continue;
        if (!(c->phase == CALLER_ASKING ? read_some(a, c) : write_some(c))) hang_up(a, i);
    }
    if (polled[0].revents) accept_caller(a);
}

bool admin_wants_stop(const admin *a) { return a->stop_asked; }

void admin_stop_listening(admin *a) {
    if (!a || a->listener < 0) return;
    admin_socket_remove(a->folder);
    close(a->listener);
    a->listener = -1;
}

void admin_destroy(admin *a, const char *failure) {
    if (!a) return;
    admin_stop_listening(a);
    for (int i = a->caller_count - 1; i >= 0; i--) {
        caller *c = &a->callers[i];
        if (c->phase == CALLER_AWAITING_STOP) {
            admin_reply_write(&c->unsent, failure);
            write_some(c);
        }
        hang_up(a, i);
    }
    free(a);
}
