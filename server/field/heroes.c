// heroes.c: where heroes stand.
#include "server/field/heroes.h"

#include "server/field/actor.h"
#include "server/field/instance.h"
#include "server/field/travel.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    CATCH_UP_UNITS_PER_TICK = 2 * RUN_UNITS_PER_STEP * STEPS_PER_TICK,
    LOST_UNITS = PIXELS(SCREEN_WIDTH / 2), // A follower this far from its place appears there.
};

static instance *enter(party *p, const place *where) {
    instance *in = NULL;
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        if (s->where && s->where->place == where) in = s->where;
        if (s->kept && s->kept->place == where) in = s->kept;
    }
    if (!in) {
        in = instance_create(p->adventure, where, &p->progress, p->clock);
        p->story_moved = true; // Its actions may be due.
    }
    in->occupants++;
    return in;
}

void heroes_place(party *p, seat *s, const place *where, stance at) {
    instance *left = s->where;
    s->where = enter(p, where);
    if (s->where != left) s->music = NONE;
    instance_leave(left);
    motion_nearest_fit(&where->map->ground, &at.at);
    actor_put(&s->actor, at, ACTION_STAND, p->clock);
    s->actor.field[ACTOR_SPRITE] = where->is_world ? s->def->small_sprite : s->def->sprite;
    s->in_exit = travel_is_in_exit(p, s);
    s->is_leaving = false;
    s->held_until = s->awaits_holder_until = 0;
    if (s->holder) player_void_input(s->holder);
}

// A hero who was stopped on the way through an exit can simply walk on, here and on returning.
void heroes_settle(party *p, seat *s) {
    bool was_in_exit = s->in_exit && !s->is_leaving;
    heroes_place(p, s, s->where->place, actor_stance(&s->actor, p->clock));
    s->in_exit &= was_in_exit;
}

void heroes_return(party *p, seat *s) {
    const hero_state *hero = seat_hero(p, s);
    heroes_place(p, s, &p->adventure->places[adventure_place(p->adventure, hero->map)], hero->stance);
    s->in_exit = false;
}

void heroes_restore(party *p, const progress *to) {
    progress_copy(&p->progress, to);
    seating_recheck(p);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        s->music = NONE;
        heroes_return(p, s);
        if (!p->battle) instance_reset(s->where, p->adventure, to); // A battle's retry sees to its own.
        instance_sync(s->where, p->adventure, to, p->clock);
    }
    party_send_bag(p);
    p->story_moved = true;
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

static bool follows(const party *p, const seat *s) { return !s->holder && p->clock >= s->awaits_holder_until; }

void heroes_follow(party *p, int speed) {
    const seat *leader = party_leader(p);
    int rank = 0;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (follows(p, s) && !s->is_leaving)
            follow(p, s, leader, trail_behind(&p->trail, ++rank), CATCH_UP_UNITS_PER_TICK * speed);
}

void heroes_line_up_behind(party *p, const seat *first) {
    stance head = actor_stance(&first->actor, p->clock);
    point tail = instance_reach(first->where, head.at, point_ahead(head, -TRAIL_UNITS), p->clock);
    trail_reset(&p->trail, head, point_distance(head.at, tail));
}

void heroes_line_up(party *p) { heroes_line_up_behind(p, party_leader(p)); }

static void place_behind_leader(party *p, bool friends_too) {
    const seat *leader = party_leader(p);
    heroes_line_up(p);
    int rank = 0;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (friends_too ? s != leader : follows(p, s))
            heroes_place(p, s, leader->where->place, trail_behind(&p->trail, ++rank).stance);
}

void heroes_assemble(party *p) { place_behind_leader(p, false); }
void heroes_spread_out(party *p) { place_behind_leader(p, true); }
