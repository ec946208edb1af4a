// program_posix.c: child processes on POSIX.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/os/program.h"
#include "shared/os/system.h"

enum { OUR_END, ITS_END };

struct program {
    pid_t process;
    int input, output;
};

// Sockets, because writing to a dead child's pipe would raise SIGPIPE.
static bool open_line(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && fcntl(ends[OUR_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[ITS_END], F_SETFD, FD_CLOEXEC) == 0;
}

// Returns 0, or an errno.
static int spawn(program *p, const char *const arguments[]) {
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    int failure = open_line(in) && open_line(out) ? 0 : errno;
    posix_spawn_file_actions_t wiring;
    posix_spawn_file_actions_init(&wiring);
    posix_spawn_file_actions_adddup2(&wiring, in[ITS_END], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&wiring, out[ITS_END], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&wiring, out[ITS_END], STDERR_FILENO);
    if (!failure)
        failure = posix_spawn(&p->process, arguments[0], &wiring, NULL, (char *const *)arguments, system_environment());
    posix_spawn_file_actions_destroy(&wiring);
    close(in[ITS_END]);
    close(out[ITS_END]);
    p->input = in[OUR_END];
    p->output = out[OUR_END];
    return failure;
}

program *program_start(const char *const arguments[], error *err) {
    program *p = memory_alloc(1, sizeof *p);
    int failure = spawn(p, arguments);
    if (!failure) return p;
    program_destroy(p);
    error_set(err, "cannot run %s: %s", arguments[0], strerror(failure));
    return NULL;
}

void program_destroy(program *p) {
    program_end_input(p);
    close(p->output);
    free(p);
}

void program_tell(program *p, const char *line) { send(p->input, line, strlen(line), MSG_NOSIGNAL | MSG_DONTWAIT); }

void program_end_input(program *p) {
    if (p->input >= 0) close(p->input);
    p->input = -1;
}

int program_read(program *p, char *block, int capacity, int patience_ms) {
    int ready = 0;
    while ((ready = poll(&(struct pollfd){p->output, POLLIN}, 1, patience_ms)) < 0 && errno == EINTR) continue;
    if (ready <= 0) return 0;
    ssize_t size = read(p->output, block, capacity);
    return size > 0 ? (int)size : -1;
}

int program_wait(program *p, error *cause) {
    int status = 0;
    waitpid(p->process, &status, 0);
    if (!WIFSIGNALED(status)) return WEXITSTATUS(status);
    error_set(cause, "%s", strsignal(WTERMSIG(status)));
    return -1;
}
