// keys.h: identities, and the randomness that the cores use without asking the system.
#pragma once

#include "protocol/link/wire.h"

// A stream of secret bytes from a seed that the shell draws from the system. Never seeded from `--seed`.
typedef struct {
    uint8_t state[KEY_BYTES];
} entropy;

entropy entropy_from_seed(const uint8_t seed[KEY_BYTES]);
void entropy_fill(entropy *e, void *out, size_t size); // Earlier output cannot be worked out from the state after.

typedef struct {
    uint8_t secret[KEY_BYTES];
    public_key public;
} key_pair;

typedef struct {
    uint8_t bytes[FINGERPRINT_BYTES];
} fingerprint;

key_pair key_pair_from_secret(const uint8_t secret[KEY_BYTES]);
bool key_equal(const public_key *a, const public_key *b);
fingerprint key_fingerprint(const public_key *key);

// A player's key as people pass it on: whole, or just enough of its start to tell players apart.
enum { KEY_HEX_DIGITS = 2 * KEY_BYTES, KEY_BRIEF_DIGITS = 12 };

typedef struct {
    char digits[KEY_HEX_DIGITS + 1];
} key_hex;

key_hex key_to_hex(const public_key *key);
key_hex key_to_brief_hex(const public_key *key);
bool key_from_hex(const char *digits, public_key *out); // A whole one, in either letter case.
