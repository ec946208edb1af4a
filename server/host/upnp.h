// upnp.h: the tick thread's side of UPnP: what the log says of the router, and where that puts the invite.
#pragma once

#include "protocol/link/invite.h"
#include "server/host/forwarding.h"
#include "shared/os/wait.h"

// Start with the first, and the rest zero. Nothing is sent before upnp_ask.
typedef struct {
    const char *chosen_address; // The host's public_address, or NULL.
    router_state state;
    char forwarded[INVITE_TEXT_BYTES]; // HOST:PORT, or empty. The host is the chosen one, if there is one.
    address listening;
    bell *news;
    forwarding *forwarding;
} upnp;

void upnp_ask(upnp *u, address listening); // Or asks again. It never blocks.
int upnp_descriptor(const upnp *u);        // Readable when there is something to follow; NO_DESCRIPTOR until asked.
bool upnp_follow(upnp *u);                 // Logs the router's answer. False if it had not answered after all.
void upnp_finish(upnp *u);                 // Waits up to two seconds for the port to close.

const char *upnp_public_address(const upnp *u); // For the invite: the forwarded place, else the chosen one, else NULL.
