// history.h: the snapshots that a client may still need as the base of a delta.
#pragma once

#include "protocol/game/snapshot.h"

enum { HISTORY_MAX_SNAPSHOTS = 32 };

// Oldest first. Their memory is reused.
typedef struct {
    snapshot *all;
    int count, capacity;
} history; // All zero is empty.

void history_free(history *h);
const snapshot *history_find(const history *h, int32_t sequence); // NULL if it is gone. Always has the empty one.
const snapshot *history_newest(const history *h);                 // The empty one if there is none.

// Forgets those older than `sequence`, except among the newest `spared`.
void history_forget_before(history *h, int32_t sequence, int spared);

// Adds an empty newest snapshot, which moves the others. Past HISTORY_MAX_SNAPSHOTS besides the one numbered `base`, it
// forgets the oldest of them.
snapshot *history_push(history *h, int32_t sequence, int32_t base);

// Decodes a frame and makes it the newest snapshot. False if it is malformed or stale, or its base is gone; the newest
// snapshot is then unchanged. The `spared` newest stay, for interpolation.
bool history_decode(history *h, reader *frame, int spared);
