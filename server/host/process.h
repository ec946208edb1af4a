// process.h: makes this process fit to serve, however it was started.
#pragma once

#include "shared/base/error.h"

// Call once, before any thread starts. From then on new files are private, closed standard streams are harmless, and a
// closed pipe or a file size limit is an error rather than a signal. Returns a descriptor that becomes readable when
// SIGTERM, SIGINT or SIGHUP asks us to stop, or -1.
int process_prepare(error *err);
