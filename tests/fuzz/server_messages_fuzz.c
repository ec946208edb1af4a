// server_messages_fuzz.c: whatever an authenticated server sends, a client can still be looked at and played.
#include <string.h>

#include "client/bot/bot.h"
#include "protocol/game/history.h"
#include "protocol/link/gate.h"
#include "server/party/replicate.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/sim/rig/rig.h"

enum { SEND_MESSAGE, SEND_FRAME, SEND_GREETING, WAIT, KINDS };
enum { MAX_STEPS = 200, CONNECTION_ID = 1 };

// A server that is only a gate and a session, wired straight to the client.
typedef struct {
    uint64_t now_ms;
    gate *gate;
    session *session;
    unpacker *unpacker;
    datagram reply;
    bot bot;
} impostor;

typedef struct {
    content *content;
    atlas *atlas;
} caches;

static caches fixed_caches(void) {
    static caches kept; // Like the adventure.
    if (!kept.content) {
        kept.content = content_create(folder_resolver(BUNDLED_ADVENTURE));
        kept.atlas = atlas_create(kept.content);
    }
    return kept;
}

static void hear(void *context, const datagram *d) {
    impostor *s = context;
    visitor who;
    reader frame;
    bytes ignored;
    if (s->session && session_receive(s->session, s->now_ms, d, s->unpacker, &frame))
        while (session_next_message(s->session, &ignored)) continue;
    if (!s->session && gate_receive(s->gate, s->now_ms, d, &s->reply, &who))
        s->session = gate_admit(s->gate, s->now_ms, CONNECTION_ID);
}

// Touches all that an interface would, for the sanitizers to check.
static void look(const client *c, uint64_t now_ms) {
    const client_state *state = client_state_of(c);
    for (int i = 0; i < state->bag.count; i++)
        REQUIRE(strlen(state->items[state->bag.stacks[i].item].label) < LABEL_BYTES);
    view v;
    if (!client_view(c, now_ms, &v)) return;
    REQUIRE(v.my_seat < PARTY_SEATS && text_is_id(v.map_id) && (!v.music[0] || text_is_id(v.music)));
    const int members[] = {v.party.leader, v.party.paused_by, v.party.leaves_by, v.seats[0].member};
    for (int i = 0; i < COUNT_OF(members); i++) REQUIRE(members[i] >= -1 && members[i] < state->members.count);
    for (const seat_view *s = v.seats; s < v.seats + PARTY_SEATS; s++)
        REQUIRE(strlen(s->label) + strlen(s->player) + strlen(s->map_id) < 3 * LABEL_BYTES && s->gauge >= 0 &&
                s->gauge <= GAUGE_FULL && (!s->taken || s->hp_max > 0));
    for (const actor_view *a = v.actors; a < v.actors + v.actor_count; a++)
        REQUIRE((!a->sprite[0] || text_is_id(a->sprite)) && strlen(a->action) < LABEL_BYTES && a->action_ms >= 0 &&
                a->facing < FACING_COUNT);
}

static void tick(impostor *s, bytes frame) {
    s->now_ms += TICK_MS;
    if (s->session && !session_flush(s->session, s->now_ms, frame, &s->reply)) s->reply.size = 0;
    datagram d = s->reply;
    if (d.size > 0) client_receive(s->bot.client, s->now_ms, &d);
    look(s->bot.client, s->now_ms);
    bot_turn(&s->bot, s->now_ms);
}

static void take(impostor *s, step next) {
    const adventure *a = fixed_adventure();
    int kind = next.code % KINDS;
    if (kind == SEND_MESSAGE && next.content.size > 0) session_send_message(s->session, next.content);
    for (int i = 0; kind == SEND_GREETING && i < a->greeting_count; i++)
        session_send_message(s->session, buffer_bytes(&a->greeting[i]));
    tick(s, kind == SEND_FRAME ? next.content : (bytes){0});
    for (int i = 0; kind >= SEND_GREETING && i < 8; i++) tick(s, (bytes){0});
}

void fuzz_one(bytes input) {
    const uint8_t secret[KEY_BYTES] = {[1] = 1};
    impostor s = {.gate = gate_create(&(gate_desc){key_pair_from_secret(secret)}), .unpacker = unpacker_create()};
    client_desc desc = {.server = address_ipv4(127, 0, 0, 1, DEFAULT_PORT),
                        .keys = key_pair_from_secret(secret),
                        .entropy_seed = {1},
                        .name = "Ada",
                        .content = fixed_caches().content,
                        .sink = {hear, &s}};
    s.bot = bot_make(client_create(&desc, 0), fixed_caches().atlas, true, 1);
    for (int ticks = 0; !client_state_of(s.bot.client)->admitted; ticks++) {
        REQUIRE(ticks < 10);
        tick(&s, (bytes){0});
    }
    step next;
    for (int count = 0; count < MAX_STEPS && step_take(&input, FRAME_MAX_BYTES, &next); count++) take(&s, next);
    client_destroy(s.bot.client);
    session_destroy(s.session);
    unpacker_destroy(s.unpacker);
    gate_destroy(s.gate);
}

static void add_message(buffer *seed, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    step_append(seed, SEND_MESSAGE, message_encode(m, space));
}

static void add_one_of_each_message(buffer *seed) {
    text words = text_of("{1} {2}");
    text_add_number(&words, 3);
    text_add_literal(&words, "Ada");
    const message all[] = {
        {MESSAGE_LOBBY, .lobby = {1, {{"Crew", 1, 1, true}}}},
        {MESSAGE_DENIED, .denied = words},
        {MESSAGE_KNOCKING},
        {MESSAGE_JOINED, .joined = {"Crew"}},
        {MESSAGE_MEMBERS, .members = {1, {{"Ada", true}}}},
        {MESSAGE_KNOCK, .knock = {1, "Ben"}},
        {MESSAGE_BAG, .bag = {1, {{0, 3}}}},
        {MESSAGE_DIALOG, .dialog = {1, false, "Odile", words, 2, {"Yes", "No"}}},
        {MESSAGE_DIALOG},
        {MESSAGE_CUE, .cue = {CUE_EFFECT, 3, RECORD_FIRST_ACTOR, FACING_LEFT, "slash"}},
        {MESSAGE_NOTICE, .notice = {NOTICE_NEWS, words}},
        {MESSAGE_HEARD, .chat = {"Ada", "hello"}},
        {MESSAGE_REJECTED, .command = {0, 1}},
        {MESSAGE_JOURNAL, .journal = {JOURNAL_GOAL, words}},
        {MESSAGE_SLOTS, .slots = {true, {{true, "Tidewell", 2, 30, 600}}}},
        {MESSAGE_GUEST, .guest = {RECORD_FIRST_GUEST, "Eli"}},
        {MESSAGE_COPY, .copy = {0, 3, 3, {0x92, 1, 2}}},
    };
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) add_message(seed, &all[i]);
}

// The snapshots are those of a bot playing on a real server: its first seconds, and then some in battle.
void fuzz_seeds(seed_sink *sink) {
    rig *r = rig_create(&(rig_desc){.adventure = fixed_adventure()});
    rig_connect(r, rig_client(r, "Ada", "Crew"))->plays = true;
    for (int scene = 0; scene < 4; scene++) {
        buffer seed = {0};
        add_message(&seed, &(message){MESSAGE_WELCOME, .welcome = {"stone-dial", "The Stone Dial", 1}});
        step_append(&seed, SEND_GREETING, (bytes){0});
        add_one_of_each_message(&seed);
        history sent = {0};
        snapshot wanted = {0};
        rig_run(r, 500);
        for (int32_t sequence = 1; sequence <= 20; sequence++) {
            rig_run(r, 3 * TICK_MS);
            replicate(rig_party(r, "Crew"), rig_party(r, "Crew")->present[0], &wanted);
            uint8_t space[FRAME_MAX_BYTES];
            writer out = writer_over(space, sizeof space);
            snapshot *next = history_push(&sent, sequence, sequence - 1);
            snapshot_encode(&out, history_find(&sent, sequence - 1), &wanted, sizeof space, next);
            step_append(&seed, SEND_FRAME, writer_bytes(&out));
        }
        step_append(&seed, WAIT, (bytes){0});
        fuzz_seed(sink, buffer_bytes(&seed));
        snapshot_free(&wanted);
        history_free(&sent);
        buffer_free(&seed);
    }
    rig_destroy(r);
}
