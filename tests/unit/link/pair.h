// pair.h: a server and a client, down to the link layer, on a network in memory.
#pragma once

#include "protocol/link/dialer.h"
#include "protocol/link/gate.h"
#include "protocol/transport/network.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "shared/base/space.h"
#include "tests/support/check.h"

enum { PAIR_ID = 77 };

typedef struct {
    transport *wire;
    session *session;
    bytes frame;  // Sent at every tick.
    buffer heard; // Every message so far, end to end.
    int messages, frames, datagrams_sent;
    size_t bytes_sent;
} side;

typedef struct {
    network *network;
    unpacker *unpacker;
    uint64_t now_ms;
    entropy entropy;
    gate_desc host;
    fingerprint print;
    dialer_desc guest; // Change it before pair_dial.
    gate *gate;
    dialer *dialer;
    close_reason verdict; // For visitors; CLOSE_NONE admits them.
    int visits;
    visitor visitor;
    address client_at;
    side server, client;
} pair;

static inline key_pair draw_keys(entropy *e) {
    uint8_t secret[KEY_BYTES];
    entropy_fill(e, secret, sizeof secret);
    return key_pair_from_secret(secret);
}

static inline pair *pair_create(uint64_t seed, network_weather weather) {
    pair *p = memory_alloc(1, sizeof *p);
    *p = (pair){.network = network_create(seed), .unpacker = unpacker_create(), .now_ms = 1000};
    memcpy(p->entropy.state, &seed, sizeof seed);
    p->host.keys = draw_keys(&p->entropy);
    entropy_fill(&p->entropy, p->host.join_secret, JOIN_SECRET_BYTES);
    entropy_fill(&p->entropy, p->host.entropy_seed, KEY_BYTES);
    p->gate = gate_create(&p->host);
    p->print = key_fingerprint(&p->host.keys.public);
    p->guest = (dialer_desc){.server = address_ipv4(192, 0, 2, 1, DEFAULT_PORT),
                             .keys = draw_keys(&p->entropy),
                             .expected = &p->print,
                             .join_secret = p->host.join_secret};
    p->client_at = address_ipv4(192, 0, 2, 2, 4000);
    p->server.wire = network_attach(p->network, p->guest.server);
    p->client.wire = network_attach(p->network, p->client_at);
    network_set_weather(p->network, weather);
    network_set_time(p->network, p->now_ms);
    return p;
}

static inline void side_free(side *s) {
    transport_destroy(s->wire);
    session_destroy(s->session);
    buffer_free(&s->heard);
}

static inline void pair_destroy(pair *p) {
    side_free(&p->server);
    side_free(&p->client);
    gate_destroy(p->gate);
    dialer_destroy(p->dialer);
    unpacker_destroy(p->unpacker);
    network_destroy(p->network);
    free(p);
}

static inline void side_send(side *s, const datagram *d) {
    s->datagrams_sent += d->size > 0;
    s->bytes_sent += d->size;
    transport_send(s->wire, d);
}

static inline bool side_take(pair *p, side *s, const datagram *d) {
    reader frame;
    if (!s->session || !session_receive(s->session, p->now_ms, d, p->unpacker, &frame)) return false;
    s->frames += reader_ok(&frame);
    for (bytes message; session_next_message(s->session, &message); s->messages++) buffer_append(&s->heard, message);
    return true;
}

// Gives the gate a datagram, and checks the rule that holds for every one: the reply is smaller.
static inline datagram pair_knock(pair *p, const datagram *in) {
    datagram reply;
    if (gate_receive(p->gate, p->now_ms, in, &reply, &p->visitor)) {
        p->visits++;
        if (p->verdict) gate_refuse(p->gate, p->verdict, &reply);
        session_destroy(p->server.session);
        p->server.session = p->verdict ? NULL : gate_admit(p->gate, p->now_ms, PAIR_ID);
    }
    assert_true(reply.size == 0 || (reply.size < in->size && address_equal(reply.peer, in->peer)));
    return reply;
}

static inline void pair_tick(pair *p) {
    p->now_ms += TICK_MS;
    network_set_time(p->network, p->now_ms);
    datagram d;
    while (transport_receive(p->server.wire, &d)) {
        if (session_id_of(&d) == PAIR_ID) {
            side_take(p, &p->server, &d);
            continue;
        }
        datagram reply = pair_knock(p, &d);
        side_send(&p->server, &reply);
    }
    if (p->server.session && session_flush(p->server.session, p->now_ms, p->server.frame, &d))
        side_send(&p->server, &d);
    while (transport_receive(p->client.wire, &d)) {
        if (!p->client.session) p->client.session = dialer_receive(p->dialer, p->now_ms, &d, p->unpacker);
        side_take(p, &p->client, &d);
    }
    if (p->client.session ? session_flush(p->client.session, p->now_ms, p->client.frame, &d)
                          : dialer_flush(p->dialer, p->now_ms, &d))
        side_send(&p->client, &d);
}

static inline void pair_run(pair *p, int duration_ms) {
    for (int i = 0; i < duration_ms / TICK_MS; i++) pair_tick(p);
}

// Runs until the client has a session (CLOSE_NONE) or has failed.
static inline close_reason pair_dial(pair *p) {
    p->dialer = dialer_create(&p->guest, &p->entropy, p->now_ms);
    while (!p->client.session && !dialer_failure(p->dialer, p->now_ms)) pair_tick(p);
    return dialer_failure(p->dialer, p->now_ms);
}

// Connected, and quiet again.
static inline pair *pair_connected(uint64_t seed, network_weather weather) {
    pair *p = pair_create(seed, weather);
    assert_int_equal(pair_dial(p), CLOSE_NONE);
    pair_run(p, 500);
    return p;
}

static inline void fill_with_dice(dice *d, uint8_t *out, size_t size) {
    for (size_t i = 0; i < size; i++) out[i] = (uint8_t)dice_bits(d);
}
