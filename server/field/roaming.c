// roaming.c: routes, and milling about.
#include "server/field/roaming.h"

#include <stdlib.h>

#include "server/field/actor.h"
#include "server/field/path.h"
#include "shared/base/memory.h"

enum { ROAM_UNITS = PIXELS(14), ROAM_UNITS_PER_STEP = 8, HOMEWARD_UNITS_PER_STEP = 16 };

// The corner to head for after reaching this many, or NONE at the end of the route.
static int next_corner(const route *way, int reached) {
    int last = way->length - 1;
    if (!way->corners) return NONE;
    if (way->mode == ROUTE_LOOP) return reached % way->length;
    if (way->mode == ROUTE_SHUTTLE) return last - abs(last - reached % (2 * last));
    return reached <= last ? reached : NONE;
}

static void move_resident(extra *e, int32_t clock) {
    const route *way = &e->resident->route;
    bool arrived = e->actor.field[ACTOR_WALK_STEPS] > 0;
    e->waypoint += arrived;
    int corner = next_corner(way, e->waypoint);
    if (corner != NONE && !(arrived && way->rest_steps > 0)) {
        e->wake_at = actor_walk(&e->actor, way->corners[corner], way->units_per_step,
                                e->object == NONE ? ACTION_WALK : e->at_rest, clock);
        return;
    }
    stance still = actor_stance(&e->actor, clock);
    if (!way->corners) still.facing = e->resident->stance.facing;
    actor_put(&e->actor, still, e->at_rest, clock);
    e->wake_at = corner == NONE ? INT32_MAX : clock + way->rest_steps;
}

void monster_walk(extra *e, point to, int32_t units_per_step, int32_t clock) {
    point from = actor_position(&e->actor, clock);
    e->wake_at = actor_walk(&e->actor, to, units_per_step, ACTION_WALK, clock);
    actor_face(&e->actor, sideways_towards(from, to));
}

static void rest(extra *e, int32_t steps, int32_t clock) {
    actor_put(&e->actor, actor_stance(&e->actor, clock), ACTION_STAND, clock);
    e->wake_at = clock + steps;
}

// False if it can get no nearer. A hunt may have led it anywhere, so it finds its way.
static bool head_for(const instance *in, extra *e, point goal, int32_t units_per_step, int32_t clock) {
    point from = actor_position(&e->actor, clock);
    point to = path_next(&in->place->map->ground, from, goal);
    if (point_is_within(from, to, PIXELS(1))) return false;
    monster_walk(e, to, units_per_step, clock);
    return true;
}

static void follow_route(const instance *in, extra *e, int corner, int32_t clock) {
    const route *way = &e->group->route;
    if (head_for(in, e, instance_spot_near(in, way->corners[corner], e->offset), way->units_per_step, clock)) return;
    e->waypoint++;
    rest(e, way->rest_steps, clock);
}

static void mill_about(const instance *in, extra *e, int32_t clock, dice *d) {
    const route *way = &e->group->route;
    point home = instance_spot_near(in, way->corners ? way->corners[way->length - 1] : e->group->post, e->offset);
    bool has_strayed = !point_is_within(actor_position(&e->actor, clock), home, 2 * ROAM_UNITS);
    if (has_strayed && head_for(in, e, home, HOMEWARD_UNITS_PER_STEP, clock)) return;
    if (has_strayed || e->actor.field[ACTOR_WALK_STEPS] > 0 || e->wake_at == 0) {
        rest(e, dice_between(d, SECONDS(1), SECONDS(4)), clock);
        return;
    }
    point offset = {dice_between(d, -ROAM_UNITS, ROAM_UNITS), 0};
    offset.y = dice_between(d, -ROAM_UNITS, ROAM_UNITS);
    monster_walk(e, instance_spot_near(in, home, offset), ROAM_UNITS_PER_STEP, clock);
}

// One that hunts or flees is led by its group's mind, and here only comes to a stop.
static void move_monster(const instance *in, extra *e, int32_t clock, dice *d) {
    int corner = next_corner(&e->group->route, e->waypoint);
    if (e->hp_left || in->packs[e->group - in->place->groups].state != PACK_WANDERS)
        rest(e, SECONDS(1), clock);
    else if (corner != NONE)
        follow_route(in, e, corner, clock);
    else
        mill_about(in, e, clock, d);
}

void roaming_tick(instance *in, int32_t clock, dice *d) {
    for (extra *e = in->extras; e < END_OF(in->extras, in->extra_count); e++) {
        if (clock < e->wake_at || e->holds || actor_is(&e->actor, ACTOR_IS_FIGHTING) || e->gone) continue;
        if (e->resident)
            move_resident(e, clock);
        else if (e->monster)
            move_monster(in, e, clock, d);
    }
}
