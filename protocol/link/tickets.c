// tickets.c: cookies by keyed BLAKE2b, which only the server computes, and join proofs by HMAC-SHA256.
#include "protocol/link/tickets.h"

#include <assert.h>
#include <sodium.h>

static void cookie_of(const uint8_t key[KEY_BYTES], uint64_t period, address from, const greeting *g,
                      uint8_t out[COOKIE_BYTES]) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, key, KEY_BYTES, COOKIE_BYTES);
    crypto_generichash_update(&state, (const uint8_t *)&period, sizeof period);
    crypto_generichash_update(&state, from.ip, sizeof from.ip);
    crypto_generichash_update(&state, (const uint8_t *)&from.port, sizeof from.port);
    crypto_generichash_update(&state, (const uint8_t *)&g->version, sizeof g->version);
    crypto_generichash_update(&state, g->attempt, ATTEMPT_BYTES);
    crypto_generichash_final(&state, out, COOKIE_BYTES);
}

void cookie_make(const uint8_t key[KEY_BYTES], uint64_t now_ms, address from, greeting *g) {
    cookie_of(key, now_ms / COOKIE_PERIOD_MS, from, g, g->cookie);
}

bool cookie_check(const uint8_t key[KEY_BYTES], uint64_t now_ms, address from, const greeting *g) {
    for (uint64_t age = 0; age < 2; age++) {
        uint8_t expected[COOKIE_BYTES];
        cookie_of(key, now_ms / COOKIE_PERIOD_MS - age, from, g, expected);
        if (sodium_memcmp(expected, g->cookie, COOKIE_BYTES) == 0) return true;
    }
    return false;
}

void join_proof(const uint8_t secret[JOIN_SECRET_BYTES], const noise *n, uint8_t out[JOIN_PROOF_BYTES]) {
    assert(n->messages_done == 2);
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, secret, JOIN_SECRET_BYTES);
    crypto_auth_hmacsha256_update(&state, n->hash, sizeof n->hash);
    crypto_auth_hmacsha256_final(&state, out);
    sodium_memzero(&state, sizeof state);
}
