// outlet.h: writes lines to a standard stream on a thread of its own, so that a full pipe, a paused terminal or a slow
// disk holds up nobody else.
#pragma once

#include "server/host/process.h"

enum { OUTLET_MAX_WAITING_BYTES = 1 << 20 };

typedef struct outlet outlet;

outlet *outlet_open(standard_stream stream, error *err); // It lasts until the process ends. NULL on failure.

// From any thread, and never blocks. `line` ends with its newline. False if it was dropped, because too much waits.
bool outlet_put(outlet *o, const char *line);

// Waits until all is written, but gives up on a stream that has taken nothing for two seconds.
void outlet_drain(outlet *o);
