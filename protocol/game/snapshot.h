// snapshot.h: the server's frame: everything that one player sees, sent as its difference from an earlier snapshot.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/game/state.h"

enum { SNAPSHOT_MAX_RECORDS = 128 };

typedef struct {
    int32_t sequence; // Counts the snapshots of one session, from 1. The empty snapshot has 0.
    int32_t clock;    // The party's, in steps.
    int count, capacity;
    record *records; // By rising id.
} snapshot;          // All zero is the empty snapshot.

void snapshot_free(snapshot *s);
record *snapshot_append(snapshot *s, const record *r);       // Its id is above the last one's.
record *snapshot_add(snapshot *s, int32_t id);               // The same, with every field zero.
const record *snapshot_find(const snapshot *s, int32_t id);  // NULL if it is not there.
void snapshot_put(snapshot *s, int32_t id, const record *r); // Adds or replaces it; with NULL, removes it.
bool snapshot_same_records(const snapshot *a, const snapshot *b);

// Writes how `wanted` differs from `base`, in at most `budget` bytes, lowest ids first; what does not fit waits for a
// later snapshot, but removals, at 4 bytes each, never do. `sent`, whose sequence the caller has set, becomes exactly
// what the reader will hold.
void snapshot_encode(writer *out, const snapshot *base, const snapshot *wanted, size_t budget, snapshot *sent);

// Reads what follows the frame's two sequence numbers into `out`, which is empty. False if it is malformed.
bool snapshot_decode(reader *in, const snapshot *base, snapshot *out);
