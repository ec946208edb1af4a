// log.h: the server's log, on standard error.
#pragma once

#include "server/core/server.h"

// One line, after the local time. Control characters become spaces, so that nobody's words can forge another line.
void log_line(log_level level, const char *format, ...) PRINTF_LIKE(2);
