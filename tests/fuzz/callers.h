// callers.h: bare authenticated sessions to a real server core. They send what they are told, and check all that comes.
#pragma once

#include "protocol/game/input.h"
#include "protocol/link/dialer.h"
#include "server/core/world.h"
#include "tests/fuzz/late_game.h"
#include "tests/sim/rig/rig.h"

enum { CALLERS = 5, DIAL_BEAT_MS = 5 };

typedef struct {
    transport *socket;
    session *session;
    public_key key;
} caller;

typedef struct {
    rig *rig;
    unpacker *unpacker;
    network_weather weather;
    caller callers[CALLERS];
} world;

static inline void hang_up(caller *c, bool says_farewell) {
    datagram packet;
    if (says_farewell) {
        session_farewell(c->session, CLOSE_LEAVING, &packet);
        transport_send(c->socket, &packet);
    }
    session_destroy(c->session);
    transport_destroy(c->socket);
    *c = (caller){0};
}

// In fair weather, so that it always gets through.
static inline void call(world *w, caller *c) {
    const char name[] = {(char)('A' + (c - w->callers)), '\0'};
    client_desc who = rig_client(w->rig, name, NULL);
    entropy e = entropy_from_seed(who.entropy_seed);
    dialer *d = dialer_create(&(dialer_desc){who.server, who.keys, NULL, who.invite.join_secret}, &e, w->rig->now_ms);
    *c = (caller){rig_attach(w->rig), .key = who.keys.public};
    network_set_weather(w->rig->network, (network_weather){0});
    for (int beats = 0; !c->session; beats++) {
        REQUIRE(beats < 100);
        datagram packet;
        if (dialer_flush(d, w->rig->now_ms, &packet)) transport_send(c->socket, &packet);
        rig_run(w->rig, DIAL_BEAT_MS);
        while (!c->session && transport_receive(c->socket, &packet))
            c->session = dialer_receive(d, w->rig->now_ms, &packet, w->unpacker);
    }
    network_set_weather(w->rig->network, w->weather);
    dialer_destroy(d);
}

// NULL once the server has dropped it.
static inline peer *peer_of(const world *w, const caller *c) {
    return lookup_find(&w->rig->server->peers, (bytes){c->key.bytes, KEY_BYTES});
}

// Everything that the server says must be something that a client can read.
static inline void exchange(world *w, caller *c, bytes frame) {
    datagram packet;
    reader ignored;
    message m;
    while (transport_receive(c->socket, &packet)) {
        session_receive(c->session, w->rig->now_ms, &packet, w->unpacker, &ignored);
        for (bytes encoded; session_next_message(c->session, &encoded);)
            REQUIRE(message_decode(w->unpacker, encoded, &m));
    }
    if (peer_of(w, c)) require_readable(&peer_of(w, c)->sent.newest);
    if (session_flush(c->session, w->rig->now_ms, frame, &packet)) transport_send(c->socket, &packet);
}

static inline void say(caller *c, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    session_send_message(c->session, message_encode(m, space));
}

static inline void wait_ticks(world *w, int ticks) {
    for (; ticks > 0; ticks--) {
        for (caller *c = w->callers; c < w->callers + CALLERS; c++)
            if (c->session) exchange(w, c, (bytes){0});
        rig_run(w->rig, TICK_MS);
    }
}
