// error_windows.c: error codes to text.
#include "shared/base/error_windows.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

void error_describe(error *err, unsigned long code) {
    DWORD how = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD size = FormatMessageA(how, NULL, code, 0, err->message, sizeof err->message, NULL);
    while (size > 0 && strchr(". \r\n", err->message[size - 1])) err->message[--size] = '\0';
    if (size == 0) error_set(err, "Windows error %lu", code);
}

bool error_set_last(error *err, const char *format, ...) {
    DWORD code = GetLastError();
    error doing;
    va_list args;
    va_start(args, format);
    vsnprintf(doing.message, sizeof doing.message, format, args);
    va_end(args);
    error_describe(err, code);
    error_set(err, "%s: %s", doing.message, err->message);
    SetLastError(code);
    return false;
}
