// log.c: timestamped lines.
#include "server/host/log.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "shared/os/system.h"

void log_line(log_level level, const char *format, ...) {
    char line[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    for (char *c = line; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';

    char stamp[DATE_TEXT_BYTES];
    clock_format_date(clock_unix_seconds(), stamp);
    fprintf(stderr, "%s %s%s\n", stamp, level == LOG_WARNING ? "warning: " : "", line);
}
