// wait.h: sleeping until a socket, a bell or the clock wants attention.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { NO_DESCRIPTOR = -1, WAIT_MAX_WATCHES = 32 };

typedef enum { WATCH_READABLE, WATCH_WRITABLE, WATCH_ENDED } watch_for;

typedef struct {
    int descriptor; // A socket's or a bell's, since Windows waits on nothing else. NO_DESCRIPTOR is never ready.
    watch_for wanted;
    bool ready; // It is as wanted, or has ended or failed.
} watch;

// Until one is ready or clock_now_us reaches `until_us`, which may be past, or NEVER. Returns whether any is. It can
// also return early for no reason.
bool wait_for(watch *watches, int count, uint64_t until_us);

// How one thread wakes another's wait_for: readable from bell_ring until bell_silence.
typedef struct bell bell;

bell *bell_create(error *err); // NULL on failure.
void bell_destroy(bell *b);    // Accepts NULL.
int bell_descriptor(const bell *b);
void bell_ring(bell *b); // From any thread. Neither of these blocks.
void bell_silence(bell *b);
