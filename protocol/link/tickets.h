// tickets.h: the two MACs that get a client in: a cookie, for its address, and a proof that it holds the invite.
#pragma once

#include "protocol/link/packet.h"

enum {
    COOKIE_PERIOD_MS = 10000, // A cookie is good in the period that made it and in the next.
    JOIN_PROOF_BYTES = 32,
};

// Both are bound to the address, and to the greeting's version and attempt.
void cookie_make(const uint8_t key[KEY_BYTES], uint64_t now_ms, address from, greeting *g);
bool cookie_check(const uint8_t key[KEY_BYTES], uint64_t now_ms, address from, const greeting *g);

// Good for this handshake alone, which must be between its second message and its third.
void join_proof(const uint8_t secret[JOIN_SECRET_BYTES], const noise *n, uint8_t out[JOIN_PROOF_BYTES]);
