// lane.c: seals and opens a lane's packets.
#include "protocol/link/lane.h"

#include "protocol/link/replay.h"
#include "shared/base/memory.h"

enum { STRIPES = LANE_WINDOW / REPLAY_WINDOW };

struct lane {
    const session_desc *link;
    uint32_t counter;
    replay_window stripes[STRIPES]; // Counters are dealt among them in turn, which makes one wide window.
};

lane *lane_create(const session_desc *link) { return memory_copy(&(lane){link}, 1, sizeof(lane)); }

void lane_send(lane *l, bytes plain, datagram_sink out) {
    if (l->counter == UINT32_MAX) return;
    datagram d;
    packet_seal(&l->link->sending, (sealed_header){PACKET_LANE, l->link->id, l->counter++}, plain, l->link->peer, &d);
    out.send(out.context, &d);
}

bytes lane_open(lane *l, const datagram *d, uint8_t out[SEALED_MAX_PLAIN_BYTES]) {
    sealed_header header;
    if (!address_equal(d->peer, l->link->peer) || !packet_header(d, &header)) return (bytes){0};
    replay_window *stripe = &l->stripes[header.counter % STRIPES];
    if (header.type != PACKET_LANE || header.id != l->link->id || !replay_is_fresh(stripe, header.counter / STRIPES))
        return (bytes){0};
    bytes plain = packet_open(&l->link->receiving, d, out);
    if (plain.data) replay_mark(stripe, header.counter / STRIPES);
    return plain;
}
