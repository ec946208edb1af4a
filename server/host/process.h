// process.h: makes this process fit to serve, however it was started.
#pragma once

#include "shared/base/bytes.h"
#include "shared/os/wait.h"

// Call once, before any thread starts. From then on new files are private, closed standard streams are harmless, and a
// closed pipe or a file size limit is an error rather than a signal. Returns a descriptor, open until the process ends,
// that becomes readable when we are asked to stop: by SIGTERM, SIGINT or SIGHUP, or on Windows by Ctrl-C or the closing
// of the console. NO_DESCRIPTOR on failure.
int process_prepare(error *err);

// Call once. Returns a descriptor, open until the process ends, that is readable when standard input is; or
// NO_DESCRIPTOR.
int process_watch_input(error *err);

enum { INPUT_BLOCK_BYTES = 256 };
int process_read_input(int descriptor, char block[INPUT_BLOCK_BYTES]); // When it is readable. The size; 0 at its end.

// Blocks, but holds no lock of stdio's that exit() would wait for. How much was written; 0 on failure.
typedef enum { STREAM_OUTPUT, STREAM_ERRORS } standard_stream;
size_t process_write(standard_stream stream, bytes content);
