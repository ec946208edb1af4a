// tether_posix.c: a connected UDP socket on Linux.
#include "client/bot/swarm/tether.h"

#include <errno.h>
#include <unistd.h>

#include "protocol/transport/native_parts.h"
#include "shared/base/memory.h"

typedef struct {
    native socket;
    address peer;
} tethered;

static bool tie(tethered *t, address peer) {
    socket_address to;
    if (address_is_ipv4(peer) != address_is_ipv4(t->peer)) return false;
    socklen_t size = native_address_to(peer, t->socket.family, &to);
    if (connect(t->socket.descriptor, &to.any, size) != 0) return false;
    t->peer = peer;
    return true;
}

static void tethered_send(transport *t, const datagram *d) {
    if (address_equal(d->peer, ((tethered *)t)->peer) || tie((tethered *)t, d->peer))
        send(native_descriptor(t), d->data, d->size, 0);
}

static bool tethered_receive(transport *t, datagram *out) {
    ssize_t size = 0;
    while (size == 0 || size > DATAGRAM_MAX_BYTES)
        size = recv(native_descriptor(t), out->data, DATAGRAM_MAX_BYTES, MSG_TRUNC);
    out->peer = ((const tethered *)t)->peer;
    out->size = size < 0 ? 0 : (size_t)size;
    return size > 0;
}

static void tethered_destroy(transport *t) {
    close(native_descriptor(t));
    free(t);
}

transport *tether_create(address peer, error *err) {
    int family = address_is_ipv4(peer) ? AF_INET : AF_INET6;
    int descriptor = socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    tethered made = {{{tethered_send, tethered_receive, tethered_destroy}, descriptor, family}, peer};
    if (descriptor >= 0 && tie(&made, peer)) return memory_copy(&made, 1, sizeof made);
    error_set(err, "cannot open a UDP socket: %s", strerror(errno));
    if (descriptor >= 0) close(descriptor);
    return NULL;
}
