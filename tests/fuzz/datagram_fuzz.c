// datagram_fuzz.c: a series of unauthenticated datagrams to a gate, and to a dialer that is talking to it.
#include <sodium.h>
#include <string.h>

#include "protocol/link/dialer.h"
#include "protocol/link/gate.h"
#include "protocol/link/packet.h"
#include "tests/fuzz/steps.h"

// A step's code holds one of these in its low bits, and above them a number that picks an address, a wait or a verdict.
enum {
    TO_GATE,
    TO_GATE_WITH_COOKIE, // An offer is given the cookie that its sender could have asked for.
    TO_DIALER,
    TO_DIALER_WITH_NONCE, // As from someone who has seen the dialer's hello.
    DIALER_SPEAKS,
    STRANGER_OFFERS, // A stranger, with keys of its own, makes the content its first Noise payload,
    STRANGER_PROVES, // or its last.
    WAIT,
    ACTIONS,
};

typedef struct {
    uint64_t now_ms;
    gate *gate;
    dialer *dialer;
    unpacker *unpacker;
    key_pair client_keys, stranger_keys;
    uint8_t attempt[ATTEMPT_BYTES]; // The dialer's.
    int client_visits;
    close_reason verdict;
} scene;

static address place(int number) {
    return number % 2 ? (address){{0xfd, [15] = (uint8_t)number}, 1} : address_ipv4(10, 0, 0, 1, (uint16_t)number);
}

static scene scene_open(void) {
    REQUIRE(sodium_init() >= 0);
    gate_desc host = {.keys = key_pair_from_secret((uint8_t[KEY_BYTES]){[1] = 1}), .join_secret = {1}};
    scene s = {.gate = gate_create(&host),
               .unpacker = unpacker_create(),
               .client_keys = key_pair_from_secret((uint8_t[KEY_BYTES]){[1] = 2}),
               .stranger_keys = key_pair_from_secret((uint8_t[KEY_BYTES]){[1] = 3})};
    fingerprint print = key_fingerprint(&host.keys.public);
    s.dialer = dialer_create(&(dialer_desc){place(0), s.client_keys, &print, host.join_secret}, &(entropy){{1}}, 0);
    return s;
}

static void scene_close(scene *s) {
    gate_destroy(s->gate);
    dialer_destroy(s->dialer);
    unpacker_destroy(s->unpacker);
}

// Returns the reply; for a visitor who is let in, the session's first packet.
static datagram knock(scene *s, const datagram *in) {
    datagram reply;
    visitor who;
    bool visits = gate_receive(s->gate, s->now_ms, in, &reply, &who);
    if (visits) {
        bool is_client = key_equal(&who.key, &s->client_keys.public);
        REQUIRE(is_client ? ++s->client_visits == 1 : key_equal(&who.key, &s->stranger_keys.public));
        REQUIRE(who.invited == is_client);
        if (s->verdict) gate_refuse(s->gate, s->verdict, &reply);
    }
    if (visits && !s->verdict) {
        session *admitted = gate_admit(s->gate, s->now_ms, 1);
        REQUIRE(session_flush(admitted, s->now_ms, (bytes){0}, &reply));
        session_destroy(admitted);
    }
    REQUIRE(reply.size == 0 || (reply.size < in->size && address_equal(reply.peer, in->peer)));
    return reply;
}

static datagram ask(scene *s, const greeting *g, address from) {
    datagram request;
    greeting_encode(g, from, &request);
    return knock(s, &request);
}

static void fetch_cookie(scene *s, greeting *offer, address from) {
    greeting hello = *offer;
    hello.type = PACKET_HELLO;
    datagram reply = ask(s, &hello, from);
    greeting got;
    if (greeting_decode(&reply, &got)) memcpy(offer->cookie, got.cookie, COOKIE_BYTES);
}

static void knock_with_cookie(scene *s, const datagram *in) {
    greeting offer;
    if (!greeting_decode(in, &offer)) return;
    fetch_cookie(s, &offer, in->peer);
    ask(s, &offer, in->peer);
}

static void tell_dialer(scene *s, datagram d, bool with_nonce) {
    greeting g;
    if (with_nonce && greeting_decode(&d, &g)) {
        datagram stamped;
        memcpy(g.attempt, s->attempt, ATTEMPT_BYTES);
        greeting_encode(&g, d.peer, &stamped);
        d = stamped;
    }
    session *connected = dialer_receive(s->dialer, s->now_ms, &d, s->unpacker);
    REQUIRE(!connected || s->client_visits == 1);
    session_destroy(connected);
}

// Returns what the dialer sent.
static datagram let_dialer_speak(scene *s, bool reply_is_lost) {
    datagram request;
    greeting g;
    if (!dialer_flush(s->dialer, s->now_ms, &request)) return request;
    REQUIRE(greeting_decode(&request, &g));
    memcpy(s->attempt, g.attempt, ATTEMPT_BYTES);
    datagram reply = knock(s, &request);
    if (!reply_is_lost) tell_dialer(s, reply, false);
    return request;
}

static void play_stranger(scene *s, address from, bytes first, bytes last) {
    uint8_t scratch[DATAGRAM_MAX_BYTES];
    noise n;
    noise_start(&n, NOISE_INITIATOR, packet_prologue(1, scratch), &s->stranger_keys, (uint8_t[KEY_BYTES]){[1] = 4});
    greeting g = {.type = PACKET_OFFER, .version = 1, .body = noise_write(&n, first, scratch)};
    fetch_cookie(s, &g, from);
    datagram reply = ask(s, &g, from);
    if (!greeting_decode(&reply, &g) || !noise_read(&n, g.body, scratch).data) return;
    g.type = PACKET_PROOF;
    g.body = noise_write(&n, last, scratch);
    ask(s, &g, from);
}

static const uint8_t padded_payload[OFFER_MIN_BYTES] = {0x91, 0xc4, OFFER_MIN_BYTES - 3};

static void play(scene *s, step next) {
    int number = next.code / ACTIONS;
    datagram d = {place(number), next.content.size};
    memcpy(d.data, next.content.data, d.size);
    bytes payload = {d.data, d.size % (DATAGRAM_MAX_BYTES - 2 * NOISE_MAX_OVERHEAD_BYTES)};
    s->verdict = number & 2 ? CLOSE_FULL : CLOSE_NONE;
    switch (next.code % ACTIONS) {
    case TO_GATE: knock(s, &d); break;
    case TO_GATE_WITH_COOKIE: knock_with_cookie(s, &d); break;
    case TO_DIALER: tell_dialer(s, d, false); break;
    case TO_DIALER_WITH_NONCE: tell_dialer(s, d, true); break;
    case DIALER_SPEAKS: let_dialer_speak(s, number & 1); break;
    case STRANGER_OFFERS: play_stranger(s, d.peer, payload, (bytes){0}); break;
    case STRANGER_PROVES: play_stranger(s, d.peer, (bytes){padded_payload, sizeof padded_payload}, payload); break;
    default: s->now_ms += 10 * number * number;
    }
}

void fuzz_one(bytes input) {
    scene s = scene_open();
    for (step next; step_take(&input, DATAGRAM_MAX_BYTES, &next);) play(&s, next);
    scene_close(&s);
}

// For each action, a whole handshake in which that action follows each request, with a copy of it.
void fuzz_seeds(seed_sink *sink) {
    for (int code = 0; code < 3 * ACTIONS; code++) {
        scene s = scene_open();
        buffer input = {0};
        for (int turn = 0; turn < 3; turn++) {
            datagram request = let_dialer_speak(&s, false);
            bytes copy = {request.data, request.size};
            step_append(&input, DIALER_SPEAKS + code / ACTIONS / 2 * 2 * ACTIONS, (bytes){0});
            step_append(&input, code,
                        code % ACTIONS >= STRANGER_OFFERS ? (bytes){padded_payload, sizeof padded_payload} : copy);
        }
        REQUIRE(s.client_visits == 1);
        fuzz_seed(sink, buffer_bytes(&input));
        buffer_free(&input);
        scene_close(&s);
    }
}
