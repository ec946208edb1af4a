// log.h: the server's log, on standard error, and what it prints on standard output.
#pragma once

#include <stdatomic.h>

#include "server/core/server.h"
#include "server/host/outlet.h"

// One line, after the local time. Control characters become spaces, so that nobody's words can forge another line.
// It waits for the log's reader, so it is for the start alone.
void log_line(log_level level, const char *format, ...) PRINTF_LIKE(2);

// For a server that runs, and must wait for no reader.
typedef struct {
    outlet *errors, *output;
    atomic_int dropped; // Lines that found the outlet full, and that the log has yet to mention.
} logger;

bool logger_start(logger *l, error *err); // After process_prepare. Start with all zero.
void logger_drain(logger *l);             // As outlet_drain.

// As log_line, from any thread, but it never blocks. With NULL it is log_line.
void log_post(logger *l, log_level level, const char *format, ...) PRINTF_LIKE(3);
void log_post_invite(logger *l, const char *link); // On standard output.
