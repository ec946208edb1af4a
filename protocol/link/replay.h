// replay.h: which packet counters have been seen, so that no packet counts twice.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { REPLAY_WINDOW = 64 };

typedef struct {
    uint64_t next; // One more than the highest counter so far.
    uint64_t seen; // Bit n stands for counter next - 1 - n.
} replay_window;   // All zero has seen nothing.

bool replay_is_fresh(const replay_window *w, uint32_t counter); // False if seen, or too old to tell.

// For a fresh counter, once its packet has proved authentic. True if it is the highest so far.
bool replay_mark(replay_window *w, uint32_t counter);
