// thousands_test.c: 10,000 seeded battles with random commands, joins, drops and revivals. Every one must end, and at
// every tick the bag, the purse and each hero's MP must have changed by exactly what the battle can account for.
#include "tests/sim/rig/ring.h"

#include "protocol/link/session_create.h"
#include "server/party/ballot.h"
#include "server/party/commons.h"
#include "server/party/replicate.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { BATTLES = 10000, PLAYERS = 5, MAX_TICKS = 20 * 60 * 30, MAX_ITEMS = 32 };

#define GROUP(id, name, kinds, properties) POINT(id, "monsters", name, 320, 220, PROPERTY("kinds", kinds) properties)
#define ALL_SORTS                                                                                                      \
    RING(GROUP(2, "a", "imp, rat", PROPERTY("wave", "b")) GROUP(3, "b", "rat, witch", PROPERTY("hidden", "true"))      \
             GROUP(4, "c", "imp, imp, imp", PROPERTY("hunts", "true")) GROUP(5, "d", "king", "")                       \
                 GROUP(6, "e", "rat, rat, imp, witch", PROPERTY("move_on", "f")) GROUP(7, "f", "imp", ""))

// What is there, counting what is reserved for a command or held by a thief.
typedef struct {
    int32_t items[MAX_ITEMS], gold, mp[PARTY_SEATS];
} ledger;

typedef struct {
    int victories, defeats, flights, combos, revivals, last_tonic_races;
    int felled_ready, felled_browsing, felled_proposing;
} coverage;

typedef struct {
    const adventure *adventure;
    dice dice;
    roll roll;
    commons commons;
    party *party;
    player players[PLAYERS];
    snapshot shown;
    coverage *seen;
} game;

static bool one_in(game *g, int odds) { return dice_below(&g->dice, odds) == 0; }

// Nothing reads what these players are sent.
static void arrive(game *g, int index) {
    player *who = &g->players[index];
    *who = (player){
        .session = session_create(&(session_desc){.id = 1}, 0), .key = {{(uint8_t)(index + 1)}}, .name = "Someone"};
    roll_add(&g->roll, &who->key);
    seating_arrive(g->party, who);
}

static void depart(game *g, int index, bool on_purpose) {
    seating_leave(g->party, &g->players[index], on_purpose);
    session_destroy(g->players[index].session);
}

static void come_and_go(game *g) {
    int index = dice_below(&g->dice, PLAYERS);
    if (!g->players[index].party)
        arrive(g, index);
    else if (g->party->present_count > 1)
        depart(g, index, one_in(g, 2));
}

static ledger take_stock(const game *g) {
    const party *p = g->party;
    const battle *b = p->battle;
    ledger now = {.gold = p->progress.gold};
    for (const tally *stack = p->progress.bag.all; stack < p->progress.bag.all + p->progress.bag.count; stack++)
        now.items[adventure_item(g->adventure, stack->id)] = stack->count;
    for (int i = 0; b && i < b->hero_count; i++) {
        const fighter *f = &b->fighters[i];
        now.mp[i] = f->vitals->mp;
        if (f->order.verb == VERB_ITEM && b->acting != f) now.items[adventure_item(g->adventure, f->order.move->id)]++;
    }
    return now;
}

static void give_any_command(game *g, player *who, fighter *f) {
    static const verb verbs[] = {VERB_ATTACK, VERB_ATTACK, VERB_ATTACK,  VERB_TECH,  VERB_TECH,
                                 VERB_TECH,   VERB_ITEM,   VERB_ITEM,    VERB_COMBO, VERB_COMBO,
                                 VERB_ACCEPT, VERB_ACCEPT, VERB_DECLINE, VERBS};
    battle *b = g->party->battle;
    command_message command = {(int32_t)(f - b->fighters), f->turn, verbs[dice_below(&g->dice, COUNT_OF(verbs))]};
    if (one_in(g, 40)) command.verb = one_in(g, 3) ? VERB_FLEE : VERB_GUARD;
    command.what = dice_below(&g->dice, command.verb == VERB_TECH ? 14 : command.verb == VERB_ITEM ? 8 : PARTY_SEATS);
    command.target = b->fighters[dice_below(&g->dice, b->fighter_count)].actor->id;
    if (one_in(g, 4))
        party_take_message(g->party, who,
                           &(message){.type = MESSAGE_POINT, .point = {command.seat, command.target, one_in(g, 2)}});
    else
        battle_command(g->party, who, &command);
}

static void race_for_the_last_tonic(game *g) {
    party *p = g->party;
    int granted = 0;
    int asked = 0;
    FOR_EACH_HERO (f, p->battle) {
        if (f->state != TURN_READY || !f->seat->holder || !orders_commander(p, f) || p->battle->phase >= PHASE_LULL)
            continue;
        granted += battle_command(p, f->seat->holder,
                                  &(command_message){(int32_t)(f - p->battle->fighters), f->turn, VERB_ITEM,
                                                     adventure_item(g->adventure, "tonic"), f->actor->id});
        asked++;
    }
    assert_int_equal(granted, asked > 0);
    g->seen->last_tonic_races += asked > 1;
}

// Whatever players ask, nothing is spent by the asking.
static void play_about(game *g) {
    party *p = g->party;
    if (one_in(g, 150)) come_and_go(g);
    if (one_in(g, 20) && tally_get(&p->progress.bag, "tonic") == 1) race_for_the_last_tonic(g);
    FOR_EACH_HERO (f, p->battle) {
        player *who = one_in(g, 10) ? &g->players[dice_below(&g->dice, PLAYERS)] : orders_commander(p, f);
        if (who && who->party && f->state == TURN_READY && one_in(g, 6)) give_any_command(g, who, f);
    }
    for (int i = 0; i < PLAYERS && p->ballot; i++) { // A defeated party goes home.
        if (!g->players[i].party) continue;
        g->players[i].idle_turns = 0;
        ballot_vote(p, &g->players[i], (answer_message){p->dialogs, p->battle->phase == PHASE_DEFEAT});
    }
}

static void expect_action(const game *g, ledger *books) {
    const battle *b = g->party->battle;
    for (int i = 0; i < b->hero_count; i++) {
        const fighter *f = &b->fighters[i];
        if (!fighter_performs(b, f) || !f->order.move) continue;
        books->mp[i] -= f->order.mp;
        if (f->order.verb == VERB_ITEM) books->items[adventure_item(g->adventure, f->order.move->id)]--;
    }
    g->seen->combos += b->acting->order.verb == VERB_COMBO;
}

static void expect_impact(const game *g, int32_t stolen_before, ledger *books) {
    const battle *b = g->party->battle;
    const fighter *by = b->acting;
    const move *m = by->order.move;
    for (int i = 0; i < b->hero_count; i++) {
        if (!(b->targets >> i & 1)) continue;
        if (m->kind == MOVE_SAP) books->mp[i] = max_int(0, books->mp[i] - m->points);
        if (m->kind == MOVE_REFRESH) books->mp[i] = min_int(books->mp[i] + m->points, b->fighters[i].full.mp);
    }
    if (by->monster) books->gold -= by->monster->stolen_gold - stolen_before;
}

static void expect_victory(const game *g, ledger *books) {
    const battle *b = g->party->battle;
    books->gold += b->won.gold;
    for (int i = 0; i < b->won.loot_count; i++) books->items[b->won.loot[i]]++;
    g->seen->victories++;
}

static void note_falls(const game *g, const battle *before) {
    for (int i = 0; i < before->hero_count; i++) {
        const fighter *was = &before->fighters[i];
        const fighter *is = &g->party->battle->fighters[i];
        g->seen->revivals += was->state == TURN_FALLEN && is->state != TURN_FALLEN;
        if (was->state == TURN_FALLEN && is->state != TURN_FALLEN)
            assert_true(is->state == TURN_FILLING && !is->order.move);
        if (was->state != TURN_READY || is->state != TURN_FALLEN) continue;
        g->seen->felled_ready++;
        g->seen->felled_browsing += was->browser != 0;
        g->seen->felled_proposing += was->proposal.combo != NULL;
    }
}

static int robbed_in(const instance *in) {
    int count = 0;
    for (int i = 0; i < in->extra_count; i++) count += in->extras[i].robbed;
    return count;
}

static void assert_sound(const battle *b) {
    for (const fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++) {
        assert_true(f->vitals->hp >= 0 && f->vitals->mp >= 0 &&
                    (f->vitals->hp <= f->full.hp || b->phase == PHASE_VICTORY));
        assert_true((f->state == TURN_FALLEN) == !fighter_stands(f) || b->phase == PHASE_VICTORY || f == b->acting);
        for (int i = 0; i < b->hero_count; i++)
            assert_true(!((f->proposal.asked | f->proposal.agreed) >> i & 1) || b->fighters[i].state == TURN_READY);
    }
}

static void tick_and_account(game *g, const ledger *at_start) {
    party *p = g->party;
    ledger books = take_stock(g);
    play_about(g);
    const battle before = *p->battle;
    int robbed = robbed_in(before.where);
    int32_t stolen = before.acting && before.acting->monster ? before.acting->monster->stolen_gold : 0;
    party_tick(p, 1);
    const battle *b = p->battle;
    ledger now = take_stock(g);
    if (!b) {
        g->seen->flights += before.fled;
        g->seen->defeats += before.phase == PHASE_DEFEAT;
        if (before.phase == PHASE_DEFEAT) books = *at_start;
        assert_memory_equal(&now, &books, offsetof(ledger, mp));
        return;
    }
    if (b->acting && !before.acting) expect_action(g, &books);
    if (b->phase == PHASE_RECOVERY && before.phase == PHASE_WIND_UP) expect_impact(g, stolen, &books);
    if (b->acting && robbed_in(b->where) > robbed) books.items[b->acting->order.target->monster->monster->pocket]++;
    bool has_won = b->phase == PHASE_VICTORY && before.phase != PHASE_VICTORY;
    if (has_won) expect_victory(g, &books);
    assert_memory_equal(&now, &books, has_won ? offsetof(ledger, mp) : sizeof now); // A new level brings MP.
    note_falls(g, &before);
    assert_sound(b);
}

static void assert_fit_for_the_wire(game *g) {
    replicate(g->party, party_leader(g->party)->holder, &g->shown);
    for (const record *r = g->shown.records; r < g->shown.records + g->shown.count; r++) {
        for (int i = 0; i < RECORD_FIELDS; i++) {
            field_range allowed = record_field_range(r->id, i);
            assert_true(r->field[i] >= allowed.low && r->field[i] <= allowed.high);
        }
    }
}

static void play_one_battle(const adventure *a, int seed, coverage *seen) {
    game g = {a, {seed}, .roll.battle_speed = 5 + seed % 4, .seen = seen};
    g.roll.auto_followers = one_in(&g, 4);
    progress start = progress_begin(a, &g.dice);
    const char *const supplies[] = {"tonic", "tonic", "salts", "salts", "dew", "hemlock", "antidote"};
    for (int i = 0; i < COUNT_OF(supplies); i++) progress_add_items(&start, supplies[i], !one_in(&g, 4));
    party *p = g.party = party_create(&(party_desc){a, &g.roll, &g.commons, start, .seed = dice_bits(&g.dice)});
    for (int i = 0; i <= seed % PLAYERS; i++) arrive(&g, i);
    const place *yard = p->seats[0].where->place;
    const group_def *group = &yard->groups[dice_below(&g.dice, yard->group_count)];
    instance_call(p->seats[0].where, group, &p->progress);
    battle_begin(p, p->seats, 0, group);
    ledger at_start = take_stock(&g);
    for (int ticks = 0; p->battle; ticks++) {
        if (ticks == MAX_TICKS) fail_msg("battle %d does not end", seed);
        tick_and_account(&g, &at_start);
        if (ticks % 64 == 0) assert_fit_for_the_wire(&g);
    }
    for (int i = 0; i < p->seat_count; i++) assert_true(seat_hero(p, &p->seats[i])->vitals.hp > 0);
    for (int i = 0; i < PLAYERS; i++)
        if (g.players[i].party) depart(&g, i, true);
    party_destroy(p);
    roll_free(&g.roll);
    snapshot_free(&g.shown);
}

static void ten_thousand_random_battles_all_end_with_items_gold_and_mp_accounted_for(void **state) {
    const adventure *a = ring_rig(state, (yard_desc){.yard = ALL_SORTS})->desc.adventure;
    assert_true(a->item_count <= MAX_ITEMS);
    coverage seen = {0};
    for (int seed = 0; seed < BATTLES; seed++) play_one_battle(a, seed, &seen);
    print_message("%d victories, %d defeats, %d flights; %d combos, %d revivals, %d races for the last tonic\n"
                  "felled with a full gauge %d times: %d in a submenu, %d while proposing a combo\n",
                  seen.victories, seen.defeats, seen.flights, seen.combos, seen.revivals, seen.last_tonic_races,
                  seen.felled_ready, seen.felled_browsing, seen.felled_proposing);
    assert_int_equal(seen.victories + seen.defeats + seen.flights, BATTLES);
    const int cases[] = {seen.victories, seen.defeats,          seen.flights,         seen.combos,
                         seen.revivals,  seen.last_tonic_races, seen.felled_browsing, seen.felled_proposing};
    for (int i = 0; i < COUNT_OF(cases); i++) assert_true(cases[i] >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(ten_thousand_random_battles_all_end_with_items_gold_and_mp_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
