// gate.c: answers hellos with cookies, offers with answers, and proofs with a visitor.
#include "protocol/link/gate.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "protocol/link/farewell.h"
#include "protocol/link/half_open.h"
#include "protocol/link/session_create.h"
#include "protocol/link/tickets.h"
#include "shared/base/memory.h"

enum { OLDEST_VERSION = 1, EXCHANGE_US = 1000000 / GATE_EXCHANGES_PER_SECOND };

struct gate {
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    uint8_t cookie_key[KEY_BYTES];
    entropy entropy;
    unpacker *unpacker;
    half_open_table *table;
    half_open *visiting;  // Awaits gate_admit or gate_refuse.
    uint64_t rationed_us; // The time by which the exchanges so far will have been earned.
};

gate *gate_create(const gate_desc *desc) {
    gate *g = memory_alloc(1, sizeof *g);
    *g = (gate){.keys = desc->keys, .entropy = entropy_from_seed(desc->entropy_seed), .unpacker = unpacker_create()};
    memcpy(g->join_secret, desc->join_secret, JOIN_SECRET_BYTES);
    entropy_fill(&g->entropy, g->cookie_key, KEY_BYTES);
    g->table = half_open_create(&g->entropy);
    return g;
}

void gate_reserve(gate *g) { half_open_reserve(g->table); }

void gate_change_join_secret(gate *g, const uint8_t secret[JOIN_SECRET_BYTES]) {
    memcpy(g->join_secret, secret, JOIN_SECRET_BYTES);
}

void gate_destroy(gate *g) {
    if (!g) return;
    half_open_destroy(g->table);
    unpacker_destroy(g->unpacker);
    sodium_memzero(g, sizeof *g);
    free(g);
}

static bool take_ration(gate *g, uint64_t now_ms) {
    uint64_t now_us = now_ms * 1000;
    if (g->rationed_us >= now_us + GATE_EXCHANGE_BURST * EXCHANGE_US) return false;
    g->rationed_us = (g->rationed_us > now_us ? g->rationed_us : now_us) + EXCHANGE_US;
    return true;
}

static void keep_reply(half_open *h, const datagram *reply) {
    assert(reply->size <= sizeof h->reply);
    h->reply_size = reply->size;
    memcpy(h->reply, reply->data, reply->size);
}

static void repeat_reply(const half_open *h, datagram *reply) {
    reply->size = h->reply_size;
    memcpy(reply->data, h->reply, h->reply_size);
}

static void take_hello(const gate *g, uint64_t now_ms, address from, greeting hello, datagram *reply) {
    if (hello.version < OLDEST_VERSION) return;
    if (hello.version > PROTOCOL_VERSION) {
        hello.type = PACKET_TOO_OLD;
        hello.version = PROTOCOL_VERSION;
    } else {
        hello.type = PACKET_COOKIE;
        cookie_make(g->cookie_key, now_ms, from, &hello);
    }
    greeting_encode(&hello, from, reply);
}

// Each handshake has a new ephemeral key, so a replayed offer leads to keys that its old proof does not fit.
static void start_handshake(gate *g, half_open *h) {
    uint8_t prologue[PROLOGUE_BYTES];
    uint8_t ephemeral[KEY_BYTES];
    entropy_fill(&g->entropy, ephemeral, sizeof ephemeral);
    noise_start(&h->handshake, NOISE_RESPONDER, packet_prologue(h->version, prologue), &g->keys, ephemeral);
    sodium_memzero(ephemeral, sizeof ephemeral);
}

// A bad offer keeps its entry, with no reply, so that it counts against its host.
static void answer(gate *g, half_open *h, greeting offer, datagram *reply) {
    static const uint8_t empty_array[] = {0x90};
    uint8_t scratch[DATAGRAM_MAX_BYTES];
    h->version = offer.version;
    start_handshake(g, h);
    reader payload = reader_open(g->unpacker, noise_read(&h->handshake, offer.body, scratch));
    if (!reader_ok(&payload)) return;
    offer.type = PACKET_ANSWER;
    offer.body = noise_write(&h->handshake, (bytes){empty_array, sizeof empty_array}, scratch);
    if (!offer.body.data) return;
    greeting_encode(&offer, h->from, reply);
    keep_reply(h, reply);
}

static void take_offer(gate *g, uint64_t now_ms, address from, greeting offer, datagram *reply) {
    if (!cookie_check(g->cookie_key, now_ms, from, &offer)) return;
    const half_open *known = half_open_find(g->table, from, offer.attempt);
    if (known && !known->refused) repeat_reply(known, reply);
    if (known || !half_open_has_room(g->table, from) || !take_ration(g, now_ms)) return;
    answer(g, half_open_add(g->table, now_ms, from, offer.attempt), offer, reply);
}

static bool read_proof(gate *g, half_open *h, bytes message, visitor *who) {
    uint8_t expected[JOIN_PROOF_BYTES];
    join_proof(g->join_secret, &h->handshake, expected);
    uint8_t scratch[DATAGRAM_MAX_BYTES];
    bytes plain = noise_read(&h->handshake, message, scratch);
    if (!plain.data) return false;
    reader payload = reader_open(g->unpacker, plain);
    bytes shown = read_nil(&payload) ? (bytes){0} : read_binary(&payload); // Anything else is no invite either.
    *who = (visitor){.key = h->handshake.remote_identity, .from = h->from, .version = h->version};
    who->invited = shown.size == sizeof expected && sodium_memcmp(shown.data, expected, sizeof expected) == 0;
    who->fetches = read_int(&payload, 0, 1);
    return true;
}

static bool take_proof(gate *g, uint64_t now_ms, const datagram *in, greeting proof, datagram *reply, visitor *who) {
    half_open *h = half_open_find(g->table, in->peer, proof.attempt);
    if (!h) return false;
    if (h->refused && in->size > h->reply_size) repeat_reply(h, reply);
    if (h->handshake.messages_done != 2 || (h->sent_bad_proof && !take_ration(g, now_ms))) return false;
    h->sent_bad_proof = !read_proof(g, h, proof.body, who);
    if (!h->sent_bad_proof) g->visiting = h;
    return !h->sent_bad_proof;
}

bool gate_receive(gate *g, uint64_t now_ms, const datagram *in, datagram *reply, visitor *who) {
    assert(!g->visiting);
    reply->peer = in->peer;
    reply->size = 0;
    half_open_expire(g->table, now_ms);
    greeting got;
    if (!greeting_decode(in, &got)) return false;
    if (got.type == PACKET_HELLO) take_hello(g, now_ms, in->peer, got, reply);
    if (got.type == PACKET_OFFER) take_offer(g, now_ms, in->peer, got, reply);
    return got.type == PACKET_PROOF && take_proof(g, now_ms, in, got, reply, who);
}

static half_open *end_visit(gate *g, session_desc *link) {
    half_open *h = g->visiting;
    assert(h);
    g->visiting = NULL;
    link->peer = h->from;
    noise_split(&h->handshake, &link->sending, &link->receiving);
    noise_wipe(&h->handshake);
    return h;
}

session *gate_admit(gate *g, uint64_t now_ms, uint32_t id) {
    assert(id != 0);
    session_desc link = {.id = id};
    half_open_remove(g->table, end_visit(g, &link));
    return session_create(&link, now_ms);
}

void gate_refuse(gate *g, close_reason why, datagram *reply) {
    session_desc link = {0};
    half_open *h = end_visit(g, &link);
    farewell_seal(&link.sending, 0, 0, why, link.peer, reply);
    sodium_memzero(&link, sizeof link);
    h->refused = true;
    keep_reply(h, reply);
}
