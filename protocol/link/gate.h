// gate.h: the server's side of a connection until it is authenticated: version, cookie and Noise handshake.
#pragma once

#include "protocol/link/keys.h"
#include "protocol/link/session.h"

// Key exchanges are what a flood could make costly, so the gate rations them. A client that is passed over asks again.
enum { GATE_EXCHANGES_PER_SECOND = 2000, GATE_EXCHANGE_BURST = 500 };

typedef struct gate gate;

typedef struct {
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    uint8_t entropy_seed[KEY_BYTES];
} gate_desc;

gate *gate_create(const gate_desc *desc);
void gate_destroy(gate *g); // Accepts NULL.
void gate_reserve(gate *g); // Takes at once the 4 MiB that a flood of handshakes could make it use.

void gate_change_join_secret(gate *g, const uint8_t secret[JOIN_SECRET_BYTES]);

// Someone who has proved their key.
typedef struct {
    public_key key;
    address from;
    bool invited;     // They also proved the join secret.
    bool fetches;     // They can download.
    uint32_t version; // Of the protocol that they speak: 1 to PROTOCOL_VERSION.
} visitor;

// Takes any datagram that is not sealed; `reply->size` is 0 when there is nothing to send back. True when it completes
// a handshake: then answer with gate_admit or gate_refuse before the next call. A repeat of that datagram never
// yields the visitor again, and gets the same refusal if there was one.
bool gate_receive(gate *g, uint64_t now_ms, const datagram *in, datagram *reply, visitor *who);

// The caller owns the session. Its first flush always makes a packet, which tells the client `id` (not 0).
session *gate_admit(gate *g, uint64_t now_ms, uint32_t id);
void gate_refuse(gate *g, close_reason why, datagram *reply);
