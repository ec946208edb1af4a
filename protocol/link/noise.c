// noise.c: the XX pattern on libsodium's primitives.
#include "protocol/link/noise.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

enum { MESSAGES = 3, AEAD_NONCE_BYTES = crypto_aead_chacha20poly1305_ietf_NPUBBYTES };

typedef enum { TOKEN_END, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_ES, TOKEN_SE } token;

static const token pattern[MESSAGES][5] = {{TOKEN_E}, {TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES}, {TOKEN_S, TOKEN_SE}};

static void make_nonce(uint8_t nonce[AEAD_NONCE_BYTES], uint64_t counter) {
    memset(nonce, 0, 4);
    for (int i = 0; i < 8; i++) nonce[4 + i] = (uint8_t)(counter >> 8 * i);
}

void noise_encrypt(const cipher_key *key, uint64_t counter, bytes associated, bytes plain, uint8_t *out) {
    uint8_t nonce[AEAD_NONCE_BYTES];
    make_nonce(nonce, counter);
    crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, plain.data, plain.size, associated.data, associated.size, NULL,
                                              nonce, key->bytes);
}

bool noise_decrypt(const cipher_key *key, uint64_t counter, bytes associated, bytes sealed, uint8_t *out) {
    uint8_t nonce[AEAD_NONCE_BYTES];
    make_nonce(nonce, counter);
    return crypto_aead_chacha20poly1305_ietf_decrypt(out, NULL, NULL, sealed.data, sealed.size, associated.data,
                                                     associated.size, nonce, key->bytes) == 0;
}

// HKDF with two outputs. `first` may be the chaining key itself.
static void derive(const uint8_t *chaining_key, bytes material, uint8_t *first, uint8_t *second) {
    uint8_t key[NOISE_HASH_BYTES];
    uint8_t block[NOISE_HASH_BYTES + 1] = {1};
    crypto_auth_hmacsha256(key, material.data, material.size, chaining_key);
    crypto_auth_hmacsha256(first, block, 1, key);
    memcpy(block, first, NOISE_HASH_BYTES);
    block[NOISE_HASH_BYTES] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

static void mix_hash(noise *n, bytes data) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, n->hash, sizeof n->hash);
    crypto_hash_sha256_update(&state, data.data, data.size);
    crypto_hash_sha256_final(&state, n->hash);
}

// A token's first letter names the initiator's key, and its second the responder's.
static bool mix_exchange(noise *n, token t) {
    bool initiator = n->role == NOISE_INITIATOR;
    const uint8_t *ours = t == (initiator ? TOKEN_SE : TOKEN_ES) ? n->identity.secret : n->ephemeral_secret;
    const public_key *theirs = t == (initiator ? TOKEN_ES : TOKEN_SE) ? &n->remote_identity : &n->remote_ephemeral;
    uint8_t shared[KEY_BYTES];
    if (crypto_scalarmult(shared, ours, theirs->bytes) != 0) return false;
    derive(n->chaining_key, (bytes){shared, sizeof shared}, n->chaining_key, n->key.bytes);
    sodium_memzero(shared, sizeof shared);
    n->has_key = true;
    n->counter = 0;
    return true;
}

static size_t tag_size(const noise *n) { return n->has_key ? NOISE_TAG_BYTES : 0; }

static uint8_t *put(noise *n, bool encrypted, bytes plain, uint8_t *out) {
    bytes sent = {out, plain.size + (encrypted ? NOISE_TAG_BYTES : 0)};
    if (encrypted) noise_encrypt(&n->key, n->counter++, (bytes){n->hash, sizeof n->hash}, plain, out);
    if (!encrypted && plain.size) memcpy(out, plain.data, plain.size);
    mix_hash(n, sent);
    return out + sent.size;
}

static bool take(noise *n, bool encrypted, bytes *rest, size_t plain_size, uint8_t *out) {
    bytes sent = {rest->data, plain_size + (encrypted ? NOISE_TAG_BYTES : 0)};
    if (sent.size > rest->size) return false;
    if (encrypted && !noise_decrypt(&n->key, n->counter++, (bytes){n->hash, sizeof n->hash}, sent, out)) return false;
    if (!encrypted) memcpy(out, sent.data, plain_size);
    mix_hash(n, sent);
    *rest = (bytes){rest->data + sent.size, rest->size - sent.size};
    return true;
}

static bool write_token(noise *n, token t, uint8_t **at) {
    if (t != TOKEN_E && t != TOKEN_S) return mix_exchange(n, t);
    public_key key = n->identity.public;
    if (t == TOKEN_E) crypto_scalarmult_base(key.bytes, n->ephemeral_secret);
    *at = put(n, t == TOKEN_S, (bytes){key.bytes, KEY_BYTES}, *at);
    return true;
}

static bool read_token(noise *n, token t, bytes *rest) {
    if (t == TOKEN_E) return take(n, false, rest, KEY_BYTES, n->remote_ephemeral.bytes);
    if (t == TOKEN_S) return take(n, true, rest, KEY_BYTES, n->remote_identity.bytes);
    return mix_exchange(n, t);
}

static bytes write_message(noise *n, bytes payload, uint8_t *out) {
    uint8_t *at = out;
    for (const token *t = pattern[n->messages_done]; *t != TOKEN_END; t++)
        if (!write_token(n, *t, &at)) return (bytes){0};
    return (bytes){out, (size_t)(put(n, n->has_key, payload, at) - out)};
}

static bytes read_message(noise *n, bytes rest, uint8_t *out) {
    for (const token *t = pattern[n->messages_done]; *t != TOKEN_END; t++)
        if (!read_token(n, *t, &rest)) return (bytes){0};
    if (rest.size < tag_size(n)) return (bytes){0};
    size_t size = rest.size - tag_size(n);
    return take(n, n->has_key, &rest, size, out) ? (bytes){out, size} : (bytes){0};
}

// Works on a copy, so that a bad message cannot spoil the handshake.
static bytes advance(noise *n, bytes (*step)(noise *, bytes, uint8_t *), bytes in, uint8_t *out) {
    assert(n->messages_done < MESSAGES);
    noise trial = *n;
    bytes result = step(&trial, in, out);
    trial.messages_done++;
    if (result.data) *n = trial;
    noise_wipe(&trial);
    return result;
}

bytes noise_write(noise *n, bytes payload, uint8_t *out) { return advance(n, write_message, payload, out); }
bytes noise_read(noise *n, bytes message, uint8_t *out) { return advance(n, read_message, message, out); }

void noise_start(noise *n, noise_role role, bytes prologue, const key_pair *identity,
                 const uint8_t ephemeral_secret[KEY_BYTES]) {
    static const char name[] = "Noise_XX_25519_ChaChaPoly_SHA256";
    static_assert(sizeof name - 1 == NOISE_HASH_BYTES, "the name is the first hash, with no padding");
    *n = (noise){.role = role, .identity = *identity};
    memcpy(n->ephemeral_secret, ephemeral_secret, KEY_BYTES);
    memcpy(n->hash, name, NOISE_HASH_BYTES);
    memcpy(n->chaining_key, name, NOISE_HASH_BYTES);
    mix_hash(n, prologue);
}

void noise_wipe(noise *n) { sodium_memzero(n, sizeof *n); }

void noise_split(const noise *n, cipher_key *sending, cipher_key *receiving) {
    assert(n->messages_done == MESSAGES);
    bool initiator = n->role == NOISE_INITIATOR;
    derive(n->chaining_key, (bytes){0}, (initiator ? sending : receiving)->bytes,
           (initiator ? receiving : sending)->bytes);
}
