// sharing.h: what the game's own server has said of where friends can find it.
#pragma once

#include "protocol/game/child.h"
#include "protocol/link/invite.h"

typedef enum { SHARING_UNANSWERED, SHARING_FAILED, SHARING_LOOPBACK, SHARING_NETWORK } sharing_outcome;

// All zero is before any request. Each place is a host and a port alone, and has an empty host while unknown.
typedef struct {
    sharing_outcome outcome; // Of the last CHILD_SHARE.
    error cause;             // Of SHARING_FAILED.
    invite nearby;           // On the LAN; for SHARING_LOOPBACK, on this machine.
    invite chosen;           // The host's public_address.
    router_state router;
    invite forwarded; // The router's end of its forwarding.
} sharing;

bool sharing_read_line(sharing *s, const char *line); // False for a line about something else.
const invite *sharing_afar(const sharing *s);         // Where friends on the internet can reach it, or NULL.
