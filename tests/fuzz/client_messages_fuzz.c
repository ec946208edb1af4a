// client_messages_fuzz.c: whatever authenticated clients send to a live world, it keeps running and its save opens.
#include "protocol/game/input.h"
#include "protocol/link/dialer.h"
#include "server/core/world.h"
#include "server/field/heroes.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/sim/rig/rig.h"

// A step's code is one of these, plus KINDS times the index of the client that takes it.
enum { SEND_MESSAGE, SEND_FRAME, WAIT, WALK, CARRY, COMMAND, ANSWER, REQUEST, HANG_UP, KINDS };
enum { CLIENTS = 5, MAX_STEPS = 150, SPEED = GAME_MAX_SPEED, CONTENT_BYTES = 3 };

typedef struct {
    transport *socket;
    session *session;
    public_key key;
} caller;

typedef struct {
    rig *rig;
    unpacker *unpacker;
    caller callers[CLIENTS];
} world;

static void hang_up(caller *c) {
    session_destroy(c->session);
    transport_destroy(c->socket);
    *c = (caller){0};
}

static void call(world *w, caller *c) {
    const char name[] = {(char)('A' + (c - w->callers)), '\0'};
    client_desc who = rig_client(w->rig, name, NULL);
    entropy e = entropy_from_seed(who.entropy_seed);
    dialer *d = dialer_create(&(dialer_desc){who.server, who.keys, NULL, who.invite.join_secret}, &e, w->rig->now_ms);
    *c = (caller){rig_attach(w->rig), .key = who.keys.public};
    for (int beats = 0; !c->session; beats++) {
        REQUIRE(beats < 100);
        datagram packet;
        if (dialer_flush(d, w->rig->now_ms, &packet)) transport_send(c->socket, &packet);
        rig_run(w->rig, 5);
        while (!c->session && transport_receive(c->socket, &packet))
            c->session = dialer_receive(d, w->rig->now_ms, &packet, w->unpacker);
    }
    dialer_destroy(d);
}

// Everything that the server says must be something that a client can read.
static void exchange(world *w, caller *c, bytes frame) {
    datagram packet;
    reader ignored;
    message m;
    while (transport_receive(c->socket, &packet)) {
        session_receive(c->session, w->rig->now_ms, &packet, w->unpacker, &ignored);
        for (bytes encoded; session_next_message(c->session, &encoded);)
            REQUIRE(message_decode(w->unpacker, encoded, &m));
    }
    if (session_flush(c->session, w->rig->now_ms, frame, &packet)) transport_send(c->socket, &packet);
}

static void say(caller *c, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    session_send_message(c->session, message_encode(m, space));
}

static void wait_ticks(world *w, int ticks) {
    for (; ticks > 0; ticks--) {
        for (caller *c = w->callers; c < w->callers + CLIENTS; c++)
            if (c->session) exchange(w, c, (bytes){0});
        rig_run(w->rig, TICK_MS);
    }
}

static void walk(world *w, caller *c, const player *p, int buttons) {
    uint8_t space[FRAME_MAX_BYTES];
    writer out = writer_over(space, sizeof space);
    input_encode(&out, &(input_frame){0, p->epoch, p->input_ack, 1, {{buttons & BUTTONS_ALL, 60}}});
    exchange(w, c, writer_bytes(&out));
}

// To monsters, an NPC or an object, which no mutation would find its way to.
static void carry(player *p, int which_place, int which_thing) {
    const adventure *a = p->party->adventure;
    const place *where = &a->places[which_place % a->place_count];
    int thing = which_thing % max_int(1, where->group_count + where->resident_count);
    point at = where->arrivals[0].stance.at;
    if (thing < where->group_count)
        at = where->groups[thing].post;
    else if (where->resident_count > 0)
        at = where->residents[thing - where->group_count].stance.at;
    if (party_can_act(p->party, p)) heroes_place(p->party, p->seat, where, (stance){at});
}

// These steps read the server's counters, as a real client would from its snapshots, so that they get past its checks.
static void play(world *w, caller *c, int kind, const uint8_t *given) {
    peer *known = lookup_find(&w->rig->server->peers, (bytes){c->key.bytes, KEY_BYTES});
    if (!known || !known->player.party) return;
    player *p = &known->player;
    if (kind == WALK) walk(w, c, p, given[0]);
    if (kind == CARRY) carry(p, given[0], given[1]);
    if (kind == ANSWER)
        say(c, &(message){.type = MESSAGE_ANSWER, .answer = {p->party->dialogs, given[0] % DIALOG_MAX_CHOICES}});
    if (kind == REQUEST) say(c, &(message){.type = MESSAGE_REQUEST, .request = {given[0], given[1]}});
    for (int index = 0; kind == COMMAND && index < PARTY_SEATS; index++) {
        const record *shown = snapshot_find(history_newest(&known->sent), RECORD_FIRST_SEAT + index);
        if (shown)
            say(c, &(message){.type = MESSAGE_COMMAND,
                              .command = {index, shown->field[SEAT_TURN], given[0], given[1], given[2]}});
    }
}

static void take(world *w, step s) {
    caller *c = &w->callers[s.code / KINDS % CLIENTS];
    int kind = s.code % KINDS;
    uint8_t given[CONTENT_BYTES] = {0};
    for (size_t i = 0; i < CONTENT_BYTES && i < s.content.size; i++) given[i] = s.content.data[i];
    if (!c->session) call(w, c);
    if (kind == SEND_MESSAGE && s.content.size > 0) session_send_message(c->session, s.content);
    if (kind == SEND_FRAME) exchange(w, c, s.content);
    if (kind == HANG_UP) hang_up(c);
    if (c->session) play(w, c, kind, given);
    wait_ticks(w, kind == WAIT ? 1 + given[0] % 16 : 1);
}

void fuzz_one(bytes input) {
    world w = {rig_create(&(rig_desc){.adventure = fixed_adventure(), .speed = SPEED}), unpacker_create()};
    step s;
    for (int count = 0; count < MAX_STEPS && step_take(&input, FRAME_MAX_BYTES, &s); count++) take(&w, s);
    rig_stop_server(w.rig);
    rig_start_server(w.rig);
    campaign_summary saved;
    for (int cursor = 0; server_next_campaign(w.rig->server, &cursor, &saved);) REQUIRE(!saved.problem);
    for (caller *c = w.callers; c < w.callers + CLIENTS; c++) hang_up(c);
    unpacker_destroy(w.unpacker);
    rig_destroy(w.rig);
}

static void add(buffer *seed, int who, int kind, int a, int b, int c) {
    step_append(seed, who * KINDS + kind,
                (bytes){(const uint8_t[]){(uint8_t)a, (uint8_t)b, (uint8_t)c}, CONTENT_BYTES});
}

static void add_message(buffer *seed, int who, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    step_append(seed, who * KINDS + SEND_MESSAGE, message_encode(m, space));
}

// Each seed joins some clients, visits one thing on one map, and plays whatever that starts.
void fuzz_seeds(seed_sink *sink) {
    for (uint8_t variant = 0; variant < 45; variant++) {
        buffer seed = {0};
        for (int who = 0; who <= variant % CLIENTS; who++)
            add_message(&seed, who,
                        &(message){.type = MESSAGE_JOIN, .join = {"Ada", "Crew", .found_open = variant != 1}});
        add_message(&seed, 0, &(message){.type = MESSAGE_ADMIT, .answer = {2 << 14 | 1, 1}});
        add_message(&seed, 0, &(message){.type = MESSAGE_CHAT, .chat.line = "hello"});
        add(&seed, 0, CARRY, variant / 4, variant % 4 + variant / 4 % 2, 0);
        add_message(&seed, 0, &(message){.type = MESSAGE_INTERACT});
        add_message(&seed, 0, &(message){.type = MESSAGE_POINT, .point = {0, RECORD_FIRST_EXTRA + 1}});
        for (uint8_t round = 0; round < 10; round++) {
            add(&seed, 0, WAIT, 4, 0, 0);
            add(&seed, 0, COMMAND, round < 3 ? round + variant % 3 : VERB_ATTACK, 0,
                round == 2 ? RECORD_FIRST_ACTOR : RECORD_FIRST_EXTRA + 1);
            add(&seed, 0, ANSWER, variant % 3 == 1, 0, 0);
            add(&seed, round % 2 * (variant % CLIENTS), REQUEST, (variant + round) % (REQUEST_SLOTS + 1),
                variant % 2 * round % 5, 0);
            add(&seed, 0, WALK, BUTTON_UP | BUTTON_RUN, 0, 0);
        }
        add(&seed, 0, HANG_UP, 0, 0, 0);
        fuzz_seed(sink, buffer_bytes(&seed));
        buffer_free(&seed);
    }
}
