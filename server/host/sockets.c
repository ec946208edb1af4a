// sockets.c: native sockets, and which of them each peer is on.
#include "server/host/sockets.h"

#include <assert.h>

#include "protocol/transport/native.h"
#include "server/host/invitation.h"
#include "shared/base/memory.h"

enum { BUFFER_BYTES = 4 << 20, BATCH = 64 };

struct sockets {
    transport *all[MAX_SOCKETS];
    int count;
    uint8_t heard_on[UINT16_MAX + 1]; // For peers on loopback, by their port. Any other can only be on the last socket.
};

sockets *sockets_create(void) { return memory_alloc(1, sizeof(sockets)); }

void sockets_destroy(sockets *s) {
    for (int i = 0; s && i < s->count; i++) transport_destroy(s->all[i]);
    free(s);
}

bool sockets_add(sockets *s, address *at, error *err) {
    assert(s->count < MAX_SOCKETS);
    transport *opened = native_create(&(native_desc){*at, BUFFER_BYTES, BATCH, is_every_interface(*at)}, err);
    if (!opened) return false;
    s->all[s->count++] = opened;
    at->port = native_port(opened);
    return true;
}

static void send_datagram(void *context, const datagram *d) {
    const sockets *s = context;
    transport_send(s->all[address_is_loopback(d->peer) ? s->heard_on[d->peer.port] : s->count - 1], d);
}

datagram_sink sockets_sink(sockets *s) { return (datagram_sink){send_datagram, s}; }

void sockets_flush(sockets *s) {
    for (int i = 0; i < s->count; i++) native_flush(s->all[i]);
}

bool sockets_receive(sockets *s, datagram *out) {
    for (int i = 0; i < s->count; i++) {
        if (!transport_receive(s->all[i], out)) continue;
        if (address_is_loopback(out->peer)) s->heard_on[out->peer.port] = (uint8_t)i;
        return true;
    }
    return false;
}

void sockets_watch(const sockets *s, watch out[MAX_SOCKETS]) {
    for (int i = 0; i < MAX_SOCKETS; i++) out[i] = (watch){i < s->count ? native_descriptor(s->all[i]) : NO_DESCRIPTOR};
}

int sockets_buffer_bytes(const sockets *s) { return native_buffer_bytes(s->all[0]); }
