// upnp.h: the tick thread's side of UPnP: what the log says of the router, and where that puts the invite.
#pragma once

#include "protocol/link/invite.h"
#include "server/host/forwarding.h"
#include "server/host/log.h"

// Start with the first four, and the rest zero. Nothing is sent before upnp_ask.
typedef struct {
    const char *chosen_address;  // The host's public_address, or NULL.
    void (*wake)(void *context); // Called on another thread, when there is something to follow.
    void *context;
    logger *log;

    router_state state;
    char forwarded[INVITE_TEXT_BYTES]; // HOST:PORT, or empty. The host is the chosen one, if there is one.
    address listening;
    forwarding *forwarding;
} upnp;

void upnp_ask(upnp *u, address listening); // Or asks again. It never blocks.
bool upnp_follow(upnp *u);                 // Logs the router's answer. False if there is none that is new.
void upnp_finish(upnp *u);                 // Waits up to two seconds for the port to close.

const char *upnp_public_address(const upnp *u); // For the invite: the forwarded place, else the chosen one, else NULL.
