// snapshot.h: the server's frame: everything that one player sees, sent as its difference from an earlier snapshot.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/game/state.h"

enum { SNAPSHOT_MAX_RECORDS = 128, HISTORY_MAX_SNAPSHOTS = 32 };

typedef struct {
    int32_t sequence; // Counts the snapshots of one session, from 1. The empty snapshot has 0.
    int32_t clock;    // The party's, in steps.
    int count, capacity;
    record *records; // By rising id.
} snapshot;          // All zero is the empty snapshot.

void snapshot_free(snapshot *s);
record *snapshot_add(snapshot *s, int32_t id);              // Zeroed. Its id is above the last one's.
const record *snapshot_find(const snapshot *s, int32_t id); // NULL if it is not there.
bool snapshot_same_records(const snapshot *a, const snapshot *b);

// Writes how `wanted` differs from `base`, in at most `budget` bytes, lowest ids first; what does not fit waits for a
// later snapshot. `sent`, whose sequence the caller has set, becomes exactly what the reader will hold.
void snapshot_encode(writer *out, const snapshot *base, const snapshot *wanted, size_t budget, snapshot *sent);

// The snapshots that one end may still need as a base, oldest first. Their memory is reused.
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
