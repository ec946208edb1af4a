// router.h: the home router, through UPnP. Every call can block for seconds. Nothing that a router says is kept as
// text: only addresses and numbers come out of here.
#pragma once

#include "protocol/game/child.h"
#include "protocol/link/address.h"

typedef struct router router;

typedef struct {
    router_state state;
    address outside; // The router's own address, and the port that it forwards; each zero if there is none.
    int refusal;     // Of ROUTER_REFUSES: UPnP's error code, or a negative one if the answer made no sense.
    int lease_s;     // How long the forwarding lasts unless renewed; 0 for a router that keeps it until told.
} router_report;

// The router that could forward to `listening`, which is every interface or one IPv4 address; or NULL.
router *router_find(address listening);
void router_destroy(router *r); // Leaves any forwarding in place. Accepts NULL.

// Has it forward, or go on forwarding, this UDP port of its own; or one of the next few, if that one is another's.
router_report router_forward(router *r, uint16_t port);
void router_withdraw(const router *r, uint16_t port); // Unless the port has since become another's.

const char *router_refusal_name(int refusal);
