// admin_socket.c: the admin socket on Linux.
#include "server/host/admin_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "shared/os/file.h"

#define SOCKET_NAME "admin.sock"

enum { BACKLOG = 16, PATIENCE_SECONDS = 30 };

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

// A socket's address holds only 107 bytes, so this one names the folder by a descriptor. Sets errno on failure.
static int open_socket(const char *folder, bool (*attach)(int, const struct sockaddr_un *)) {
    int folder_fd = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd < 0) return -1;
    struct sockaddr_un where = {.sun_family = AF_UNIX};
    snprintf(where.sun_path, sizeof where.sun_path, "/proc/self/fd/%d/" SOCKET_NAME, folder_fd);

    int socket_fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool ok = socket_fd >= 0 && attach(socket_fd, &where);
    int cause = errno;
    if (!ok && socket_fd >= 0) close(socket_fd);
    close(folder_fd);
    errno = cause;
    return ok ? socket_fd : -1;
}

int admin_socket_listen(const char *folder, error *err) {
    int socket_fd = open_socket(folder, listen_at);
    if (socket_fd < 0) error_set(err, "cannot listen on %s/" SOCKET_NAME ": %s", folder, strerror(errno));
    return socket_fd;
}

int admin_socket_connect(const char *folder, error *err) {
    int socket_fd = open_socket(folder, connect_to);
    if (socket_fd >= 0) return socket_fd;
    if (errno == ENOENT || errno == ECONNREFUSED)
        error_set(err, "no server is running on the data folder %s (name another with --data)", folder);
    else
        error_set(err, "cannot reach the server through %s/" SOCKET_NAME ": %s", folder, strerror(errno));
    return -1;
}

void admin_socket_remove(const char *folder) {
    char path[PATH_BYTES];
    error err;
    if (path_join(path, folder, SOCKET_NAME, &err)) unlink(path);
}
