// program_windows.c: child processes on Windows.
#include <windows.h>

#include "shared/base/error_windows.h"
#include "shared/base/memory.h"
#include "shared/os/program.h"
#include "shared/os/system.h"

enum { PIPE_BYTES = 1 << 16, PEEK_PAUSE_MS = 5, HIGHEST_EXIT_CODE = 255 };

struct program {
    HANDLE process, input, output;
};

static void append(buffer *line, char letter, size_t times) {
    while (times-- > 0) buffer_append(line, (bytes){(const uint8_t *)&letter, 1});
}

// As the C runtime splits a command line: backslashes are doubled before a quote, and only there.
static void append_quoted(buffer *line, const char *word) {
    append(line, '"', 1);
    size_t backslashes = 0;
    for (const char *c = word; *c; c++) {
        if (*c == '"') append(line, '\\', backslashes + 1);
        append(line, *c, 1);
        backslashes = *c == '\\' ? backslashes + 1 : 0;
    }
    append(line, '\\', backslashes);
    append(line, '"', 1);
}

// The child inherits those two handles and no other: a socket of ours would keep its port taken.
static bool spawn(program *p, const char *const arguments[], HANDLE streams[2], error *err) {
    buffer line = {0};
    for (const char *const *word = arguments; *word; word++) {
        append_quoted(&line, *word);
        append(&line, word[1] ? ' ' : '\0', 1);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[1]},
                            .lpAttributeList = memory_alloc(1, size)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    for (int i = 0; i < 2; i++) SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started = {0};
    bool ok = UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                        2 * sizeof *streams, NULL, NULL) &&
              CreateProcessA(arguments[0], (char *)line.data, NULL, NULL, TRUE,
                             CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL, &start.StartupInfo, &started);
    if (ok)
        CloseHandle(started.hThread);
    else
        error_set_last(err, "cannot run %s", arguments[0]);
    p->process = started.hProcess;
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    buffer_free(&line);
    return ok;
}

static void close_once(HANDLE *handle) {
    if (*handle) CloseHandle(*handle);
    *handle = NULL;
}

program *program_start(const char *const arguments[], error *err) {
    program *p = memory_alloc(1, sizeof *p);
    HANDLE streams[2] = {NULL, NULL};
    bool piped =
        CreatePipe(&streams[0], &p->input, NULL, PIPE_BYTES) && CreatePipe(&p->output, &streams[1], NULL, PIPE_BYTES);
    bool ok = piped ? spawn(p, arguments, streams, err) : error_set_last(err, "cannot run %s", arguments[0]);
    close_once(&streams[0]);
    close_once(&streams[1]);
    if (ok) return p;
    program_destroy(p);
    return NULL;
}

void program_destroy(program *p) {
    close_once(&p->input);
    close_once(&p->output);
    close_once(&p->process);
    free(p);
}

void program_tell(program *p, const char *line) { WriteFile(p->input, line, (DWORD)strlen(line), &(DWORD){0}, NULL); }

void program_end_input(program *p) { close_once(&p->input); }

// An anonymous pipe cannot be waited on.
int program_read(program *p, char *block, int capacity, int patience_ms) {
    uint64_t until_ms = clock_now_ms() + patience_ms;
    for (DWORD size = 0; PeekNamedPipe(p->output, NULL, 0, NULL, &size, NULL); Sleep(PEEK_PAUSE_MS)) {
        if (size > 0) return ReadFile(p->output, block, capacity, &size, NULL) ? (int)size : -1;
        if (clock_now_ms() >= until_ms) return 0;
    }
    return -1;
}

int program_wait(program *p, error *cause) {
    DWORD code = 0;
    WaitForSingleObject(p->process, INFINITE);
    GetExitCodeProcess(p->process, &code);
    if (code <= HIGHEST_EXIT_CODE) return (int)code;
    error_set(cause, "status 0x%08lX", code);
    return -1;
}
