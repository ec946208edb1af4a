// error_windows.h: Windows' own words for a failure.
#pragma once

#include "shared/base/error.h"

// As error_set, followed by ": " and what GetLastError means, which Winsock sets too. It leaves that code as it was.
bool error_set_last(error *err, const char *format, ...) PRINTF_LIKE(2);

void error_describe(error *err, unsigned long code); // Those words alone.
