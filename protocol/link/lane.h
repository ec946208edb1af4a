// lane.h: a session's second sealed channel, for downloads. It has the session's keys, but nonces and a replay window
// of its own, so that thousands of its packets a second push none of the game's out of theirs. Nothing is sent again.
#pragma once

#include "protocol/link/packet.h"
#include "protocol/link/session_create.h"

enum { LANE_WINDOW = 1024 }; // A packet that this many have overtaken may be dropped.

// For session.c, which keeps one for the session's life: a second would use the same nonces again.
lane *lane_create(const session_desc *link); // Borrows it. Release with free().

static inline bool datagram_is_of_lane(const datagram *d) { return d->size > 0 && d->data[0] == PACKET_LANE; }

// `plain` is at most SEALED_MAX_PLAIN_BYTES. Once its counters are used up it sends nothing.
void lane_send(lane *l, bytes plain, datagram_sink out);

// The content, in `out`. Its data is NULL, and nothing has changed, unless the datagram is this lane's, from the
// peer's address, authentic and not a replay.
bytes lane_open(lane *l, const datagram *d, uint8_t out[SEALED_MAX_PLAIN_BYTES]);
