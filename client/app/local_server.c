// local_server.c: a child process that speaks in lines. It lives as long as its standard input stays open.
#include "client/app/local_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sodium.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/game/child.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/system.h"

enum { READ_END, WRITE_END };
enum { LINE_BYTES = 900, STOP_PATIENCE_MS = 10000 };

struct local_server {
    pid_t process; // 0 once it has been waited for.
    int lifeline, output;
    char line[LINE_BYTES], last_line[LINE_BYTES];
    size_t line_size;
    bool listens;
    invite invite;
    char imported[NAME_BYTES];
    int players;
    sharing sharing;
};

// Returns 0, or an errno. Its input is a socket, because writing to a dead child's pipe would raise SIGPIPE.
static int spawn(local_server *s, char *const arguments[]) {
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    int failure = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, in) == 0 && pipe2(out, O_CLOEXEC) == 0 ? 0 : errno;
    posix_spawn_file_actions_t wiring;
    posix_spawn_file_actions_init(&wiring);
    posix_spawn_file_actions_adddup2(&wiring, in[READ_END], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&wiring, out[WRITE_END], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&wiring, out[WRITE_END], STDERR_FILENO);
    if (!failure) failure = posix_spawn(&s->process, arguments[0], &wiring, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&wiring);
    close(in[READ_END]);
    close(out[WRITE_END]);
    s->lifeline = in[WRITE_END];
    s->output = out[READ_END];
    return failure;
}

local_server *local_server_start(const local_server_desc *desc, error *err) {
    char program[PATH_BYTES];
    if (!system_program_path(program, "whenfolk-server", err)) return NULL;
    local_server *s = memory_alloc(1, sizeof *s);
    char owner[2 * KEY_BYTES + 1];
    char *arguments[] = {program,
                         "--child",
                         "--owner",
                         sodium_bin2hex(owner, sizeof owner, desc->owner.bytes, KEY_BYTES),
                         "--data",
                         (char *)desc->data_folder,
                         "--adventure",
                         (char *)desc->adventure_folder,
                         desc->import ? "--import" : NULL,
                         (char *)desc->import,
                         NULL};
    int failure = spawn(s, arguments);
    if (!failure) return s;
    s->process = 0;
    local_server_stop(s, err);
    error_set(err, "cannot run %s: %s", program, strerror(failure));
    return NULL;
}

static bool skip(const char **line, const char *start) {
    bool starts_so = strncmp(*line, start, strlen(start)) == 0;
    if (starts_so) *line += strlen(start);
    return starts_so;
}

static void end_line(local_server *s) {
    s->line[s->line_size] = '\0';
    s->line_size = 0;
    const char *rest = s->line;
    if (skip(&rest, CHILD_PLAYERS))
        s->players = (int)strtol(rest, NULL, 10);
    else if (skip(&rest, CHILD_IMPORTED))
        TEXT_COPY(s->imported, rest);
    else if (sharing_read_line(&s->sharing, s->line))
        return;
    else if (!s->listens && invite_parse(s->line, &s->invite, &(error){0}) && s->invite.has_token)
        s->listens = true;
    else if (s->line[0])
        TEXT_COPY(s->last_line, s->line);
}

// Reads until the server has been silent for that long. False at the end of its output, which is its exit.
static bool read_output(local_server *s, int silence_ms) {
    while (poll(&(struct pollfd){s->output, POLLIN}, 1, silence_ms) > 0) {
        char block[512];
        ssize_t size = read(s->output, block, sizeof block);
        if (size <= 0) return false;
        for (ssize_t i = 0; i < size; i++) {
            if (block[i] == '\n')
                end_line(s);
            else if (s->line_size < LINE_BYTES - 1)
                s->line[s->line_size++] = block[i];
        }
    }
    return true;
}

// Whether it ended well. Either way, `err` says how.
static bool reap(local_server *s, error *err) {
    int status = 0;
    waitpid(s->process, &status, 0);
    s->process = 0;
    if (WIFSIGNALED(status)) return error_set(err, "whenfolk-server was ended: %s", strsignal(WTERMSIG(status)));
    error_set(err, "%s", s->last_line);
    return WEXITSTATUS(status) == EXIT_SUCCESS;
}

bool local_server_poll(local_server *s, error *err) {
    if (!s->process) return error_set(err, "%s", s->last_line);
    if (read_output(s, 0)) return true;
    reap(s, err);
    return false;
}

const invite *local_server_invite(const local_server *s) { return s->listens ? &s->invite : NULL; }
const char *local_server_imported(const local_server *s) { return s->imported; }
int local_server_players(const local_server *s) { return s->players; }

// If this fails the server has gone, which the next poll reports.
void local_server_ask(local_server *s, const char *line) {
    send(s->lifeline, line, strlen(line), MSG_NOSIGNAL | MSG_DONTWAIT);
}

sharing *local_server_sharing(local_server *s) { return &s->sharing; }

bool local_server_stop(local_server *s, error *err) {
    if (!s) return true;
    close(s->lifeline);
    bool ok = true;
    if (s->process)
        ok = read_output(s, STOP_PATIENCE_MS) ? error_set(err, "whenfolk-server is still running") : reap(s, err);
    close(s->output);
    free(s);
    return ok;
}
