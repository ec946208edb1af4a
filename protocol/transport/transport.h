// transport.h: something that carries datagrams: a native socket, an SDL2_net one, or a network in memory.
#pragma once

#include "protocol/link/address.h"

typedef struct transport transport;

// The first member of each kind's own struct.
struct transport {
    void (*send)(transport *t, const datagram *d);
    bool (*receive)(transport *t, datagram *out);
    void (*destroy)(transport *t);
};

void transport_send(transport *t, const datagram *d); // Never blocks; like the network, it may drop.
bool transport_receive(transport *t, datagram *out);  // False when nothing waits. Skips oversized and empty ones.
void transport_destroy(transport *t);                 // Accepts NULL.
datagram_sink transport_sink(transport *t);
