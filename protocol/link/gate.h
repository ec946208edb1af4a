// gate.h: the server's side of a connection until it is authenticated: version, cookie and Noise handshake.
#pragma once

#include "protocol/link/keys.h"
#include "protocol/link/session.h"

typedef struct gate gate;

typedef struct {
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    uint8_t entropy_seed[KEY_BYTES];
} gate_desc;

gate *gate_create(const gate_desc *desc);
void gate_destroy(gate *g); // Accepts NULL.

// Someone who has proved their key.
typedef struct {
    public_key key;
    address from;
    bool invited; // They also proved the join secret.
} visitor;

// Takes any datagram that is not sealed; `reply->size` is 0 when there is nothing to send back. True when it completes
// a handshake: then answer with gate_admit or gate_refuse before the next call. A repeat of that datagram never
// yields the visitor again, and gets the same refusal if there was one.
bool gate_receive(gate *g, uint64_t now_ms, const datagram *in, datagram *reply, visitor *who);

// The caller owns the session. Its first flush always makes a packet, which tells the client `id` (not 0).
session *gate_admit(gate *g, uint64_t now_ms, uint32_t id);
void gate_refuse(gate *g, close_reason why, datagram *reply);
