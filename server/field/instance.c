// instance.c: NPCs on their routes, and monsters roaming.
#include "server/field/instance.h"

#include "server/field/actor.h"
#include "shared/base/memory.h"

enum { ROAM_UNITS = PIXELS(14), ROAM_UNITS_PER_STEP = 8, PAUSE_STEPS = SECONDS(1) };

static extra *add_extra(instance *in, name_id sprite, name_id label, int32_t flags, stance s, int32_t clock) {
    extra *e = &in->extras[in->extra_count];
    e->actor = actor_make(RECORD_FIRST_EXTRA + in->extra_count++, sprite, label, flags);
    e->home = s.at;
    actor_put(&e->actor, s, ACTION_STAND, clock);
    return e;
}

static void add_group(instance *in, const adventure *a, const group_def *group, int32_t clock) {
    static const point spread[GROUP_MAX_MONSTERS] = {
        {0, 0}, {PIXELS(56), PIXELS(20)}, {-PIXELS(58), PIXELS(14)}, {PIXELS(10), -PIXELS(40)}};
    for (int i = 0; i < group->count; i++) {
        const monster_def *def = &a->monsters[group->monsters[i]];
        point wanted = {group->post.x + spread[i].x, group->post.y + spread[i].y};
        stance s = {motion_reach(&in->place->map->ground, group->post, wanted), sideways_towards(wanted, group->post)};
        extra *e = add_extra(in, def->sprite, def->label, ACTOR_IS_FOE, s, clock);
        e->monster = def;
        e->group = group;
    }
}

instance *instance_create(const adventure *a, const place *where, int32_t clock) {
    int count = where->npc_count;
    for (int i = 0; i < where->group_count; i++) count += where->groups[i].count;
    instance *in = memory_alloc(1, sizeof *in);
    *in = (instance){.place = where, .extras = memory_alloc(count, sizeof(extra))};
    for (int i = 0; i < where->npc_count; i++) {
        const npc_def *npc = &where->npcs[i];
        int32_t flags = (npc->sprite && !npc->route ? ACTOR_IS_SOLID : 0) | (npc->script != NONE ? ACTOR_CAN_TALK : 0);
        add_extra(in, npc->sprite, npc->label, flags, npc->stance, clock)->npc = npc;
    }
    for (int i = 0; i < where->group_count; i++) add_group(in, a, &where->groups[i], clock);
    return in;
}

void instance_leave(instance *in) {
    if (!in || --in->occupants > 0) return;
    free(in->extras);
    free(in);
}

void extra_stop(extra *e, int32_t clock) {
    actor_act(&e->actor, ACTION_STAND, clock);
    e->wake_at = clock + PAUSE_STEPS;
}

// The corner that an NPC heads for after reaching this many, or NONE at the end of its route.
static int next_corner(const npc_def *npc, int reached) {
    int last = npc->route_length - 1;
    if (npc->route_mode == ROUTE_LOOP) return reached % npc->route_length;
    if (npc->route_mode == ROUTE_SHUTTLE) return last - abs(last - reached % (2 * last));
    return reached <= last ? reached : NONE;
}

static void move_npc(extra *e, int32_t clock) {
    const npc_def *npc = e->npc;
    bool arrived = e->actor.field[ACTOR_WALK_STEPS] > 0;
    e->waypoint += arrived;
    int corner = npc->route ? next_corner(npc, e->waypoint) : NONE;
    if (corner != NONE && !(arrived && npc->rest_steps > 0)) {
        e->wake_at = actor_walk(&e->actor, npc->route[corner], npc->units_per_step, ACTION_WALK, clock);
        return;
    }
    stance still = npc->route ? actor_stance(&e->actor, clock) : npc->stance;
    actor_put(&e->actor, still, ACTION_STAND, clock);
    e->wake_at = corner == NONE ? INT32_MAX : clock + npc->rest_steps;
}

static void move_monster(const instance *in, extra *e, int32_t clock, dice *d) {
    if (e->actor.field[ACTOR_WALK_STEPS] > 0 || e->wake_at == 0) {
        actor_act(&e->actor, ACTION_STAND, clock);
        e->wake_at = clock + dice_between(d, SECONDS(1), SECONDS(4));
        return;
    }
    point from = actor_position(&e->actor, clock);
    point wanted = e->home;
    wanted.x += dice_between(d, -ROAM_UNITS, ROAM_UNITS);
    wanted.y += dice_between(d, -ROAM_UNITS, ROAM_UNITS);
    point to = motion_reach(&in->place->map->ground, e->home, wanted);
    e->wake_at = actor_walk(&e->actor, to, ROAM_UNITS_PER_STEP, ACTION_WALK, clock);
    actor_face(&e->actor, sideways_towards(from, to));
}

void instance_tick(instance *in, int32_t clock, dice *d) {
    for (extra *e = in->extras; e < in->extras + in->extra_count; e++) {
        if (clock < e->wake_at || e->listeners || actor_is(&e->actor, ACTOR_IS_FIGHTING) || e->gone) continue;
        if (e->npc)
            move_npc(e, clock);
        else
            move_monster(in, e, clock, d);
    }
}

solids instance_solids(const instance *in, point near) {
    solids found = {0};
    for (int i = 0; i < in->place->npc_count; i++)
        if (actor_is(&in->extras[i].actor, ACTOR_IS_SOLID)) solids_offer(&found, in->extras[i].home, near);
    return found;
}
