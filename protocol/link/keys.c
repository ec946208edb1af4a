// keys.c: X25519 identities, and ChaCha20 as a generator that replaces its key at each use.
#include "protocol/link/keys.h"

#include <sodium.h>
#include <string.h>

entropy entropy_from_seed(const uint8_t seed[KEY_BYTES]) {
    entropy e;
    memcpy(e.state, seed, KEY_BYTES);
    return e;
}

void entropy_fill(entropy *e, void *out, size_t size) {
    uint8_t seeds[2 * KEY_BYTES];
    randombytes_buf_deterministic(seeds, sizeof seeds, e->state);
    memcpy(e->state, seeds, KEY_BYTES);
    randombytes_buf_deterministic(out, size, seeds + KEY_BYTES);
    sodium_memzero(seeds, sizeof seeds);
}

key_pair key_pair_from_secret(const uint8_t secret[KEY_BYTES]) {
    key_pair pair;
    memcpy(pair.secret, secret, KEY_BYTES);
    crypto_scalarmult_base(pair.public.bytes, secret);
    return pair;
}

bool key_equal(const public_key *a, const public_key *b) { return memcmp(a->bytes, b->bytes, KEY_BYTES) == 0; }

fingerprint key_fingerprint(const public_key *key) {
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, key->bytes, KEY_BYTES);
    fingerprint print;
    memcpy(print.bytes, hash, FINGERPRINT_BYTES);
    return print;
}

key_hex key_to_hex(const public_key *key) {
    key_hex hex;
    sodium_bin2hex(hex.digits, sizeof hex.digits, key->bytes, KEY_BYTES);
    return hex;
}

key_hex key_to_brief_hex(const public_key *key) {
    key_hex hex = key_to_hex(key);
    hex.digits[KEY_BRIEF_DIGITS] = '\0';
    return hex;
}

bool key_from_hex(const char *digits, public_key *out) {
    return strlen(digits) == KEY_HEX_DIGITS &&
           sodium_hex2bin(out->bytes, KEY_BYTES, digits, KEY_HEX_DIGITS, NULL, NULL, NULL) == 0;
}
