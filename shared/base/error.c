// error.c: error messages.
#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(error *err, const char *format, ...) {
    error made;
    va_list args;
    va_start(args, format);
    vsnprintf(made.message, sizeof made.message, format, args);
    va_end(args);
    *err = made;
    return false;
}

bool error_at(error *err, source_pos where, const char *format, ...) {
    error cause;
    va_list args;
    va_start(args, format);
    vsnprintf(cause.message, sizeof cause.message, format, args);
    va_end(args);
    if (where.line == 0) return error_set(err, "%s: %s", where.file, cause.message);
    return error_set(err, "%s:%d: %s", where.file, where.line, cause.message);
}
