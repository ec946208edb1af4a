// packet.c: datagrams to and from their fields. Numbers are big-endian.
#include "protocol/link/packet.h"

#include <assert.h>
#include <string.h>

enum { HAS_MAGIC = 1, HAS_VERSION = 2, HAS_COOKIE = 4, HAS_BODY = 8, NUMBER_BYTES = 4 };

static const uint8_t magic[] = {'W', 'F', 'L', 'K'};

// The order on the wire is: type, magic, version, attempt, cookie, body.
static const struct {
    int fields;
    size_t min_size;
} layouts[] = {
    [PACKET_HELLO] = {HAS_MAGIC | HAS_VERSION, HELLO_MIN_BYTES},
    [PACKET_TOO_OLD] = {HAS_VERSION, 1 + NUMBER_BYTES + ATTEMPT_BYTES},
    [PACKET_COOKIE] = {HAS_COOKIE, 1 + ATTEMPT_BYTES + COOKIE_BYTES},
    [PACKET_OFFER] = {HAS_VERSION | HAS_COOKIE | HAS_BODY, OFFER_MIN_BYTES},
    [PACKET_ANSWER] = {HAS_BODY, 1 + ATTEMPT_BYTES},
    [PACKET_PROOF] = {HAS_BODY, 1 + ATTEMPT_BYTES},
};

static uint8_t *put_bytes(uint8_t *at, const uint8_t *from, size_t size) {
    memcpy(at, from, size);
    return at + size;
}

static uint8_t *put_number(uint8_t *at, uint32_t number) {
    for (int i = 0; i < NUMBER_BYTES; i++) *at++ = (uint8_t)(number >> (24 - 8 * i));
    return at;
}

static const uint8_t *get_bytes(const uint8_t *at, uint8_t *to, size_t size) {
    memcpy(to, at, size);
    return at + size;
}

static const uint8_t *get_number(const uint8_t *at, uint32_t *number) {
    *number = (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
    return at + NUMBER_BYTES;
}

void greeting_encode(const greeting *g, address to, datagram *out) {
    int fields = layouts[g->type].fields;
    uint8_t *at = out->data;
    *at++ = (uint8_t)g->type;
    if (fields & HAS_MAGIC) at = put_bytes(at, magic, sizeof magic);
    if (fields & HAS_VERSION) at = put_number(at, g->version);
    at = put_bytes(at, g->attempt, ATTEMPT_BYTES);
    if (fields & HAS_COOKIE) at = put_bytes(at, g->cookie, COOKIE_BYTES);
    if (fields & HAS_BODY) at = put_bytes(at, g->body.data, g->body.size);
    out->peer = to;
    out->size = (size_t)(at - out->data);
    while (!(fields & HAS_BODY) && out->size < layouts[g->type].min_size) out->data[out->size++] = 0;
}

bool greeting_decode(const datagram *d, greeting *out) {
    if (d->size == 0 || d->data[0] < PACKET_HELLO || d->data[0] > PACKET_PROOF) return false;
    *out = (greeting){.type = d->data[0]};
    int fields = layouts[out->type].fields;
    if (d->size < layouts[out->type].min_size) return false;
    const uint8_t *at = d->data + 1;
    if (fields & HAS_MAGIC) {
        if (memcmp(at, magic, sizeof magic) != 0) return false;
        at += sizeof magic;
    }
    if (fields & HAS_VERSION) at = get_number(at, &out->version);
    at = get_bytes(at, out->attempt, ATTEMPT_BYTES);
    if (fields & HAS_COOKIE) at = get_bytes(at, out->cookie, COOKIE_BYTES);
    if (fields & HAS_BODY) out->body = (bytes){at, d->size - (size_t)(at - d->data)};
    return true;
}

bytes packet_prologue(uint32_t version, uint8_t out[PROLOGUE_BYTES]) {
    put_number(put_bytes(out, magic, sizeof magic), version);
    return (bytes){out, PROLOGUE_BYTES};
}

// A lane counts its packets apart from its session, under the same keys: a higher bit keeps their nonces apart.
static uint64_t nonce_of(sealed_header header) { return (uint64_t)(header.type == PACKET_LANE) << 32 | header.counter; }

void packet_seal(const cipher_key *key, sealed_header header, bytes plain, address to, datagram *out) {
    assert(plain.size <= SEALED_MAX_PLAIN_BYTES);
    out->data[0] = (uint8_t)header.type;
    uint8_t *content = put_number(put_number(out->data + 1, header.id), header.counter);
    noise_encrypt(key, nonce_of(header), (bytes){out->data, SEALED_HEADER_BYTES}, plain, content);
    out->peer = to;
    out->size = SEALED_HEADER_BYTES + plain.size + NOISE_TAG_BYTES;
}

bool packet_header(const datagram *d, sealed_header *out) {
    if (d->size < SEALED_HEADER_BYTES + NOISE_TAG_BYTES) return false;
    if (d->data[0] < PACKET_DATA || d->data[0] > PACKET_LANE) return false;
    out->type = d->data[0];
    get_number(get_number(d->data + 1, &out->id), &out->counter);
    return true;
}

bytes packet_open(const cipher_key *key, const datagram *d, uint8_t out[SEALED_MAX_PLAIN_BYTES]) {
    sealed_header header;
    if (!packet_header(d, &header)) return (bytes){0};
    bytes sealed = {d->data + SEALED_HEADER_BYTES, d->size - SEALED_HEADER_BYTES};
    if (!noise_decrypt(key, nonce_of(header), (bytes){d->data, SEALED_HEADER_BYTES}, sealed, out)) return (bytes){0};
    return (bytes){out, sealed.size - NOISE_TAG_BYTES};
}
