// ring.h: a yard whose items, heroes, techs and monsters are those of tests/sim/ring, and steps for fighting in it.
#pragma once

#include "server/battle/fight.h"
#include "server/campaign/save.h"
#include "server/party/play.h"
#include "tests/sim/rig/yard.h"

// A group, 100 pixels north of the start.
#define FOES(kinds, properties) POINT(2, "monsters", "foes", 320, 220, PROPERTY("kinds", kinds) properties)
#define RING(objects) BARE_MAP("", objects)

static inline rig *ring_rig(void **state, yard_desc desc) {
    desc.data = WHENFOLK_SOURCE_DIR "/tests/sim/ring";
    desc.adventure =
        or_else(desc.adventure, "adventure 'ring' { title = 'Ring', start = 'yard', maps = 'shed', gold = 100 }");
    return yard_rig(state, desc);
}

static inline party *the_party(const rig *r) { return rig_party(r, PARTY); }
static inline fighter *fighter_at(const rig *r, int index) { return &the_party(r)->battle->fighters[index]; }
static inline fighter *foe_at(const rig *r, int index) {
    return fighter_at(r, the_party(r)->battle->hero_count + index);
}
static inline hero_state *hero_named(const rig *r, const char *id) {
    return FIND_ELEMENT(the_party(r)->progress.heroes, the_party(r)->progress.hero_count, id);
}

#define INDEX_IN(r, kind, count, id) FIND((r)->desc.adventure->kind, (r)->desc.adventure->count, (id))
static inline int tech_named(const rig *r, const char *id) { return INDEX_IN(r, techs, tech_count, id); }
static inline int combo_named(const rig *r, const char *id) { return INDEX_IN(r, combos, combo_count, id); }
static inline int item_named(const rig *r, const char *id) { return INDEX_IN(r, items, item_count, id); }
static inline int32_t status_named(const rig *r, const char *id) {
    return 1 << INDEX_IN(r, statuses, status_count, id);
}

static inline void give(const rig *r, const char *item, int count) {
    assert_true(progress_add_items(&the_party(r)->progress, item, count));
    party_send_bag(the_party(r));
}

// So that a test is not interrupted.
static inline void hold_monsters(const rig *r) {
    FOR_EACH_MONSTER (f, the_party(r)->battle) f->gauge_steps = SECONDS(3600);
}

static inline void fight_foes(rig_player *p) {
    party *on_server = the_party(p->rig);
    battle_begin(on_server, seat_on_server(p), state_of(p)->joined.member, &seat_on_server(p)->where->place->groups[0]);
    AWAIT(p->rig, 5, view_of(p).mode == MODE_BATTLE);
}

// Ada, and then as many friends, face the first group of this map, which does not fight back.
static inline rig *ring_fight(void **state, const char *tmx, int friends) {
    static const char *const names[] = {"Ada", "Ben", "Cy", "Dot"};
    rig *r = ring_rig(state, (yard_desc){.yard = tmx});
    for (int i = 0; i <= friends; i++) join(r, names[i], PARTY);
    fight_foes(&r->players[0]);
    hold_monsters(r);
    return r;
}

static inline void await_turn(rig_player *p, int index) { AWAIT(p->rig, 20, view_of(p).seats[index].awaits_me); }

// Gives the command when its turn comes, and waits until it has been carried out.
static inline void act(rig_player *p, int index, verb action, int32_t what, const fighter *target) {
    rig *r = p->rig;
    int32_t id = target ? target->actor->id : 0;
    await_turn(p, index);
    client_command(p->client, index, action, what, id);
    AWAIT(r, 5, the_party(r)->battle->acting == fighter_at(r, index));
    AWAIT(r, 10, !the_party(r)->battle || !the_party(r)->battle->acting);
    rig_run(r, 200);
}

static inline void fell_monsters(rig_player *p) {
    rig *r = p->rig;
    FOR_EACH_MONSTER (f, the_party(r)->battle) f->vitals->hp = f->vitals->hp > 0;
    act(p, 0, VERB_TECH, tech_named(r, "storm"), NULL);
}

static inline void return_to_field(rig *r) {
    for (int i = 0; view_of(&r->players[0]).mode != MODE_FIELD; i++) {
        assert_true(i < 200);
        all_confirm(r);
    }
    rig_run(r, 200);
}

static inline int cues_saying(const rig_player *p, cue_kind kind, const char *words) {
    int count = 0;
    for (const message *m = p->events; m < p->events + p->event_count; m++)
        count += m->type == MESSAGE_CUE && m->cue.kind == kind && strstr(m->cue.words.id, words);
    return count;
}

// Returns the outcome.
static inline outcome_message try_task(rig_player *p, task_message task) {
    int before = events_of(p, MESSAGE_OUTCOME);
    client_task(p->client, task);
    AWAIT(p->rig, 5, events_of(p, MESSAGE_OUTCOME) > before);
    int at = p->event_count - 1;
    while (p->events[at].type != MESSAGE_OUTCOME) at--;
    return p->events[at].outcome;
}

static inline void do_task(rig_player *p, task_message task) {
    outcome_message outcome = try_task(p, task);
    if (!outcome.done) fail_msg("task %d was refused: %s", task.kind, outcome.words.id);
}

// It must also leave the campaign exactly as it was.
static inline void assert_task_refused(rig_player *p, task_message task, const char *because) {
    party *on_server = the_party(p->rig);
    buffer before = {0};
    buffer after = {0};
    roll same = *on_server->roll;
    save_encode(on_server->adventure, &same, party_progress_to_save(on_server), NULL, &before);
    outcome_message outcome = try_task(p, task);
    save_encode(on_server->adventure, &same, party_progress_to_save(on_server), NULL, &after);
    bool is_same = before.size == after.size && memcmp(before.data, after.data, before.size) == 0;
    buffer_free(&before);
    buffer_free(&after);
    assert_false(outcome.done);
    assert_contains(outcome.words.id, because);
    assert_true(is_same);
}
