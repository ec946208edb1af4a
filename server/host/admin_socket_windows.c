// admin_socket_windows.c: the admin socket is TCP on loopback. Any user can connect to that, so a call begins with a
// password, which is new at each start and is kept with the port in a file that only the owner can read.
#include "shared/os/wait_windows.h"

#include <sodium.h>

#include "server/host/admin_socket.h"
#include "shared/base/error_windows.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

#define TICKET_NAME "admin.ticket"

enum { BACKLOG = 16, PATIENCE_MS = 30000 };

typedef struct {
    uint16_t port; // In network order.
    uint8_t password[SECRET_BYTES];
} ticket;

struct admin_socket {
    SOCKET socket;
    ticket ticket;
    HANDLE ticket_file; // Of a listener. While it is open the file exists, however the process ends.
    uint8_t offered[SECRET_BYTES];
    int unproved; // How much of the password an accepted call has yet to send.
};

static admin_socket *adopt(SOCKET socket) {
    return socket == INVALID_SOCKET ? NULL : memory_copy(&(admin_socket){socket}, 1, sizeof(admin_socket));
}

static bool publish(admin_socket *s, const char *folder, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, folder, TICKET_NAME, err) ||
        !file_write(path, (bytes){(const uint8_t *)&s->ticket, sizeof s->ticket}, err))
        return false;
    s->ticket_file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                                 FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return true;
}

admin_socket *admin_socket_listen(const char *folder, error *err) {
    struct sockaddr_in at;
    admin_socket *s = adopt(loopback_socket(SOCK_STREAM, &at, err));
    if (!s) return NULL;
    s->ticket.port = at.sin_port;
    system_random(s->ticket.password, sizeof s->ticket.password);
    if ((listen(s->socket, BACKLOG) == 0 || error_set_last(err, "cannot listen for ctl")) && publish(s, folder, err))
        return s;
    admin_socket_close(s);
    return NULL;
}

admin_socket *admin_socket_accept(admin_socket *listener) {
    admin_socket *s = adopt(accept(listener->socket, NULL, NULL)); // As its listener, it never blocks.
    if (!s) return NULL;
    s->ticket = listener->ticket;
    s->unproved = SECRET_BYTES;
    return s;
}

static bool say_none_runs(const char *folder, error *err) {
    return error_set(err, "no server is running on the data folder %s (name another with --data)", folder);
}

static bool read_ticket(const char *folder, ticket *out, error *err) {
    char path[PATH_BYTES];
    return path_join(path, folder, TICKET_NAME, err) && (file_exists(path) || say_none_runs(folder, err)) &&
           file_read_at(path, 0, sizeof *out, (uint8_t *)out, err);
}

static bool call(SOCKET s, struct sockaddr_in at, const ticket *t) {
    DWORD patience = PATIENCE_MS;
    at.sin_port = t->port;
    return ioctlsocket(s, FIONBIO, &(u_long){0}) == 0 &&
           setsockopt(s, SOL_SOCKET, SO_RCVTIMEO, (const char *)&patience, sizeof patience) == 0 &&
           setsockopt(s, SOL_SOCKET, SO_SNDTIMEO, (const char *)&patience, sizeof patience) == 0 &&
           connect(s, (struct sockaddr *)&at, sizeof at) == 0 &&
           send(s, (const char *)t->password, sizeof t->password, 0) == sizeof t->password;
}

admin_socket *admin_socket_connect(const char *folder, error *err) {
    ticket t = {0};
    struct sockaddr_in at;
    admin_socket *s = read_ticket(folder, &t, err) ? adopt(loopback_socket(SOCK_STREAM, &at, err)) : NULL;
    if (!s || call(s->socket, at, &t)) return s;
    if (WSAGetLastError() == WSAECONNREFUSED)
        say_none_runs(folder, err);
    else
        error_set_last(err, "cannot reach the server of %s", folder);
    admin_socket_close(s);
    return NULL;
}

void admin_socket_close(admin_socket *s) {
    if (!s) return;
    if (s->ticket_file) CloseHandle(s->ticket_file);
    closesocket(s->socket);
    free(s);
}

void admin_socket_remove(const char *folder) { (void)folder; } // Closing the listener does it.

int admin_socket_descriptor(const admin_socket *s) { return (int)s->socket; }

static int failure(void) {
    bool may_pass = WSAGetLastError() == WSAEWOULDBLOCK || WSAGetLastError() == WSAETIMEDOUT;
    return may_pass ? ADMIN_SOCKET_NOT_YET : ADMIN_SOCKET_ENDED;
}

static int receive(const admin_socket *s, uint8_t *block, int capacity) {
    int size = recv(s->socket, (char *)block, capacity, 0);
    return size > 0 ? size : size == 0 ? ADMIN_SOCKET_ENDED : failure();
}

int admin_socket_receive(admin_socket *s, uint8_t *block, int capacity) {
    if (s->unproved == 0) return receive(s, block, capacity);
    int size = receive(s, s->offered + SECRET_BYTES - s->unproved, s->unproved);
    if (size <= 0) return size;
    if (size == s->unproved && sodium_memcmp(s->offered, s->ticket.password, SECRET_BYTES) != 0)
        return ADMIN_SOCKET_ENDED;
    s->unproved -= size;
    return ADMIN_SOCKET_NOT_YET;
}

int admin_socket_send(admin_socket *s, bytes some) {
    int size = send(s->socket, (const char *)some.data, some.size < INT_MAX ? (int)some.size : INT_MAX, 0);
    return size >= 0 ? size : failure();
}
