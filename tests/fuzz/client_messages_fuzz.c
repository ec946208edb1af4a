// client_messages_fuzz.c: whatever authenticated clients send to a live world, it keeps running and its saves open.
#include "server/battle/battle.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/menus/sheets.h"
#include "server/menus/tasks.h"
#include "server/party/play.h"
#include "server/party/seating.h"
#include "shared/base/number.h"
#include "shared/rules/rules.h"
#include "tests/fuzz/callers.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/fuzz/samples.h"

// A step's code is one of these, plus KINDS times the index of the caller that takes it. Its content is a message, a
// frame, or a few small numbers.
enum {
    SEND_MESSAGE,
    SEND_FRAME,
    WAIT,
    HANG_UP,
    TROUBLE, // With the network or the store.
    // These read the server's serials and prices, as a real client would from what it is shown, to get past its checks.
    JOIN_BY_CODE,
    IMPORT,
    WALK,
    ADMIT,
    ANSWER,
    COMMAND,
    REQUEST,
    TASK,
    // These arrange what no mutation would find its way to.
    CARRY,
    FIGHT,
    SHOP,
    ENDOW,
    KEEP, // The game, in a slot.
    KINDS
};
enum { MAX_STEPS = 150, SPEED = GAME_MAX_SPEED, NUMBERS = 6, HONEST_BELOW = 240 };

// An array's spare room can hide an index just past its end from the sanitizer, so the largest number goes far past.
static int32_t index_from(uint8_t number) { return number == UINT8_MAX ? CATALOG_MAX_ENTRIES - 1 : number; }

static party *first_party(const world *w) {
    for (int i = 0; i < w->rig->server->campaigns.count; i++)
        if (campaign_at(w->rig->server, i)->party) return campaign_at(w->rig->server, i)->party;
    return NULL;
}

static void cause_trouble(world *w, const uint8_t *given) {
    w->weather = (network_weather){given[0] % 50, given[1] % 50, given[2], given[3]};
    network_set_weather(w->rig->network, w->weather);
    w->rig->shelf.stalled = given[4] & 1;
    w->rig->shelf.failure = given[4] & 2 ? "the disk is full" : NULL;
}

static void join_by_code(caller *c, const party *p) {
    message m = {MESSAGE_JOIN, .join = {"Ben", .has_code = true}};
    memcpy(m.join.code, p->roll->code, PARTY_CODE_BYTES);
    say(c, &m);
}

// A real save, with one byte changed.
static void import(caller *c, party *p, const uint8_t *given) {
    buffer save = {0};
    save_encode(p->adventure, p->roll, party_progress_to_save(p), &p->slots, &save);
    save.data[(given[0] << 8 | given[1]) % save.size] ^= given[2];
    message m = {MESSAGE_IMPORT, .copy.total = min_int((int)save.size, COPY_MAX_BYTES)};
    for (; m.copy.offset < m.copy.total; m.copy.offset += COPY_PIECE_BYTES) {
        memcpy(m.copy.data, save.data + m.copy.offset, min_int(m.copy.total - m.copy.offset, COPY_PIECE_BYTES));
        say(c, &m);
    }
    buffer_free(&save);
}

static void walk(world *w, caller *c, const peer *known, int buttons) {
    uint8_t space[FRAME_MAX_BYTES];
    writer out = writer_over(space, sizeof space);
    const player *p = &known->player;
    int32_t seen = known->sent.newest.sequence;
    input_encode(&out, &(input_frame){seen, p->epoch, p->input_ack, 1, {{buttons & BUTTONS_ALL, 60}}});
    exchange(w, c, writer_bytes(&out));
}

static void admit(const world *w, caller *c, const peer *known, int choice) {
    const peer *knocker = lobby_first_waiting(w->rig->server, known->campaign, PURPOSE_KNOCK);
    if (knocker) say(c, &(message){MESSAGE_ADMIT, .answer = {(int32_t)knocker->id, choice}});
}

// The foe, or with an odd number the hero, of that rank among those who fight.
static int32_t target_numbered(const snapshot *shown, int number) {
    int32_t wanted = ACTOR_IS_FIGHTING | (number % 2 ? 0 : ACTOR_IS_FOE);
    int rank = number / 2;
    for (int i = 0; i < shown->count; i++) {
        const record *r = &shown->records[i];
        bool fits = (r->field[ACTOR_FLAGS] & (ACTOR_IS_FIGHTING | ACTOR_IS_FOE)) == wanted;
        if (r->id >= RECORD_FIRST_ACTOR && fits && rank-- == 0) return r->id;
    }
    return number;
}

// The numbers are a verb, what, a target, and a bit for each seat to leave out.
static void command(caller *c, const snapshot *shown, const uint8_t *given) {
    for (int index = 0; index < PARTY_SEATS; index++) {
        const record *hero = snapshot_find(shown, RECORD_FIRST_SEAT + index);
        if (!hero || given[3] >> index & 1) continue;
        command_message order = {index, hero->field[SEAT_TURN], given[0], index_from(given[1]),
                                 target_numbered(shown, given[2])};
        say(c, &(message){MESSAGE_COMMAND, .command = order});
    }
}

static int32_t right_price(const player *p, const task_message *t) {
    const adventure *a = p->party->adventure;
    if (t->kind == TASK_TRAIN && t->hero < a->hero_count && t->what < SKILLS)
        return rules_lesson_price(p->party->sheets[t->hero].trained[t->what]);
    if (t->what >= a->item_count) return 0;
    const item_figures *item = &a->items[t->what].figures;
    return t->kind == TASK_SELL ? rules_selling_price(item, p->appraising) : item->price;
}

// The numbers are a kind, a hero, what, the other, a count, and whether to lie. At a counter, what is one of its wares.
static void task(caller *c, const player *p, const uint8_t *given) {
    task_message t = {given[0] % (TASKS + 1), index_from(given[1]), index_from(given[2]), index_from(given[3]),
                      given[4] % (STACK_MAX_ITEMS + 1)};
    bool is_honest = given[5] < HONEST_BELOW;
    if (is_honest && t.kind >= TASK_BUY && p->counter && p->counter->offer.count > 0)
        t.what = p->counter->offer.wares[t.what % p->counter->offer.count];
    t.price = is_honest ? right_price(p, &t) : given[5];
    if (given[5] % 2) TEXT_COPY(t.name, "Zed");
    say(c, &(message){MESSAGE_TASK, .task = t});
}

// To monsters, an NPC or an object.
static void carry(player *p, int which_place, int which_thing) {
    const adventure *a = p->party->adventure;
    const place *where = &a->places[which_place % a->place_count];
    int thing = which_thing % max_int(1, where->group_count + where->resident_count);
    point at = where->arrivals[0].stance.at;
    if (thing < where->group_count)
        at = where->groups[thing].post;
    else if (where->resident_count > 0)
        at = where->residents[thing - where->group_count].stance.at;
    heroes_place(p->party, p->seat, where, (stance){at});
}

// Any group of the adventure, the hidden ones too.
static void fight(player *p, int which_group) {
    const adventure *a = p->party->adventure;
    int index = 0;
    for (; which_group >= a->places[index].group_count; index = (index + 1) % a->place_count)
        which_group -= a->places[index].group_count;
    carry(p, index, which_group);
    const group_def *group = &a->places[index].groups[which_group];
    if (instance_call(p->seat->where, group, &p->party->progress)) battle_begin(p->party, p->seat, p->member, group);
}

static void arrange(player *p, int kind, const uint8_t *given) {
    const adventure *a = p->party->adventure;
    if (kind == CARRY) carry(p, given[0], given[1]);
    if (kind == FIGHT) fight(p, given[0]);
    if (kind == SHOP) counter_open(p->party, p, &a->counters[given[0] % a->counter_count]);
    if (kind == KEEP) progress_copy(&p->party->slots.all[given[0] % SAVE_SLOTS], party_progress_to_save(p->party));
    if (kind != ENDOW) return;
    endow(&p->party->progress, a, min_int(given[0] * given[0] * 16, STAT_MAX));
    party_refresh_seats(p->party);
    seating_update(p->party);
}

static void play(world *w, caller *c, peer *known, int kind, const uint8_t *given) {
    player *p = &known->player;
    if (kind == WALK) walk(w, c, known, given[0]);
    if (kind == ADMIT) admit(w, c, known, given[0] % 2);
    if (kind == ANSWER)
        say(c, &(message){MESSAGE_ANSWER, .answer = {p->party->dialogs, given[0] % DIALOG_MAX_CHOICES}});
    if (kind == COMMAND) command(c, &known->sent.newest, given);
    if (kind == REQUEST) say(c, &(message){MESSAGE_REQUEST, .request = {given[0], given[1]}});
    if (kind == TASK) task(c, p, given);
    if (kind >= CARRY && party_can_act(p->party, p)) arrange(p, kind, given);
}

static void take(world *w, step s) {
    caller *c = &w->callers[s.code / KINDS % CALLERS];
    int kind = s.code % KINDS;
    uint8_t given[NUMBERS] = {0};
    for (size_t i = 0; i < NUMBERS && i < s.content.size; i++) given[i] = s.content.data[i];
    if (!c->session) call(w, c);
    if (kind == SEND_MESSAGE && s.content.size > 0) session_send_message(c->session, s.content);
    if (kind == SEND_FRAME) exchange(w, c, s.content);
    if (kind == TROUBLE) cause_trouble(w, given);
    if (kind == JOIN_BY_CODE && first_party(w)) join_by_code(c, first_party(w));
    if (kind == IMPORT && first_party(w)) import(c, first_party(w), given);
    peer *known = peer_of(w, c);
    if (known && known->player.party) play(w, c, known, kind, given);
    if (kind == HANG_UP) hang_up(c, given[0] % 2);
    wait_ticks(w, kind == WAIT ? 1 + given[0] % 16 : 1);
}

void fuzz_one(bytes input) {
    world w = {rig_create(&(rig_desc){.adventure = fixed_adventure(), .speed = SPEED}), unpacker_create()};
    step s;
    for (int count = 0; count < MAX_STEPS && step_take(&input, FRAME_MAX_BYTES, &s); count++) take(&w, s);
    cause_trouble(&w, (uint8_t[NUMBERS]){0});
    rig_stop_server(w.rig);
    rig_start_server(w.rig);
    campaign_summary saved;
    for (int cursor = 0; server_next_campaign(w.rig->server, &cursor, &saved);) REQUIRE(!saved.problem);
    for (caller *c = w.callers; c < w.callers + CALLERS; c++) hang_up(c, false);
    unpacker_destroy(w.unpacker);
    rig_destroy(w.rig);
}

#define ADD(seed, who, kind, ...) add(seed, (who)*KINDS + (kind), (const int[NUMBERS]){__VA_ARGS__})

static void add(buffer *seed, int code, const int *numbers) {
    uint8_t given[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) given[i] = (uint8_t)numbers[i];
    step_append(seed, code, (bytes){given, NUMBERS});
}

static void add_message(buffer *seed, int who, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    step_append(seed, who * KINDS + SEND_MESSAGE, message_encode(m, space));
}

static void add_first_callers_message(void *seed, const message *m) { add_message(seed, 0, m); }

static void add_party(buffer *seed, int callers, bool open) {
    for (int who = 0; who < callers; who++)
        add_message(seed, who, &(message){MESSAGE_JOIN, .join = {"Ada", "Crew", .found_open = open}});
}

// Visits one thing on one map, and plays whatever that starts.
static void seed_visit(buffer *seed, int variant) {
    add_party(seed, 1 + variant % CALLERS, true);
    ADD(seed, 0, CARRY, variant * 3, variant);
    add_message(seed, 0, &(message){MESSAGE_INTERACT});
    for (int round = 0; round < 5; round++) {
        ADD(seed, 0, ANSWER, variant % 3 == 1);
        ADD(seed, round % 2 * (variant % CALLERS), REQUEST, (5 * variant + round) % REQUEST_REMOVE, round % 3);
        ADD(seed, 0, WALK, BUTTON_UP | BUTTON_RUN);
    }
}

// The first caller proposes each combo in turn, and the second accepts, or declines.
static void seed_battle(buffer *seed, int variant) {
    add_party(seed, 1 + variant % 3, true);
    ADD(seed, 0, ENDOW, 2 + variant);
    ADD(seed, 0, FIGHT, 7 * variant);
    add_message(seed, 0, &(message){MESSAGE_POINT, .point = {0, RECORD_FIRST_EXTRA + 1, true}});
    for (int round = 0; round < 4; round++) {
        ADD(seed, 0, WAIT, 6);
        ADD(seed, 0, COMMAND, VERB_COMBO, variant / 3 + round, 0);
        if (variant % 3 > 0) ADD(seed, 1, COMMAND, round == 1 ? VERB_DECLINE : VERB_ACCEPT, 0, 0);
        ADD(seed, 0, COMMAND, (variant + round) % VERB_COMBO, variant + round, round % 2);
    }
}

// Beginners run from a group, or stand until they fall; then they propose to go back to a save.
static void seed_defeat(buffer *seed, int variant) {
    add_party(seed, 2, true);
    ADD(seed, 0, KEEP, 1);
    ADD(seed, 0, FIGHT, 11 + 9 * variant);
    for (int round = 0; round < 8; round++) {
        ADD(seed, 0, WAIT, 7);
        for (int who = 0; who < 2; who++) ADD(seed, who, COMMAND, variant % 2 ? VERB_FLEE : VERB_ATTACK);
    }
    for (int round = 0; round < 2; round++) {
        for (int who = 0; who < 2; who++) ADD(seed, who, ANSWER, round);
        ADD(seed, 0, REQUEST, REQUEST_LOAD, 1);
    }
}

static void seed_menus(buffer *seed, int variant) {
    add_party(seed, 1 + variant % 2, true);
    ADD(seed, 0, ENDOW, 25 * variant);
    for (int kind = 0; kind < TASKS; kind++) {
        if (kind == TASK_BUY) ADD(seed, 0, SHOP, variant);
        bool is_about_a_list = kind != TASK_UNEQUIP && kind != TASK_SHAPE;
        ADD(seed, 0, TASK, kind, variant % 3, is_about_a_list ? 7 * variant + kind : variant % 4, 1, 1, variant);
    }
}

// Every task and verb, with one index far out of range.
static void seed_strays(buffer *seed, int variant) {
    int stray[3] = {0};
    stray[variant] = UINT8_MAX;
    add_party(seed, 1, true);
    ADD(seed, 0, ENDOW, 10);
    for (int kind = 0; kind < TASKS; kind++) {
        if (kind == TASK_BUY) ADD(seed, 0, SHOP, 0);
        ADD(seed, 0, TASK, kind, stray[0], stray[1], stray[2], 1, HONEST_BELOW);
    }
    ADD(seed, 0, FIGHT, 0);
    ADD(seed, 0, WAIT, 8);
    for (int action = VERBS; action >= 0; action--) ADD(seed, 0, COMMAND, action, stray[1], stray[2]);
}

// A knock, a join by code and an import; a removal; and once the party is empty, an export and its deletion.
static void seed_lobby(buffer *seed, int variant) {
    add_party(seed, 2, false);
    ADD(seed, 0, ADMIT, variant % 2);
    ADD(seed, 2, JOIN_BY_CODE, 0);
    add_message(seed, 3, &(message){MESSAGE_JOIN, .join = {"Dee"}});
    ADD(seed, 3, IMPORT, 0, 1, variant == 1);
    ADD(seed, 3, WAIT, 3);
    ADD(seed, 0, TROUBLE, 10 * (variant == 2), 10, 0, 30 * (variant == 2), variant == 3 ? 2 : 0);
    ADD(seed, 0, REQUEST, REQUEST_REMOVE, 1);
    for (int who = 0; who < 3; who++) ADD(seed, who, HANG_UP, variant != 2);
    visit_client_samples(add_first_callers_message, seed);
}

void fuzz_seeds(seed_sink *sink) {
    const struct {
        void (*write)(buffer *seed, int variant);
        int variants;
    } scenes[] = {{seed_visit, 16}, {seed_battle, 12}, {seed_defeat, 4},
                  {seed_menus, 11}, {seed_strays, 3},  {seed_lobby, 4}};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        for (int variant = 0; variant < scenes[i].variants; variant++) {
            buffer seed = {0};
            scenes[i].write(&seed, variant);
            fuzz_seed(sink, buffer_bytes(&seed));
            buffer_free(&seed);
        }
    }
}
