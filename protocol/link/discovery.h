// discovery.h: how a player finds the servers on their network: a call that anyone may hear, and each server's sign.
// Neither is authenticated or holds a secret, and a sign is always smaller than the call that it answers.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/link/keys.h"
#include "protocol/link/packet.h"
#include "shared/base/text.h"

enum { DISCOVERY_CALL_BYTES = 256 };

typedef struct {
    uint8_t bytes[ATTEMPT_BYTES];
} discovery_nonce; // The caller's, at random. A sign echoes it.

typedef struct {
    fingerprint server; // A hint: only a handshake proves it.
    char adventure[LABEL_BYTES];
    int32_t players, max_players;
    bool open; // A newcomer needs no invite.
} server_sign;

void discovery_call(discovery_nonce nonce, address to, datagram *out);

// False for any other datagram, and for a call from beyond the local networks.
bool discovery_read_call(const datagram *d, discovery_nonce *nonce);

void discovery_sign(server_sign sign, discovery_nonce nonce, address to, datagram *out);
bool discovery_read_sign(const datagram *d, discovery_nonce nonce, unpacker *u, server_sign *out);
