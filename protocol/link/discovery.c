// discovery.c: the two datagrams of discovery.
#include "protocol/link/discovery.h"

#include <assert.h>
#include <string.h>

#include "protocol/codec/coder.h"

enum { SIGN_HEAD_BYTES = 1 + ATTEMPT_BYTES };

static const uint8_t call_head[] = {PACKET_CALL, 'W', 'F', 'L', 'K'};

void discovery_call(discovery_nonce nonce, address to, datagram *out) {
    *out = (datagram){to, DISCOVERY_CALL_BYTES};
    memcpy(out->data, call_head, sizeof call_head);
    memcpy(out->data + sizeof call_head, nonce.bytes, ATTEMPT_BYTES);
}

bool discovery_read_call(const datagram *d, discovery_nonce *nonce) {
    if (d->size < DISCOVERY_CALL_BYTES || memcmp(d->data, call_head, sizeof call_head) != 0) return false;
    memcpy(nonce->bytes, d->data + sizeof call_head, ATTEMPT_BYTES);
    return address_is_nearby(d->peer);
}

static void code_sign(coder *c, server_sign *sign) {
    code_binary(c, sign->server.bytes, FINGERPRINT_BYTES);
    CODE_STRING(c, sign->adventure);
    sign->players = code_int(c, sign->players, 0, INT32_MAX);
    sign->max_players = code_int(c, sign->max_players, 1, INT32_MAX);
    sign->open = code_bool(c, sign->open);
}

void discovery_sign(server_sign sign, discovery_nonce nonce, address to, datagram *out) {
    *out = (datagram){to, .data = {PACKET_SIGN}};
    memcpy(out->data + 1, nonce.bytes, ATTEMPT_BYTES);
    writer w = writer_over(out->data + SIGN_HEAD_BYTES, DISCOVERY_CALL_BYTES - 1 - SIGN_HEAD_BYTES);
    write_open(&w);
    code_sign(&(coder){.out = &w}, &sign);
    write_close(&w);
    assert(!w.overflowed);
    out->size = SIGN_HEAD_BYTES + w.size;
}

bool discovery_read_sign(const datagram *d, discovery_nonce nonce, unpacker *u, server_sign *out) {
    if (d->size <= SIGN_HEAD_BYTES || d->data[0] != PACKET_SIGN) return false;
    if (memcmp(d->data + 1, nonce.bytes, ATTEMPT_BYTES) != 0) return false;
    coder c = {.in = reader_open(u, (bytes){d->data + SIGN_HEAD_BYTES, d->size - SIGN_HEAD_BYTES})};
    *out = (server_sign){0};
    code_sign(&c, out);
    return reader_ok(&c.in);
}
