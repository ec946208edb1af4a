// dialer.c: sends a hello, an offer and a proof, each again and again until its reply comes.
#include "protocol/link/dialer.h"

#include <sodium.h>
#include <string.h>

#include "protocol/link/farewell.h"
#include "protocol/link/session_create.h"
#include "protocol/link/tickets.h"
#include "shared/base/memory.h"

enum { RETRY_MS = 200, OFFER_PADDING_BYTES = 96, PAYLOAD_MAX_BYTES = 128 };

struct dialer {
    greeting asking; // What `request` says. Its type is the stage that the attempt has reached.
    datagram request;
    uint64_t progress_ms, retry_ms;
    close_reason failure;
    bool connected;
    bool expects_key, has_secret, fetches;
    fingerprint expected, shown;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    noise handshake;
    session_desc link;
};

static void ask(dialer *d, uint64_t now_ms, packet_type type, bytes body) {
    d->asking.type = type;
    greeting request = d->asking;
    request.body = body;
    greeting_encode(&request, d->link.peer, &d->request);
    d->progress_ms = d->retry_ms = now_ms;
}

// Asks with the next Noise message, whose payload is an array that starts with `field`, or nil if that is empty.
static void ask_with_noise(dialer *d, uint64_t now_ms, packet_type type, bytes field) {
    uint8_t payload[PAYLOAD_MAX_BYTES];
    writer w = writer_over(payload, sizeof payload);
    write_open(&w);
    if (field.size > 0) write_binary(&w, field);
    if (field.size == 0) write_nil(&w);
    if (type == PACKET_PROOF && d->fetches) write_int(&w, 1);
    write_close(&w);
    uint8_t scratch[PAYLOAD_MAX_BYTES + NOISE_MAX_OVERHEAD_BYTES];
    bytes message = noise_write(&d->handshake, writer_bytes(&w), scratch);
    if (!message.data) abort(); // Only a key of low order fails, and reading the answer has ruled that out.
    ask(d, now_ms, type, message);
}

dialer *dialer_create(const dialer_desc *desc, entropy *e, uint64_t now_ms) {
    dialer *d = memory_alloc(1, sizeof *d);
    d->link.peer = desc->server;
    d->expects_key = desc->expected != NULL;
    if (desc->expected) d->expected = *desc->expected;
    d->fetches = desc->fetches;
    d->has_secret = desc->join_secret != NULL;
    if (desc->join_secret) memcpy(d->join_secret, desc->join_secret, JOIN_SECRET_BYTES);
    d->asking.version = desc->version ? desc->version : PROTOCOL_VERSION;
    entropy_fill(e, d->asking.attempt, ATTEMPT_BYTES);

    uint8_t prologue[PROLOGUE_BYTES];
    uint8_t ephemeral[KEY_BYTES];
    entropy_fill(e, ephemeral, sizeof ephemeral);
    noise_start(&d->handshake, NOISE_INITIATOR, packet_prologue(d->asking.version, prologue), &desc->keys, ephemeral);
    sodium_memzero(ephemeral, sizeof ephemeral);
    ask(d, now_ms, PACKET_HELLO, (bytes){0});
    return d;
}

void dialer_destroy(dialer *d) {
    if (d) sodium_memzero(d, sizeof *d);
    free(d);
}

static bool is_over(const dialer *d, uint64_t now_ms) { return d->connected || dialer_failure(d, now_ms); }

bool dialer_flush(dialer *d, uint64_t now_ms, datagram *out) {
    out->size = 0;
    if (is_over(d, now_ms) || now_ms < d->retry_ms) return false;
    d->retry_ms = now_ms + RETRY_MS;
    *out = d->request;
    return true;
}

static void take_cookie(dialer *d, uint64_t now_ms, const greeting *reply) {
    static const uint8_t padding[OFFER_PADDING_BYTES];
    memcpy(d->asking.cookie, reply->cookie, COOKIE_BYTES);
    ask_with_noise(d, now_ms, PACKET_OFFER, (bytes){padding, sizeof padding});
}

static void take_answer(dialer *d, uint64_t now_ms, const greeting *reply) {
    uint8_t payload[DATAGRAM_MAX_BYTES]; // Empty in this version.
    if (!noise_read(&d->handshake, reply->body, payload).data) return;
    d->shown = key_fingerprint(&d->handshake.remote_identity);
    if (d->expects_key && memcmp(d->shown.bytes, d->expected.bytes, FINGERPRINT_BYTES) != 0) {
        d->failure = CLOSE_KEY_CHANGED;
        return;
    }
    uint8_t proof[JOIN_PROOF_BYTES];
    join_proof(d->join_secret, &d->handshake, proof);
    ask_with_noise(d, now_ms, PACKET_PROOF, (bytes){proof, d->has_secret ? sizeof proof : 0});
    noise_split(&d->handshake, &d->link.sending, &d->link.receiving);
    noise_wipe(&d->handshake);
}

static session *take_verdict(dialer *d, uint64_t now_ms, const datagram *in, unpacker *u) {
    sealed_header header;
    uint8_t content[SEALED_MAX_PLAIN_BYTES];
    bytes plain = packet_open(&d->link.receiving, in, content);
    if (!plain.data || !packet_header(in, &header)) return NULL;
    if (header.id == 0) {
        d->failure = header.type == PACKET_FAREWELL ? farewell_read(u, plain) : CLOSE_BROKE_PROTOCOL;
        return NULL;
    }
    d->connected = true;
    d->link.id = header.id;
    return session_create(&d->link, now_ms);
}

session *dialer_receive(dialer *d, uint64_t now_ms, const datagram *in, unpacker *u) {
    if (is_over(d, now_ms) || !address_equal(in->peer, d->link.peer)) return NULL;
    packet_type stage = d->asking.type;
    if (stage == PACKET_PROOF) return take_verdict(d, now_ms, in, u);
    greeting reply;
    if (!greeting_decode(in, &reply) || sodium_memcmp(reply.attempt, d->asking.attempt, ATTEMPT_BYTES) != 0)
        return NULL;
    if (stage == PACKET_HELLO && reply.type == PACKET_TOO_OLD) d->failure = CLOSE_SERVER_TOO_OLD;
    if (stage == PACKET_HELLO && reply.type == PACKET_COOKIE) take_cookie(d, now_ms, &reply);
    if (stage == PACKET_OFFER && reply.type == PACKET_ANSWER) take_answer(d, now_ms, &reply);
    return NULL;
}

close_reason dialer_failure(const dialer *d, uint64_t now_ms) {
    if (d->failure || d->connected) return d->failure;
    return now_ms >= d->progress_ms + SILENCE_MS ? CLOSE_SILENCE : CLOSE_NONE;
}

fingerprint dialer_server(const dialer *d) { return d->shown; }
