// invitation.h: where the server listens, and where its invite tells players to find it.
#pragma once

#include "protocol/link/address.h"
#include "protocol/link/invite.h"

// A numeric IPv4 or IPv6 address, or "localhost". NULL means every interface.
bool bind_address_parse(const char *numeric, uint16_t port, address *out, error *err);

bool is_every_interface(address a); // 0.0.0.0 or ::

// HOST or HOST:PORT, as an invite without a token. `port` is for when it names none.
bool public_address_parse(const char *name, uint16_t port, invite *out, error *err);

typedef enum {
    REACH_CHOSEN,  // The host named the address.
    REACH_LAN,     // This machine's address on its network.
    REACH_MACHINE, // It has no network: loopback.
} invite_reach;

// Sets the invite's host and port to those of the listening socket; for one on every interface, to the best of them.
// A `public_address` that parses overrides that; it may be NULL.
invite_reach invite_point_at(invite *i, address listening, const char *public_address);
