// session_create.h: how a finished handshake becomes a session. For the gate, the dialer and their tests.
#pragma once

#include "protocol/link/noise.h"
#include "protocol/link/session.h"

// A session ends, as if by silence, before its counter can wrap. The counters above this one are for farewells.
#define SESSION_LAST_COUNTER (UINT32_MAX - 256)

typedef struct {
    address peer;
    uint32_t id;
    cipher_key sending, receiving;
    uint32_t counter; // Of the next packet to send.
} session_desc;

session *session_create(session_desc *desc, uint64_t now_ms); // Wipes `desc`.
