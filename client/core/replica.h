// replica.h: the client's copy of what the server shows it: recent snapshots, and the party's clock.
#pragma once

#include "client/core/catalogue.h"
#include "client/core/content.h"
#include "protocol/game/history.h"

enum { SHOWN_DELAY_MS = 2 * TICK_MS };

typedef struct {
    history snapshots;
    const map *map; // Of the newest snapshot; NULL until there is one.
    int speed;
    bool paused;          // The party's clock stands still.
    int64_t clock_offset; // The party's clock minus ours, in thousandths of a step.
} replica;                // All zero is empty.

void replica_free(replica *r); // Leaves it empty.

typedef enum { REPLICA_IGNORED, REPLICA_UPDATED, REPLICA_LACKS_MAP } replica_result;

// Once updated, the newest snapshot always has its view record.
replica_result replica_receive(replica *r, uint64_t now_ms, reader *frame, const catalogue *names, content *maps,
                               error *err);

// The moment to show, in thousandths of a step: two ticks ago, so that there is a snapshot on either side of it.
int64_t replica_shown_time(const replica *r, uint64_t now_ms);
