// log.c: formats log lines.
#include "server/host/log.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "protocol/link/invite.h"
#include "shared/os/system.h"

enum { WORDS_BYTES = 2048 };

static bool put_dated(logger *l, log_level level, const char *words) {
    char stamp[DATE_TEXT_BYTES];
    clock_format_date(clock_unix_seconds(), stamp);
    char line[DATE_TEXT_BYTES + sizeof " warning: \n" + WORDS_BYTES];
    snprintf(line, sizeof line, "%s %s%s\n", stamp, level == LOG_WARNING ? "warning: " : "", words);
    return l ? outlet_put(l->errors, line) : fprintf(stderr, "%s", line) > 0;
}

static void own_up_to_drops(logger *l) {
    int count = atomic_exchange(&l->dropped, 0);
    if (count == 0) return;
    char words[WORDS_BYTES];
    snprintf(words, sizeof words, "the log was not being read: lines left out here: %d", count);
    if (!put_dated(l, LOG_WARNING, words)) l->dropped += count;
}

__attribute__((format(printf, 3, 0))) static void put_words(logger *l, log_level level, const char *format,
                                                            va_list args) {
    char words[WORDS_BYTES];
    vsnprintf(words, sizeof words, format, args);
    for (char *c = words; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    if (l) own_up_to_drops(l);
    if (!put_dated(l, level, words) && l) l->dropped++;
}

void log_line(log_level level, const char *format, ...) {
    va_list args;
    va_start(args, format);
    put_words(NULL, level, format, args);
    va_end(args);
}

void log_post(logger *l, log_level level, const char *format, ...) {
    va_list args;
    va_start(args, format);
    put_words(l, level, format, args);
    va_end(args);
}

void log_post_invite(logger *l, const char *link) {
    char line[INVITE_TEXT_BYTES + 1];
    snprintf(line, sizeof line, "%s\n", link);
    outlet_put(l->output, line);
}

bool logger_start(logger *l, error *err) {
    l->errors = outlet_open(STREAM_ERRORS, err);
    l->output = l->errors ? outlet_open(STREAM_OUTPUT, err) : NULL;
    return l->output != NULL;
}

void logger_drain(logger *l) {
    outlet_drain(l->errors);
    outlet_drain(l->output);
}
