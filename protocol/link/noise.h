// noise.h: Noise_XX_25519_ChaChaPoly_SHA256, as revision 34 of the Noise specification defines it.
//   -> e
//   <- e, ee, s, es
//   -> s, se
#pragma once

#include "protocol/link/keys.h"

enum {
    NOISE_HASH_BYTES = 32,
    NOISE_TAG_BYTES = 16,
    NOISE_MAX_OVERHEAD_BYTES = 2 * KEY_BYTES + 2 * NOISE_TAG_BYTES, // What a handshake message adds to its payload.
};

typedef struct {
    uint8_t bytes[KEY_BYTES];
} cipher_key;

// `out` takes NOISE_TAG_BYTES more than `plain`. Never give one key the same counter twice.
void noise_encrypt(const cipher_key *key, uint64_t counter, bytes associated, bytes plain, uint8_t *out);
bool noise_decrypt(const cipher_key *key, uint64_t counter, bytes associated, bytes sealed, uint8_t *out);

typedef enum { NOISE_INITIATOR, NOISE_RESPONDER } noise_role;

// One end of a handshake. It holds secrets: finish with noise_wipe.
typedef struct {
    noise_role role;
    int messages_done;
    uint8_t hash[NOISE_HASH_BYTES], chaining_key[NOISE_HASH_BYTES];
    bool has_key;
    cipher_key key;
    uint64_t counter;
    key_pair identity;
    uint8_t ephemeral_secret[KEY_BYTES];
    public_key remote_identity, remote_ephemeral;
} noise;

void noise_start(noise *n, noise_role role, bytes prologue, const key_pair *identity,
                 const uint8_t ephemeral_secret[KEY_BYTES]);
void noise_wipe(noise *n);

// The ends take turns. Each call fills `out` and returns that part of it. On failure (a forged or short message, or a
// peer's key of low order) the result's data is NULL and the handshake is as it was.
bytes noise_write(noise *n, bytes payload, uint8_t *out); // Needs NOISE_MAX_OVERHEAD_BYTES more than the payload.
bytes noise_read(noise *n, bytes message, uint8_t *out);  // Needs as much as the message.

void noise_split(const noise *n, cipher_key *sending, cipher_key *receiving); // After the third message.
