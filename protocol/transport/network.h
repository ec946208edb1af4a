// network.h: a seeded network in memory, as bad as a test wants it.
#pragma once

#include "protocol/transport/transport.h"

typedef struct network network;

// Applied to each datagram on its own, in both directions. Jitter reorders.
typedef struct {
    int loss_percent, duplicate_percent, delay_ms, jitter_ms;
} network_weather;

network *network_create(uint64_t seed);
void network_destroy(network *n); // After its transports. Accepts NULL.
void network_set_weather(network *n, network_weather weather);
void network_set_time(network *n, uint64_t now_ms); // What is due by then can be received.

transport *network_attach(network *n, address at); // Datagrams to an address where nobody is attached are lost.

// These two take a transport from network_attach. What is on its way to the old address is lost.
void network_move(transport *t, address to);
void network_cut(transport *t, bool is_mute, bool is_deaf); // What it sends is lost; what reaches it is.

// Is shown every datagram as it is sent, whatever then becomes of it.
typedef struct {
    void (*see)(void *context, address from, const datagram *d);
    void *context;
} network_tap;

void network_set_tap(network *n, network_tap tap);
void network_inject(network *n, address from, const datagram *d); // As if sent from there. Delayed, but never lost.
