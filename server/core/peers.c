// peers.c: who gets a connection, what comes in on it, and the snapshots that go out.
#include "server/core/world.h"

#include "protocol/link/discovery.h"
#include "protocol/link/lane.h"
#include "server/party/play.h"
#include "server/party/replicate.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"

enum {
    SLOT_BITS = 14, // Of a connection id; the bits above tell a slot's occupants apart.
    GENERATIONS = (1 << (31 - SLOT_BITS)) - 1,
    FAREWELLS = 3,
    REFUSAL_LINE_US = 250000,
    RESEND_TICKS = 3,  // For a snapshot that is still true, but not yet acknowledged.
    ARRIVAL_BURST = 4, // Datagrams a tick until the first snapshot is acknowledged, for the catalogue's sake.
};
_Static_assert(SERVER_MAX_PLAYERS * 3 / 2 <= 1 << SLOT_BITS, "every slot has an id, with a realm's spare ones");

static bytes key_bytes(const public_key *key) { return (bytes){key->bytes, KEY_BYTES}; }

// NULL unless that connection is open.
static berth *berth_of(const server *s, uint32_t id) {
    uint32_t slot = id % (1U << SLOT_BITS);
    return slot < (uint32_t)s->berth_count && s->berths[slot].id == id ? &s->berths[slot] : NULL;
}

static void send_datagram(const server *s, const datagram *d) {
    if (d->size > 0) s->desc.out.datagrams.send(s->desc.out.datagrams.context, d);
}

peer *peer_with_key(const server *s, const public_key *key) { return lookup_find(&s->peers, key_bytes(key)); }

// One who can download is only told the manifest's hash, and has usually seen it before.
static void greet(const server *s, player *who, bool fetches) {
    const adventure *a = s->desc.adventure;
    message welcome = {.type = MESSAGE_WELCOME, .welcome.speed = s->desc.speed};
    TEXT_COPY(welcome.welcome.adventure, a->id);
    TEXT_COPY(welcome.welcome.title, a->title);
    if (fetches && s->desc.downloads.edition) welcome.welcome.manifest = s->desc.downloads.edition->id;
    player_send(who, &welcome);
    if (welcome.welcome.manifest.size > 0) return;
    for (int i = 0; i < a->greeting_count; i++) session_send_message(who->session, buffer_bytes(&a->greeting[i]));
}

static void admit(server *s, const visitor *v) {
    if (v->invited) admission_remember(s, &v->key);
    uint32_t slot = 0;
    while (s->berths[slot].peer) slot++;
    peer *who = memory_alloc(1, sizeof *who);
    who->id = (s->connections++ % GENERATIONS + 1) << SLOT_BITS | slot;
    who->player = (player){.session = gate_admit(s->gate, s->now_ms, who->id), .key = v->key};
    who->from = v->from;
    s->berths[slot] = (berth){who->id, who};
    lookup_add(&s->peers, key_bytes(&who->player.key), who);
    lobby_add(s, who);
    greet(s, &who->player, v->fetches);
    if (s->realm) realm_greet(s, who);
}

static const char *refusal(close_reason why) {
    switch (why) {
    case CLOSE_FULL: return "the server is full";
    case CLOSE_BANNED: return "banned";
    case CLOSE_NOT_LISTED: return "not on the allow-list";
    default: return "wrong invite";
    }
}

// Anyone can be refused as often as they like, so only the first few of a flood reach the log.
static void refuse(server *s, const visitor *v, close_reason why, datagram *reply) {
    gate_refuse(s->gate, why, reply);
    if (!allowance_remains(&s->refusals_logged, s->now_ms)) return;
    allowance_spend(&s->refusals_logged, s->now_ms, REFUSAL_LINE_US);
    char from[ADDRESS_TEXT_BYTES];
    address_format(v->from, from);
    server_log(s, LOG_INFO, "refused %s: %s (key %s)", from, refusal(why), key_to_hex(&v->key).digits);
}

static void answer_call(const server *s, address caller, discovery_nonce nonce) {
    if (s->desc.hidden) return;
    server_sign sign = {key_fingerprint(&s->desc.keys.public), .players = s->peers.count,
                        .max_players = s->desc.max_players, .open = s->desc.open};
    TEXT_COPY(sign.adventure, s->desc.adventure->title);
    datagram reply;
    discovery_sign(sign, nonce, caller, &reply);
    send_datagram(s, &reply);
}

static void receive_at_gate(server *s, const datagram *d) {
    datagram reply;
    visitor v;
    if (gate_receive(s->gate, s->now_ms, d, &reply, &v)) {
        peer *earlier = peer_with_key(s, &v.key);
        if (earlier) peer_drop(s, earlier, CLOSE_REPLACED);
        close_reason why = admission_judge(s, &v);
        if (why == CLOSE_NONE && s->peers.count == s->berth_count) why = CLOSE_FULL;
        if (why == CLOSE_NONE)
            admit(s, &v);
        else
            refuse(s, &v, why, &reply);
    }
    send_datagram(s, &reply);
}

static const char *departure(close_reason why) {
    switch (why) {
    case CLOSE_SILENCE: return "lost the connection to";
    case CLOSE_REPLACED: return "is reconnecting to";
    case CLOSE_TOO_SLOW: return "could not keep up with";
    case CLOSE_BROKE_PROTOCOL: return "broke the protocol and was dropped from";
    case CLOSE_KICKED:
    case CLOSE_BANNED:
    case CLOSE_NOT_LISTED: return "was sent away from";
    default: return "left";
    }
}

static bool is_for_good(close_reason why) {
    return why == CLOSE_LEAVING || why == CLOSE_REMOVED || why == CLOSE_KICKED || why == CLOSE_BANNED ||
           why == CLOSE_NOT_LISTED;
}

// CLOSE_NONE drops it without a word, as a crash would.
void peer_drop(server *s, peer *who, close_reason why) {
    player *p = &who->player;
    for (int i = 0; i < FAREWELLS && why != CLOSE_NONE && why != CLOSE_LEAVING && why != CLOSE_SILENCE; i++) {
        datagram farewell;
        session_farewell(p->session, why, &farewell);
        send_datagram(s, &farewell);
    }
    arena_forget(s->arena, p);
    downloads_forget(s->downloads, who->id);
    if (p->party) {
        if (!s->stopping)
            server_log(s, LOG_INFO, "\"%s\" %s the party \"%s\"", p->name, departure(why), p->party->roll->name);
        seating_leave(p->party, p, is_for_good(why));
        lobby_show_knock(s, who->campaign);
    } else {
        lobby_remove(s, who);
    }
    *berth_of(s, who->id) = (berth){0};
    lookup_remove(&s->peers, key_bytes(&p->key));
    session_destroy(p->session);
    ledger_free(&who->sent);
    buffer_free(&who->upload);
    traveller_destroy(who->traveller);
    free(who);
}

void peer_unseat(server *s, peer *who) {
    arena_forget(s->arena, &who->player);
    seating_leave(who->player.party, &who->player, false);
    peer_hold_mail(s, who, NULL);
    who->campaign = NULL;
    lobby_add(s, who);
}

static bool take_frame(const server *s, peer *who, reader *frame) {
    input_frame input;
    if (!input_decode(frame, &input)) return false;
    ledger_acknowledge(&who->sent, input.snapshot_ack);
    if (who->player.party && server_may_play(s)) party_take_input(who->player.party, &who->player, &input);
    return true;
}

static void take_in_lobby(server *s, peer *who, const message *m) {
    if (m->type == MESSAGE_JOIN || m->type == MESSAGE_DELETE || m->type == MESSAGE_EXPORT)
        (s->realm ? realm_route : lobby_take)(s, who, m);
    if (m->type == MESSAGE_IMPORT) copies_take_upload(s, who, &m->copy);
}

static bool may_speak(const server *s, const peer *who) {
    return allowance_remains(&who->messages, s->now_ms) && (server_may_play(s) || !who->player.party);
}

// Those that it may not say yet wait in its stream for a later packet, and a full stream holds the sender back.
static bool take_messages(server *s, peer *who) {
    message m;
    bytes encoded;
    while (may_speak(s, who) && session_next_message(who->player.session, &encoded)) {
        if (!message_decode(s->unpacker, encoded, &m)) return false;
        allowance_spend(&who->messages, s->now_ms, allowance_cost_us(m.type) / s->desc.speed);
        if (m.type == MESSAGE_TYPES) {
            if (!arena_receive(s->arena, &who->player, s->unpacker, encoded)) return false;
        } else if (!who->player.party) {
            take_in_lobby(s, who, &m);
        } else if (m.type == MESSAGE_ADMIT) {
            lobby_admit(s, who, m.answer);
        } else if (m.type == MESSAGE_REQUEST && m.request.kind == REQUEST_REMOVE) {
            founders_remove(s, who, m.request.argument);
        } else {
            party_take_message(who->player.party, &who->player, &m);
            arena_admit(s->arena, &who->player);
        }
    }
    return true;
}

static void take_packet(server *s, peer *who, uint64_t came_ms, const datagram *d) {
    if (datagram_is_of_lane(d)) {
        if (!downloads_receive(s->downloads, who->id, who->player.session, d, s->unpacker))
            peer_drop(s, who, CLOSE_BROKE_PROTOCOL);
        return;
    }
    reader frame;
    if (!session_receive(who->player.session, came_ms, d, s->unpacker, &frame)) return;
    bool understood = (!reader_ok(&frame) || take_frame(s, who, &frame)) && take_messages(s, who);
    close_reason ended = understood ? session_ended(who->player.session, s->now_ms) : CLOSE_BROKE_PROTOCOL;
    if (ended != CLOSE_NONE) peer_drop(s, who, ended);
}

void peers_receive(server *s, const datagram *d) {
    uint32_t id = session_id_of(d);
    if (id == 0) {
        discovery_nonce nonce;
        if (discovery_read_call(d, &nonce))
            answer_call(s, d->peer, nonce);
        else
            receive_at_gate(s, d);
        return;
    }
    const berth *to = berth_of(s, id);
    if (!to || (to->mail && mailbox_post(to->mail, s->now_ms, d))) return;
    if (to->mail) peers_deliver(s, to->mail); // It must not overtake them.
    if (to->peer) take_packet(s, to->peer, s->now_ms, d);
}

void peers_deliver(server *s, mailbox *mail) {
    for (const letter *l = mail->letters; l < END_OF(mail->letters, mail->count); l++) {
        datagram d;
        letter_open(l, &d);
        const berth *to = berth_of(s, session_id_of(&d));
        if (to) take_packet(s, to->peer, l->came_ms, &d);
    }
    mail->count = 0;
}

void peer_hold_mail(server *s, const peer *who, mailbox *mail) { berth_of(s, who->id)->mail = mail; }

// Writes nothing when the client already has all that it should see.
static void write_snapshot(server *s, peer *who, writer *out) {
    replicate(who->player.party, &who->player, &s->wanted);
    bool overdue = who->sent.newest.sequence != who->sent.acked && ++who->ticks_since_sent >= RESEND_TICKS;
    if (ledger_write(&who->sent, &s->wanted, overdue, FRAME_MAX_BYTES, out)) who->ticks_since_sent = 0;
}

void peer_tick(server *s, peer *who) {
    close_reason ended = session_ended(who->player.session, s->now_ms);
    if (ended != CLOSE_NONE) {
        peer_drop(s, who, ended);
        return;
    }
    uint8_t space[FRAME_MAX_BYTES];
    writer frame = writer_over(space, sizeof space);
    if (who->player.party) write_snapshot(s, who, &frame);
    datagram d;
    if (session_flush(who->player.session, s->now_ms, writer_bytes(&frame), &d)) send_datagram(s, &d);
    for (int i = 1;
         who->sent.acked == 0 && i < ARRIVAL_BURST && session_flush(who->player.session, s->now_ms, (bytes){0}, &d);
         i++)
        send_datagram(s, &d);
}
