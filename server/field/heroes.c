// heroes.c: where heroes go on the field, and what happens there.
#include "server/field/heroes.h"

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/instance.h"
#include "server/field/talk.h"
#include "shared/base/number.h"

enum {
    FADE_OUT_STEPS = 24,
    FADE_IN_STEPS = 12,
    CONTACT_UNITS = PIXELS(30),
    ELBOW_ROOM_UNITS = PIXELS(28),
    CATCH_UP_UNITS_PER_TICK = 2 * RUN_UNITS_PER_STEP * STEPS_PER_TICK,
    LOST_UNITS = PIXELS(SCREEN_WIDTH / 2), // A follower this far from its place appears there.
};

static instance *enter(party *p, const place *where) {
    instance *in = NULL;
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (s->where && s->where->place == where) in = s->where;
    if (!in) in = instance_create(p->adventure, where, p->clock);
    in->occupants++;
    return in;
}

void heroes_place(party *p, seat *s, const place *where, stance at) {
    instance *left = s->where;
    s->where = enter(p, where);
    instance_leave(left);
    motion_nearest_fit(&where->map->ground, &at.at);
    actor_put(&s->actor, at, ACTION_STAND, p->clock);
    s->leaving_by = NULL;
    s->held_until = 0;
    if (s->holder) player_void_input(s->holder);
}

void heroes_return(party *p, seat *s) {
    const hero_state *hero = seat_hero(p, s);
    heroes_place(p, s, &p->adventure->places[adventure_place(p->adventure, hero->map)], hero->stance);
}

// Followers are on the trail, unless they have just been let go or it has just begun; then they hurry to it.
static void follow(party *p, seat *s, const seat *leader, footprint goal, int32_t units) {
    if (s->caught_up_with == p->trail.changes) return; // It does not close up on a friend who took the one ahead.
    point from = actor_position(&s->actor, p->clock);
    int32_t distance = point_distance(from, goal.stance.at);
    if (s->where != leader->where || distance > max_int(LOST_UNITS, units)) {
        heroes_place(p, s, leader->where->place, goal.stance);
        return;
    }
    if (distance <= units) s->caught_up_with = p->trail.changes;
    if (distance == 0) return;
    if (distance > units)
        goal = (footprint){{point_between(from, goal.stance.at, units, distance), facing_towards(from, goal.stance.at)},
                           true};
    actor_put(&s->actor, goal.stance, goal.running ? ACTION_RUN : ACTION_WALK, p->clock);
    s->moved_at = p->clock;
}

static void move_followers(party *p, int32_t units) {
    const seat *leader = party_leader(p);
    int rank = 0;
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (!s->holder) follow(p, s, leader, trail_behind(&p->trail, ++rank), units);
}

void heroes_line_up(party *p) {
    const seat *leader = party_leader(p);
    trail_reset(&p->trail, &leader->where->place->map->ground, actor_stance(&leader->actor, p->clock));
}

void heroes_assemble(party *p) {
    heroes_line_up(p);
    const place *where = party_leader(p)->where->place;
    int rank = 0;
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (!s->holder) heroes_place(p, s, where, trail_behind(&p->trail, ++rank).stance);
}

// Only stepping into an exit counts, so that a hero who was put down in one can walk out.
static void check_exits(party *p, seat *s, point from, point to) {
    const place *here = s->where->place;
    for (int i = 0; i < here->exit_count && !s->leaving_by; i++) {
        const exit_def *way = &here->exits[i];
        if (!box_contains(way->bounds, to) || box_contains(way->bounds, from)) continue;
        s->leaving_by = way;
        s->held_until = p->clock + FADE_OUT_STEPS;
        player_void_input(s->holder);
    }
}

static void check_monsters(party *p, seat *s, point at) {
    if (p->clock < p->calm_until) return;
    for (int i = s->where->place->npc_count; i < s->where->extra_count; i++) {
        const extra *e = &s->where->extras[i];
        if (e->gone || !point_is_within(at, actor_position(&e->actor, p->clock), CONTACT_UNITS)) continue;
        battle_begin(p, s, e->group);
        return;
    }
}

void heroes_step(party *p, seat *s, int buttons) {
    if (!buttons_move(buttons)) return;
    stance from = actor_stance(&s->actor, p->clock);
    solids near = instance_solids(s->where, from.at);
    footprint step = {motion_step(&s->where->place->map->ground, &near, from, buttons), buttons & BUTTON_RUN};
    actor_put(&s->actor, step.stance, step.running ? ACTION_RUN : ACTION_WALK, p->clock);
    s->moved_at = p->clock;
    if (step.stance.at.x == from.at.x && step.stance.at.y == from.at.y) return;
    if (s == party_leader(p)) trail_add(&p->trail, step);
    check_exits(p, s, from.at, step.stance.at);
    if (!s->leaving_by) check_monsters(p, s, step.stance.at);
}

void heroes_interact(party *p, seat *s) {
    stance hero = actor_stance(&s->actor, p->clock);
    point ahead = point_ahead(hero, REACH_UNITS / 2);
    extra *nearest = NULL;
    int32_t least = INT32_MAX;
    for (extra *e = s->where->extras; e < s->where->extras + s->where->extra_count; e++) {
        point at = actor_position(&e->actor, p->clock);
        if (e->gone || (e->npc && e->npc->script == NONE) || !point_is_within(hero.at, at, REACH_UNITS)) continue;
        if (point_distance(ahead, at) >= least) continue;
        least = point_distance(ahead, at);
        nearest = e;
    }
    if (nearest && nearest->npc)
        talk_begin(p, s->holder, nearest);
    else if (nearest)
        battle_begin(p, s, nearest->group);
}

static bool is_crowded(const party *p, const seat *newcomer, const place *where, point at) {
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (s != newcomer && s->holder && s->where->place == where &&
            point_is_within(at, actor_position(&s->actor, p->clock), ELBOW_ROOM_UNITS / 2))
            return true;
    return false;
}

static void go_through(party *p, seat *s, const exit_def *way) {
    const place *where = &p->adventure->places[way->place];
    stance arrival = way->arrival;
    for (int tries = 1; tries < PARTY_SEATS && is_crowded(p, s, where, arrival.at); tries++)
        arrival.at = motion_reach(&where->map->ground, arrival.at, point_ahead(arrival, ELBOW_ROOM_UNITS));
    heroes_place(p, s, where, arrival);
    s->held_until = p->clock + FADE_IN_STEPS;
    if (s == party_leader(p)) heroes_assemble(p);
    p->wants_save = true;
}

void heroes_tick(party *p, int speed) {
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++) {
        if (!s->held_until || p->clock < s->held_until) continue;
        s->held_until = 0;
        if (s->leaving_by) go_through(p, s, s->leaving_by);
    }
    move_followers(p, CATCH_UP_UNITS_PER_TICK * speed);
    // A late packet must not make a hero flicker, so standing takes more than one tick without a step.
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (p->clock - s->moved_at > 2 * STEPS_PER_TICK * speed)
            actor_put(&s->actor, actor_stance(&s->actor, p->clock), ACTION_STAND, p->clock);
}
