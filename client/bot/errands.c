// errands.c: choosing a landmark, and getting there.
#include "client/bot/errands.h"

#include <stdlib.h>
#include <string.h>

#include "shared/motion/motion.h"

enum {
    TIRED_PERCENT = 45,
    WAIT_FOR_PARTY_MS = 30000,
    ERRAND_MS = 60000,
    TALKING_RANGE = REACH_UNITS - PIXELS(4),
    PEOPLE_A_VISIT = 3,
    LOITERING_CELLS = 8, // How near it goes.
};

static bool is_tired(const view *v) {
    int32_t hp = 0;
    int32_t full = 0;
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++) {
        hp += s->hp;
        full += s->hp_max;
    }
    return hp * 100 < full * TIRED_PERCENT;
}

static bool party_is_out_of(const view *v, const char *map_id) {
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++)
        if (s->taken && strcmp(s->map_id, map_id) == 0) return false;
    return true;
}

static void arrive(errands *e, const view *v, uint64_t game_ms) {
    errands fresh = {
        .atlas = e->atlas, .manner = e->manner, .stays = e->stays, .hurries = e->hurries, .arrived_ms = game_ms};
    TEXT_COPY(fresh.came_from, e->map_id);
    TEXT_COPY(fresh.map_id, v->map_id);
    *e = fresh;
    e->chart = atlas_chart(e->atlas, v->map);
}

static uint64_t bit_of(const errands *e, const landmark *l) {
    return (uint64_t)1 << (size_t)(l - e->chart->landmarks) % 64;
}

static bool has_way_to_practice(const chart *c) {
    for (int i = 0; i < c->landmark_count; i++)
        if (c->landmarks[i].leads_to_practice) return true;
    return false;
}

// Among those not visited: the nearest or, given dice, any. While an exit leads to practice, no other is taken.
static const landmark *pick(const errands *e, landmark_kind kind, point from, dice *d) {
    const landmark *best = NULL;
    int least = UNREACHABLE;
    bool keeps_to_practice = kind == LANDMARK_EXIT && has_way_to_practice(e->chart);
    for (int i = 0; i < e->chart->landmark_count; i++) {
        const landmark *l = &e->chart->landmarks[i];
        int cost = chart_distance(e->chart, l, from);
        if (l->kind != kind || e->visited & bit_of(e, l) || cost == UNREACHABLE) continue;
        if (keeps_to_practice && !l->leads_to_practice) continue;
        if (d) cost = dice_below(d, UNREACHABLE);
        if (cost >= least) continue;
        least = cost;
        best = l;
    }
    return best;
}

static bool has_monsters(const chart *c) {
    for (int i = 0; i < c->landmark_count; i++)
        if (c->landmarks[i].kind == LANDMARK_MONSTERS) return true;
    return false;
}

static const landmark *choose_goal(errands *e, const view *v, point at, uint64_t game_ms, dice *d) {
    const landmark *goal = NULL;
    bool waits = e->stays || (!e->party_came_out && game_ms < e->arrived_ms + WAIT_FOR_PARTY_MS);
    bool is_sociable = e->manner == MANNER_SOCIABLE && !e->hurries;
    if (e->manner == MANNER_LOITERING && e->chart->landmark_count > 0)
        return &e->chart->landmarks[dice_below(d, e->chart->landmark_count)];
    if (has_monsters(e->chart)) {
        if (!is_tired(v) && !(is_sociable && e->visited)) goal = pick(e, LANDMARK_MONSTERS, at, NULL);
    } else if (is_tired(v) || waits || (is_sociable && e->errands_done < PEOPLE_A_VISIT)) {
        goal = pick(e, LANDMARK_NPC, at, d);
    }
    if (!goal && (has_monsters(e->chart) || !waits)) goal = pick(e, LANDMARK_EXIT, at, d);
    if (!goal) e->visited = 0;
    return goal;
}

static field_move finish_errand(errands *e, bool interact) {
    e->visited |= bit_of(e, e->goal);
    e->goal = NULL;
    e->errands_done++;
    return (field_move){.interact = interact};
}

static field_move pursue_goal(errands *e, const view *v, point at, uint64_t game_ms, dice *d) {
    const landmark *goal = e->goal;
    bool is_near_enough = e->manner == MANNER_LOITERING && chart_distance(e->chart, goal, at) <= LOITERING_CELLS;
    if (game_ms >= e->give_up_ms || is_near_enough) return finish_errand(e, false);
    if (goal->kind == LANDMARK_NPC && point_is_within(at, goal->at, TALKING_RANGE)) return finish_errand(e, true);
    point heading = chart_heading(e->chart, goal, at);
    if (goal->kind == LANDMARK_MONSTERS) {
        bool near = point_is_within(at, goal->at, NEAR_POST);
        const actor_view *foe = walker_foe_near(v, goal->at);
        if (is_tired(v) || (near && !foe)) return finish_errand(e, false);
        if (near) heading = foe->at;
    }
    if (wriggle_is_due(&e->wriggle, at, game_ms, d)) return (field_move){e->wriggle.buttons};
    bool strolls = e->manner != MANNER_EAGER && !e->hurries && !has_monsters(e->chart);
    return (field_move){buttons_towards(at, heading) | (strolls ? 0 : BUTTON_RUN)};
}

field_move errands_next(errands *e, const view *v, uint64_t game_ms, dice *d) {
    const actor_view *hero = view_actor(v, RECORD_FIRST_ACTOR + v->my_seat);
    if (!hero) return (field_move){0};
    if (!e->chart || e->chart->map != v->map) arrive(e, v, game_ms);
    e->party_came_out |= !e->came_from[0] || party_is_out_of(v, e->came_from);
    if (!e->goal) {
        e->goal = choose_goal(e, v, hero->at, game_ms, d);
        e->give_up_ms = game_ms + ERRAND_MS;
        e->wriggle.moved_ms = game_ms;
    }
    return e->goal ? pursue_goal(e, v, hero->at, game_ms, d) : (field_move){0};
}
