// commons.h: the one thing that parties share: who is on a public map. Each party still has its own copy of the map,
// in which it is shown the nearest of the others' heroes as guests.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/party/party.h"

enum { MAX_GUESTS_SEEN = 48 }; // As many as can all move at once within one frame's bytes.

// As of their party's last tick. Every viewer reads these, so they are copied together here.
typedef struct {
    player *player; // NULL for a free place.
    const party *party;
    const place *shown_on; // NULL while they have no hero there.
    int32_t serial;        // Tells one place's occupants apart.
    point at;
} stranger;

struct commons {
    stranger *visitors; // A guest's actor is RECORD_FIRST_GUEST plus its index.
    record *actors;     // One for each; ACTOR_SINCE is an age, since each party has its own clock.
    int count;
    int32_t arrivals;
}; // All zero is empty.

void commons_free(commons *c);
void commons_update(party *p, player *who); // Each tick: notices where they are, and who is near them.
void commons_leave(party *p, player *who);

void commons_send(const party *p, const player *from, const message *m); // To other parties' players on the same map.
void commons_add_guests(const party *p, const player *viewer, snapshot *out); // As many as it has room for.
