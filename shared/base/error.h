// error.h: why something failed, in words for the person who can fix it. The outermost caller prints it, once.
#pragma once

#include <stdbool.h>

#ifdef __MINGW32__ // There, `printf` would mean Microsoft's older formats rather than the standard ones that we link.
#define PRINTF_LIKE(format_index) __attribute__((format(gnu_printf, (format_index), (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))
#endif

typedef struct {
    char message[1024];
} error;

typedef struct {
    const char *file;
    int line; // 0 for the file as a whole.
} source_pos;

// Both return false, so that a failing function can end with `return error_set(...)`. The arguments may include the
// error's own message, to add to it.
bool error_set(error *err, const char *format, ...) PRINTF_LIKE(2);
bool error_at(error *err, source_pos where, const char *format, ...) PRINTF_LIKE(3); // "file:line: message"
