// admin_socket_posix.c: the admin socket is a Unix socket, guarded by its permissions.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/host/admin_socket.h"
#include "shared/base/memory.h"
#include "shared/os/file.h"

#define SOCKET_NAME "admin.sock"

enum { BACKLOG = 16, PATIENCE_SECONDS = 30 };

struct admin_socket {
    int descriptor;
};

static bool listen_at(int socket_fd, const struct sockaddr_un *where) {
    unlink(where->sun_path);
    return bind(socket_fd, (const struct sockaddr *)where, sizeof *where) == 0 && chmod(where->sun_path, 0600) == 0 &&
           fcntl(socket_fd, F_SETFL, O_NONBLOCK) == 0 && listen(socket_fd, BACKLOG) == 0;
}

static bool connect_to(int socket_fd, const struct sockaddr_un *where) {
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    return setsockopt(socket_fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(socket_fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           connect(socket_fd, (const struct sockaddr *)where, sizeof *where) == 0;
}

static admin_socket *adopt(int descriptor) {
    if (descriptor < 0) return NULL;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return memory_copy(&(admin_socket){descriptor}, 1, sizeof(admin_socket));
}

// A socket's address holds only about 100 bytes, so on Linux it names the folder by a descriptor, which this returns.
static int name_socket(const char *folder, struct sockaddr_un *where) {
#ifdef __linux__
    int folder_fd = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    snprintf(where->sun_path, sizeof where->sun_path, "/proc/self/fd/%d/" SOCKET_NAME, folder_fd);
    return folder_fd;
#else
    errno = ENAMETOOLONG;
    int size = snprintf(where->sun_path, sizeof where->sun_path, "%s/" SOCKET_NAME, folder);
    return size < (int)sizeof where->sun_path ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
#endif
}

// Sets errno on failure.
static admin_socket *open_socket(const char *folder, bool (*attach)(int, const struct sockaddr_un *)) {
    struct sockaddr_un where = {.sun_family = AF_UNIX};
    int folder_fd = name_socket(folder, &where);
    if (folder_fd < 0) return NULL;
    admin_socket *s = adopt(socket(AF_UNIX, SOCK_STREAM, 0));
    bool ok = s && attach(s->descriptor, &where);
    int cause = errno;
    if (!ok) admin_socket_close(s);
    close(folder_fd);
    errno = cause;
    return ok ? s : NULL;
}

admin_socket *admin_socket_listen(const char *folder, error *err) {
    admin_socket *s = open_socket(folder, listen_at);
    if (!s) error_set(err, "cannot listen on %s/" SOCKET_NAME ": %s", folder, strerror(errno));
    return s;
}

admin_socket *admin_socket_accept(admin_socket *listener) {
    admin_socket *s = adopt(accept(listener->descriptor, NULL, NULL));
    if (s) fcntl(s->descriptor, F_SETFL, O_NONBLOCK);
    return s;
}

admin_socket *admin_socket_connect(const char *folder, error *err) {
    admin_socket *s = open_socket(folder, connect_to);
    if (s) return s;
    if (errno == ENOENT || errno == ECONNREFUSED)
        error_set(err, "no server is running on the data folder %s (name another with --data)", folder);
    else
        error_set(err, "cannot reach the server through %s/" SOCKET_NAME ": %s", folder, strerror(errno));
    return NULL;
}

void admin_socket_close(admin_socket *s) {
    if (s) close(s->descriptor);
    free(s);
}

int admin_socket_descriptor(const admin_socket *s) { return s->descriptor; }

int admin_socket_receive(admin_socket *s, uint8_t *block, int capacity) {
    ssize_t size = recv(s->descriptor, block, capacity, 0);
    if (size > 0) return (int)size;
    return size < 0 && errno == EAGAIN ? ADMIN_SOCKET_NOT_YET : ADMIN_SOCKET_ENDED;
}

int admin_socket_send(admin_socket *s, bytes some) {
    ssize_t size = send(s->descriptor, some.data, some.size, MSG_NOSIGNAL);
    if (size >= 0) return (int)size;
    return errno == EAGAIN ? ADMIN_SOCKET_NOT_YET : ADMIN_SOCKET_ENDED;
}

void admin_socket_remove(const char *folder) {
    char path[PATH_BYTES];
    error err;
    if (path_join(path, folder, SOCKET_NAME, &err)) unlink(path);
}
