// lan_search.h: the servers on the local network. It broadcasts a call each second that it is updated, and no longer.
#pragma once

#include "protocol/link/discovery.h"

enum { LAN_MAX_SERVERS = 12 };

typedef struct lan_search lan_search;

typedef struct {
    address at;
    server_sign sign;
    uint64_t heard_ms;
} lan_server;

typedef struct {
    int count;
    lan_server all[LAN_MAX_SERVERS]; // In the order first heard. One that falls silent is dropped.
} lan_servers;

lan_search *lan_search_create(void);    // NULL without a socket, or when the environment has WHENFOLK_LAN=off.
void lan_search_destroy(lan_search *s); // Accepts NULL.
const lan_servers *lan_search_update(lan_search *s, uint64_t now_ms); // Each frame; it never blocks.
