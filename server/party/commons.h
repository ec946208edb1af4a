// commons.h: the one thing that parties share: who is on a public map. Each party still has its own copy of the map,
// in which it is shown the others' heroes as guests.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/party/party.h"

struct commons {
    player **visitors; // A guest's actor is RECORD_FIRST_GUEST plus its index. Free places are NULL.
    int count;
}; // All zero is empty.

void commons_free(commons *c);
void commons_update(party *p, player *who); // Each tick: notices that they have come to a public map, or left one.
void commons_leave(party *p, player *who);

void commons_send(const party *p, const player *from, const message *m); // To other parties' players on the same map.

// Adds the guests within `sight` of the eye; false if there are too many.
bool commons_add_guests(const party *p, const player *viewer, point eye, point sight, snapshot *out);
