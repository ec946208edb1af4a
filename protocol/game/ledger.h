// ledger.h: the server's record of what one client has been sent, from which it writes that client's frames.
//
// It keeps only the newest snapshot, and what each unacknowledged frame changed in it. A tick changes few records, so
// this is a third of the memory of whole snapshots, and the server's time goes mostly in waiting for memory.
#pragma once

#include "protocol/game/history.h"

typedef struct ledger_entry ledger_entry;

typedef struct {
    snapshot newest;            // What the client holds once the last frame has reached it.
    int32_t acked, acked_clock; // The newest that it is known to have, which is the base of the next frame.
    int32_t forgotten;          // Acknowledgements up to this one come too late.
    int entry_count, entry_capacity;
    ledger_entry *entries;                 // Oldest first.
    int32_t clocks[HISTORY_MAX_SNAPSHOTS]; // Of the frames in flight, by sequence.
} ledger;                                  // All zero is a new one.

void ledger_free(ledger *l);
void ledger_prefetch(const ledger *l);
void ledger_acknowledge(ledger *l, int32_t sequence); // Ignored if it is stale, or was never sent.

// Writes a frame that leads to `wanted`, as snapshot_encode does. False, with nothing written, if the last frame did
// so already, unless `again` is set.
bool ledger_write(ledger *l, const snapshot *wanted, bool again, size_t budget, writer *out);
