// process_windows.c: the console, its events and standard input on Windows.
#include "shared/os/wait_windows.h"

#include <mmsystem.h>

#include "server/host/process.h"
#include "shared/base/error_windows.h"

static bell *stop; // Windows gives a console's handler no context.

// Runs on a thread of its own. Once it returns from anything but a key, Windows ends the process; until then it allows
// a few seconds, and the main thread's exit ends this one.
static BOOL WINAPI ring_at_console_event(DWORD event) {
    bell_ring(stop);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

// A stray click would start a selection, and the log would stand still until its end.
static void ignore_clicks_in_our_own_console(void) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleProcessList(&(DWORD){0}, 1) == 1 && GetConsoleMode(input, &mode))
        SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
}

int process_prepare(error *err) {
    timeBeginPeriod(1); // Or a wait would end up to 16 ms late.
    ignore_clicks_in_our_own_console();
    stop = bell_create(err);
    if (!stop) return NO_DESCRIPTOR;
    if (SetConsoleCtrlHandler(ring_at_console_event, TRUE)) return bell_descriptor(stop);
    error_set_last(err, "cannot watch the console");
    return NO_DESCRIPTOR;
}

// Only a socket can be waited on, so each block goes through a bell's as a datagram. An empty one is the end.
static DWORD WINAPI relay_input(void *relay) {
    char block[INPUT_BLOCK_BYTES];
    for (DWORD size = 1; size > 0; send(bell_descriptor(relay), block, (int)size, 0))
        if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), block, sizeof block, &size, NULL)) size = 0;
    return 0;
}

int process_watch_input(error *err) {
    bell *relay = bell_create(err);
    if (!relay) return NO_DESCRIPTOR;
    HANDLE thread = CreateThread(NULL, 0, relay_input, relay, 0, NULL);
    if (thread) {
        CloseHandle(thread);
        return bell_descriptor(relay);
    }
    error_set_last(err, "cannot watch standard input");
    bell_destroy(relay);
    return NO_DESCRIPTOR;
}

int process_read_input(int descriptor, char block[INPUT_BLOCK_BYTES]) {
    int size = recv(descriptor, block, INPUT_BLOCK_BYTES, 0);
    return size > 0 ? size : 0;
}

size_t process_write(standard_stream stream, bytes content) {
    HANDLE handle = GetStdHandle(stream == STREAM_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD size = 0;
    return WriteFile(handle, content.data, (DWORD)content.size, &size, NULL) ? size : 0;
}
