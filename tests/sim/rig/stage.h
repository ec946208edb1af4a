// stage.h: the steps and checks that simulated games are written in.
#pragma once

#include <stdlib.h>

#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "tests/sim/rig/rig.h"
#include "tests/support/check.h"

#define PARTY "Dial Crew"

// Runs the game until the condition holds; fails after so many seconds of made-up time.
#define AWAIT(r, seconds, condition)                                                                                   \
    for (uint64_t deadline_ms = (r)->now_ms + (seconds) * (uint64_t)1000; !(condition); rig_run((r), 5))               \
        if ((r)->now_ms > deadline_ms) fail_msg("still not true after %d s: %s", (seconds), #condition)

static inline const client_state *state_of(const rig_player *p) { return client_state_of(p->client); }
static inline bool is_playing(const rig_player *p) { return state_of(p)->phase == CLIENT_PLAYING; }

static inline view view_of(const rig_player *p) {
    view v = {0};
    assert_true(client_view(p->client, p->rig->now_ms, &v));
    return v;
}

static inline actor_view actor_seen(const rig_player *by, int32_t id) {
    view v = view_of(by);
    const actor_view *a = view_actor(&v, id);
    return a ? *a : (actor_view){.sprite = "", .action = "", .label = "", .guest = ""};
}

static inline actor_view hero_of(const rig_player *p) { return actor_seen(p, RECORD_FIRST_ACTOR + view_of(p).my_seat); }
static inline bool is_on(const rig_player *p, const char *map_id) { return strcmp(view_of(p).map_id, map_id) == 0; }
static inline bool same_point(point a, point b) { return a.x == b.x && a.y == b.y; }

static inline rig_player *join(rig *r, const char *name, const char *party_name) {
    rig_player *p = rig_connect(r, rig_client(r, name, party_name));
    AWAIT(r, 20, is_playing(p));
    return p;
}

static inline void leave(rig_player *p) {
    client_leave(p->client);
    p->frozen = true;
}

static inline void hold(rig_player *p, int buttons, int ms) {
    p->buttons = buttons;
    rig_run(p->rig, ms);
    p->buttons = 0;
}

// How many times the player was shown a notice whose message id holds these words.
static inline int notices(const rig_player *p, const char *words) {
    int count = 0;
    for (int i = 0; i < p->event_count; i++)
        count += p->events[i].type == MESSAGE_NOTICE && strstr(p->events[i].notice.words.id, words);
    return count;
}

static inline int events_of(const rig_player *p, message_type type) {
    int count = 0;
    for (int i = 0; i < p->event_count; i++) count += p->events[i].type == type;
    return count;
}

static inline seat *seat_on_server(const rig_player *p) {
    return &rig_party(p->rig, state_of(p)->joined.party)->seats[view_of(p).my_seat];
}

static inline const place *place_named(const rig *r, const char *id) {
    return &r->desc.adventure->places[adventure_place(r->desc.adventure, id)];
}

static inline const exit_def *way_between(const rig *r, const char *from, const char *to) {
    const place *here = place_named(r, from);
    for (int i = 0; i < here->exit_count; i++)
        if (&r->desc.adventure->places[here->exits[i].to.place] == place_named(r, to)) return &here->exits[i];
    abort();
}

static inline const resident *resident_named(const rig *r, const char *map_id, const char *id) {
    const place *where = place_named(r, map_id);
    int index = FIND(where->residents, where->resident_count, id);
    assert_int_not_equal(index, NONE);
    return &where->residents[index];
}

static inline int32_t actor_of(const rig *r, const char *map_id, const char *id) {
    return RECORD_FIRST_EXTRA + (int32_t)(resident_named(r, map_id, id) - place_named(r, map_id)->residents);
}

static inline int32_t flag(const rig *r, const char *id) { return tally_get(&rig_party(r, PARTY)->progress.flags, id); }
static inline void set_flag(const rig *r, const char *id) { progress_set_flag(&rig_party(r, PARTY)->progress, id, 1); }

// Saves a test the walk.
static inline void carry(rig_player *p, const char *map_id, point to) {
    party *on_server = rig_party(p->rig, state_of(p)->joined.party);
    heroes_place(on_server, seat_on_server(p), place_named(p->rig, map_id), (stance){to, FACING_UP});
    heroes_line_up(on_server);
    to = actor_position(&seat_on_server(p)->actor, 0);
    AWAIT(p->rig, 5, is_on(p, map_id) && same_point(hero_of(p).at, to));
}

static inline void start_talk(rig_player *p, const char *npc) {
    point at = resident_named(p->rig, "village", npc)->stance.at;
    carry(p, "village", (point){at.x, at.y + PIXELS(20)});
    client_interact(p->client);
}

static inline void talk_to(rig_player *p, const char *npc) {
    start_talk(p, npc);
    AWAIT(p->rig, 5, state_of(p)->dialog.serial);
}

static inline void answer(rig_player *p, int choice) {
    int32_t serial = state_of(p)->dialog.serial;
    client_answer(p->client, choice);
    AWAIT(p->rig, 5, state_of(p)->dialog.serial != serial);
}

// Fails unless the open dialog offers it.
static inline void choose(rig_player *p, const char *label) {
    AWAIT(p->rig, 5, state_of(p)->dialog.serial && !state_of(p)->dialog_answered);
    int index = 0;
    while (index < state_of(p)->dialog.choice_count && strcmp(state_of(p)->dialog.choices[index], label) != 0) index++;
    if (index == state_of(p)->dialog.choice_count)
        fail_msg("'%s' does not offer '%s'", state_of(p)->dialog.words.id, label);
    answer(p, index);
}

static inline int cues(const rig_player *p, cue_kind kind, const char *name) {
    int count = 0;
    for (int i = 0; i < p->event_count; i++)
        count += p->events[i].type == MESSAGE_CUE && p->events[i].cue.kind == kind &&
                 strcmp(p->events[i].cue.name, name) == 0;
    return count;
}

// For a moment, every player who is still there takes the first answer to whatever is asked.
static inline void all_confirm(rig *r) {
    for (rig_player *p = r->players; p < r->players + r->player_count; p++)
        if (!p->frozen) client_answer(p->client, 0);
    rig_run(r, 50);
}

static inline void finish_talk(rig_player *p) {
    while (state_of(p)->dialog.serial) answer(p, 0);
    AWAIT(p->rig, 5, !view_of(p).locked);
}

// Into the first group of the forest: two toadstools.
static inline void start_battle(rig_player *p) {
    point post = place_named(p->rig, "forest")->groups[0].post;
    carry(p, "forest", (point){post.x, post.y + PIXELS(80)});
    p->buttons = BUTTON_UP;
    AWAIT(p->rig, 10, view_of(p).mode == MODE_BATTLE);
    p->buttons = 0;
}

static inline int32_t first_foe(const rig_player *p) {
    view v = view_of(p);
    for (int i = 0; i < v.actor_count; i++)
        if (view_can_aim(&v.actors[i], AIM_FOE)) return v.actors[i].id;
    return 0;
}

static inline int32_t in_bag(const rig *r, const char *item) {
    return tally_get(&rig_party(r, PARTY)->progress.bag, item);
}

static inline int with_rig(void **state) {
    *state = rig_create(&(rig_desc){.seed = 1, .weather = {.delay_ms = 20}});
    return 0;
}

static inline int without_rig(void **state) {
    if (*state) rig_destroy(*state);
    return 0;
}

#define ON_A_RIG(test) cmocka_unit_test_setup_teardown(test, with_rig, without_rig)
#define WITH_ITS_OWN_RIG(test) cmocka_unit_test_teardown(test, without_rig)
