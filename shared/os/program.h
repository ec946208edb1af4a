// program.h: another program, run without a window of its own, and spoken to through its standard streams.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct program program;

// The first argument is its path, and a NULL ends them. Returns NULL on failure.
program *program_start(const char *const arguments[], error *err);
void program_destroy(program *p); // Ends its input, and leaves it running if it still is.

void program_tell(program *p, const char *line); // A short one. If the program has gone, program_read says so.
void program_end_input(program *p);

// Its standard output and error together. Returns the size, 0 if it stayed silent for that long, and -1 at the end of
// its output, which is its exit.
int program_read(program *p, char *block, int capacity, int patience_ms);

// Once, after the end of its output. Returns its exit code; or -1, and what ended it, if it did not end by itself.
int program_wait(program *p, error *cause);
