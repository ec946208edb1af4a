// admin.c: the admin socket's callers, each from its request to the end of its reply.
#include "server/host/admin.h"

#include <string.h>

#include "server/host/admin_socket.h"
#include "shared/base/memory.h"

typedef enum {
    CALLER_ASKING,
    CALLER_QUEUING,
    CALLER_WITH_CLERK,
    CALLER_LISTING,
    CALLER_FINISHING,
    CALLER_AWAITING_STOP
} caller_phase;

typedef struct {
    admin_socket *socket;
    caller_phase phase;
    buffer request, unsent;
    admin_request asked;
    status_reply status;
} caller;

struct admin {
    const char *folder;
    status_source status;
    admin_clerk clerk;
    bool clerk_is_busy; // Even if its caller has hung up.
    admin_socket *listener;
    caller callers[ADMIN_MAX_CALLERS]; // Oldest first.
    int caller_count;
    bool stop_asked;
};

admin *admin_create(const char *folder, status_source status, admin_clerk clerk, error *err) {
    admin_socket *listener = admin_socket_listen(folder, err);
    if (!listener) return NULL;
    return memory_copy(&(admin){.folder = folder, .status = status, .clerk = clerk, .listener = listener}, 1,
                       sizeof(admin));
}

static void hang_up(admin *a, int index) {
    caller *c = &a->callers[index];
    admin_socket_close(c->socket);
    buffer_free(&c->request);
    buffer_free(&c->unsent);
    status_reply_free(&c->status);
    memmove(c, c + 1, (size_t)(--a->caller_count - index) * sizeof *c);
}

static void accept_caller(admin *a) {
    admin_socket *socket = admin_socket_accept(a->listener);
    if (!socket) return;
    if (a->caller_count == ADMIN_MAX_CALLERS) hang_up(a, 0);
    a->callers[a->caller_count++] = (caller){.socket = socket};
}

static void finish(caller *c, const char *failure) {
    admin_reply_write(&c->unsent, failure);
    c->phase = CALLER_FINISHING;
}

static const char *ailment_of(status_figures figures) {
    if (figures.is_cut_off) return "the server runs, but cannot reach its realm's database: its log says why";
    return figures.unsaved > 0 ? "the server runs, but cannot save: its log says why" : NULL;
}

static void list_status(const admin *a, caller *c) {
    c->status = status_reply_begin(&c->unsent, a->status);
    c->phase = CALLER_LISTING;
}

static void obey(admin *a, caller *c) {
    error err;
    if (!admin_request_read(buffer_bytes(&c->request), &c->asked, &err)) {
        finish(c, err.message);
    } else if (c->asked.command == ADMIN_HEALTH) {
        finish(c, ailment_of(a->status.figures(a->status.context)));
    } else if (c->asked.command == ADMIN_STOP) {
        a->stop_asked = true;
        c->phase = CALLER_AWAITING_STOP;
    } else if (c->asked.command == ADMIN_STATUS && !a->status.next_server) {
        list_status(a, c);
    } else {
        c->phase = CALLER_QUEUING;
    }
}

static caller *first_caller(admin *a, caller_phase phase) {
    for (caller *c = a->callers; c < END_OF(a->callers, a->caller_count); c++)
        if (c->phase == phase) return c;
    return NULL;
}

static void collect_answer(admin *a) {
    cJSON *reply = cJSON_CreateObject();
    a->clerk_is_busy = !a->clerk.answer(a->clerk.context, reply);
    caller *c = a->clerk_is_busy ? NULL : first_caller(a, CALLER_WITH_CLERK);
    if (!c || c->asked.command == ADMIN_STATUS) {
        if (c) list_status(a, c);
        cJSON_Delete(reply);
        return;
    }
    admin_json_write(&c->unsent, reply);
    c->phase = CALLER_FINISHING;
}

static void keep_clerk_busy(admin *a) {
    if (a->clerk_is_busy) collect_answer(a);
    for (caller *next = NULL; !a->clerk_is_busy && (next = first_caller(a, CALLER_QUEUING));) {
        next->phase = CALLER_WITH_CLERK;
        a->clerk.begin(a->clerk.context, &next->asked);
        collect_answer(a);
    }
}

// This and the next return false when the call is over.
static bool read_some(admin *a, caller *c) {
    uint8_t block[ADMIN_MAX_REQUEST_BYTES];
    int got = admin_socket_receive(c->socket, block, sizeof block);
    if (got <= 0) return got == ADMIN_SOCKET_NOT_YET;
    buffer_append(&c->request, (bytes){block, (size_t)got});
    if (memchr(block, '\n', (size_t)got) || c->request.size > ADMIN_MAX_REQUEST_BYTES) obey(a, c);
    return true;
}

static bool write_some(caller *c) {
    if (c->phase == CALLER_LISTING && c->unsent.size == 0 && !status_reply_continue(&c->status, &c->unsent))
        c->phase = CALLER_FINISHING;
    int sent = admin_socket_send(c->socket, buffer_bytes(&c->unsent));
    if (sent == ADMIN_SOCKET_ENDED) return false;
    buffer_drop_front(&c->unsent, (size_t)sent);
    return c->phase == CALLER_LISTING || c->unsent.size > 0;
}

int admin_watch(const admin *a, watch out[ADMIN_MAX_WATCHED]) {
    static const watch_for wanted[] = {
        [CALLER_ASKING] = WATCH_READABLE,  [CALLER_QUEUING] = WATCH_ENDED,      [CALLER_WITH_CLERK] = WATCH_ENDED,
        [CALLER_LISTING] = WATCH_WRITABLE, [CALLER_FINISHING] = WATCH_WRITABLE, [CALLER_AWAITING_STOP] = WATCH_ENDED};
    out[0] = (watch){admin_socket_descriptor(a->listener)};
    for (int i = 0; i < a->caller_count; i++)
        out[1 + i] = (watch){admin_socket_descriptor(a->callers[i].socket), wanted[a->callers[i].phase]};
    return 1 + a->caller_count;
}

void admin_serve(admin *a, const watch *watched) {
    for (int i = a->caller_count - 1; i >= 0; i--) { // Backwards, as hanging up moves the later ones.
        caller *c = &a->callers[i];
        if (!watched[1 + i].ready) continue;
        if (!(c->phase == CALLER_ASKING ? read_some(a, c) : write_some(c))) hang_up(a, i);
    }
    if (watched[0].ready) accept_caller(a);
    keep_clerk_busy(a);
}

bool admin_wants_stop(const admin *a) { return a->stop_asked; }

void admin_stop_listening(admin *a) {
    if (!a || !a->listener) return;
    admin_socket_remove(a->folder);
    admin_socket_close(a->listener);
    a->listener = NULL;
}

void admin_destroy(admin *a, const char *failure) {
    if (!a) return;
    admin_stop_listening(a);
    for (int i = a->caller_count - 1; i >= 0; i--) {
        caller *c = &a->callers[i];
        if (c->phase == CALLER_AWAITING_STOP) finish(c, failure);
        if (c->phase == CALLER_FINISHING) write_some(c);
        hang_up(a, i);
    }
    free(a);
}
