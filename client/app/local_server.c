// local_server.c: a child process that speaks in lines. It lives as long as its standard input stays open.
#include "client/app/local_server.h"

#include <sodium.h>
#include <string.h>

#include "protocol/game/child.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/program.h"
#include "shared/os/system.h"

enum { LINE_BYTES = 900, STOP_PATIENCE_MS = 10000 };

struct local_server {
    program *process;
    bool has_exited;
    char line[LINE_BYTES], last_line[LINE_BYTES];
    size_t line_size;
    bool listens;
    invite invite;
    char imported[NAME_BYTES];
    int players;
    sharing sharing;
};

local_server *local_server_start(const local_server_desc *desc, error *err) {
    char path[PATH_BYTES];
    if (!system_program_path(path, "whenfolk-server", err)) return NULL;
    local_server *s = memory_alloc(1, sizeof *s);
    char owner[2 * KEY_BYTES + 1];
    const char *arguments[] = {path,
                               "--child",
                               "--owner",
                               sodium_bin2hex(owner, sizeof owner, desc->owner.bytes, KEY_BYTES),
                               "--data",
                               desc->data_folder,
                               "--adventure",
                               desc->adventure_folder,
                               desc->import ? "--import" : NULL,
                               desc->import,
                               NULL};
    s->process = program_start(arguments, err);
    if (s->process) return s;
    free(s);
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
    char block[512];
    for (int size; (size = program_read(s->process, block, sizeof block, silence_ms)) != 0;) {
        if (size < 0) return false;
        for (int i = 0; i < size; i++) {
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
    int code = program_wait(s->process, err);
    s->has_exited = true;
    if (code < 0) return error_set(err, "whenfolk-server was ended: %s", err->message);
    error_set(err, "%s", s->last_line);
    return code == EXIT_SUCCESS;
}

bool local_server_poll(local_server *s, error *err) {
    if (s->has_exited) return error_set(err, "%s", s->last_line);
    if (read_output(s, 0)) return true;
    reap(s, err);
    return false;
}

const invite *local_server_invite(const local_server *s) { return s->listens ? &s->invite : NULL; }
const char *local_server_imported(const local_server *s) { return s->imported; }
int local_server_players(const local_server *s) { return s->players; }

// If this fails the server has gone, which the next poll reports.
void local_server_ask(local_server *s, const char *line) { program_tell(s->process, line); }

sharing *local_server_sharing(local_server *s) { return &s->sharing; }

bool local_server_stop(local_server *s, error *err) {
    if (!s) return true;
    program_end_input(s->process);
    bool ok = true;
    if (!s->has_exited)
        ok = read_output(s, STOP_PATIENCE_MS) ? error_set(err, "whenfolk-server is still running") : reap(s, err);
    program_destroy(s->process);
    free(s);
    return ok;
}
