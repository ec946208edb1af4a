// server_messages_fuzz.c: whatever an authenticated server sends, a client can still be looked at and played.
#include <string.h>

#include "client/bot/bot.h"
#include "client/core/roster.h"
#include "protocol/game/history.h"
#include "protocol/link/gate.h"
#include "server/battle/battle.h"
#include "server/field/heroes.h"
#include "server/party/replicate.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/fuzz/late_game.h"
#include "tests/fuzz/samples.h"
#include "tests/sim/rig/rig.h"

enum { SEND_MESSAGE, SEND_FRAME, SEND_GREETING, WAIT, KINDS };
enum { MAX_STEPS = 200, CONNECTION_ID = 1, GREETING_TICKS = 40, WAIT_TICKS = 8 };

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

static void look_at_hero(const client_state *state, int hero) {
    profile p = roster_profile(state, &state->sheets[hero]);
    REQUIRE(rules_full_vitals(&p).hp > 0 && rules_hit_percent(&p) <= 100 && rules_attack(&p, 0) >= 0);
    for (int i = 0; i < SKILLS; i++) REQUIRE(rules_skill(&p, i) <= SKILL_MAX);
    for (int item = 0; item < state->item_count; item++)
        if (roster_can_wear(state, hero, item)) REQUIRE((int)state->items[item].figures.class < GEAR_SLOTS);
}

// Works out all that the menus would.
static void look_at_menus(const client_state *state) {
    int heroes[MAX_HEROES];
    for (int rank = roster_in_order(state, heroes) - 1; rank >= 0; rank--) look_at_hero(state, heroes[rank]);
    for (int tech = 0; tech < state->tech_count; tech++)
        if (roster_knows(state, tech)) REQUIRE(state->techs[tech].hero < state->hero_count);
    for (const int32_t *ware = state->counter.wares; ware < state->counter.wares + state->counter.count; ware++) {
        if (state->counter.kind == COUNTER_SHOP)
            REQUIRE(rules_selling_price(&state->items[*ware].figures, state->counter.appraising) >= 0 &&
                    roster_count(state, *ware) <= STACK_MAX_ITEMS);
        else
            REQUIRE(*ware < SKILLS);
    }
}

static void look_at_combos(const client_state *state, const view *v) {
    for (int index = 0; index < PARTY_SEATS; index++) {
        const seat_view *s = &v->seats[index];
        REQUIRE(!s->taken || s->hero < state->hero_count);
        REQUIRE(!s->proposal.open || s->proposal.combo < state->combo_count);
        int32_t seats = 0;
        for (int combo = 0; combo < state->combo_count; combo++)
            if (roster_can_combine(state, v, index, combo, &seats)) REQUIRE(seats >> index & 1);
    }
}

// Touches all that an interface would, for the sanitizers to check.
static void look(const client *c, uint64_t now_ms) {
    const client_state *state = client_state_of(c);
    for (int i = 0; i < state->bag.count; i++)
        REQUIRE(strlen(state->items[state->bag.stacks[i].item].label) < LABEL_BYTES);
    view v;
    if (!client_view(c, now_ms, &v)) return;
    look_at_combos(state, &v);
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
    for (int i = 0; kind == SEND_GREETING && i < GREETING_TICKS; i++) tick(s, (bytes){0});
    for (int i = 0; kind == WAIT && i < WAIT_TICKS; i++) tick(s, (bytes){0});
    look_at_menus(client_state_of(s->bot.client));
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
    s.bot = bot_make(client_create(&desc, 0), fixed_caches().atlas, MANNER_SOCIABLE, 1);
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

static void add_message(void *seed, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    step_append(seed, SEND_MESSAGE, message_encode(m, space));
}

static void start_battle(party *p) {
    const place *where = p->adventure->places;
    while (where->group_count == 0 || where->groups[0].hidden) where++;
    endow(&p->progress, p->adventure, 100);
    party_refresh_seats(p);
    heroes_place(p, p->present[0]->seat, where, (stance){where->groups[0].post});
    battle_begin(p, p->present[0]->seat, 0, &where->groups[0]);
}

// With a proposal added, which a lone player never has to wait on.
static void add_frame(buffer *seed, history *sent, const snapshot *real) {
    snapshot wanted = {.clock = real->clock};
    for (const record *r = real->records; r < real->records + real->count; r++) {
        *snapshot_add(&wanted, r->id) = *r;
        if (r->id == RECORD_PARTY && real->clock % 2)
            *snapshot_add(&wanted, RECORD_FIRST_PROPOSAL) =
                (record){RECORD_FIRST_PROPOSAL, {0, RECORD_FIRST_EXTRA, real->clock + SECONDS(5), 1, 2}};
    }
    uint8_t space[FRAME_MAX_BYTES];
    writer out = writer_over(space, sizeof space);
    int32_t base = history_newest(sent)->sequence;
    snapshot *next = history_push(sent, base + 1, base);
    snapshot_encode(&out, history_find(sent, base), &wanted, sizeof space, next);
    step_append(seed, SEND_FRAME, writer_bytes(&out));
    snapshot_free(&wanted);
}

// The snapshots are those of a bot playing on a real server: its first seconds, and then some in battle.
void fuzz_seeds(seed_sink *sink) {
    rig *r = rig_create(&(rig_desc){.adventure = fixed_adventure()});
    rig_connect(r, rig_client(r, "Ada", "Crew"))->plays = true;
    while (!rig_party(r, "Crew") || rig_party(r, "Crew")->present_count == 0) rig_run(r, TICK_MS);
    party *p = rig_party(r, "Crew");
    for (int scene = 0; scene < 4; scene++) {
        while (scene == 1 && !party_can_act(p, p->present[0])) rig_run(r, TICK_MS);
        if (scene == 1) start_battle(p);
        buffer seed = {0};
        step_append(&seed, SEND_GREETING, (bytes){0});
        visit_catalogue_samples(add_message, &seed);
        visit_server_samples(add_message, &seed);
        history sent = {0};
        snapshot shown = {0};
        for (int frame = 0; frame < 20; frame++) {
            rig_run(r, 3 * TICK_MS);
            replicate(p, p->present[0], &shown);
            add_frame(&seed, &sent, &shown);
        }
        step_append(&seed, WAIT, (bytes){0});
        message onward = sample_move();
        add_message(&seed, &onward);
        step_append(&seed, WAIT, (bytes){0});
        fuzz_seed(sink, buffer_bytes(&seed));
        snapshot_free(&shown);
        history_free(&sent);
        buffer_free(&seed);
    }
    rig_destroy(r);
}
