// instance.c: who is on a map, NPCs on their routes, and monsters roaming.
#include "server/field/instance.h"

#include "server/field/actor.h"
#include "shared/base/memory.h"

enum { ROAM_UNITS = PIXELS(14), ROAM_UNITS_PER_STEP = 8, PAUSE_STEPS = SECONDS(1) };

static extra *add_extra(instance *in, name_id sprite, name_id label, int32_t flags, stance s, int32_t clock) {
    extra *e = &in->extras[in->extra_count];
    e->actor = actor_make(RECORD_FIRST_EXTRA + in->extra_count++, sprite, label, flags);
    e->home = s.at;
    e->object = NONE;
    e->at_rest = ACTION_STAND;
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

static void add_resident(instance *in, const resident *r, int32_t clock) {
    bool is_solid = r->kind == RESIDENT_NPC && r->sprite && !r->route;
    bool answers = r->kind != RESIDENT_NPC || r->script != NONE;
    extra *e = add_extra(in, r->sprite, r->label, (is_solid ? ACTOR_IS_SOLID : 0) | (answers ? ACTOR_CAN_TALK : 0),
                         r->stance, clock);
    e->resident = r;
    e->object = r->object;
    e->at_rest = r->action;
    e->actor.field[ACTOR_RATE] = r->rate;
}

static bool could_be_brought(const adventure *a, const object_def *o, const place *where) {
    return o->portable && o->home != where - a->places && !where->is_public;
}

instance *instance_create(const adventure *a, const place *where, const progress *p, int32_t clock) {
    int count = where->resident_count;
    for (int i = 0; i < where->group_count; i++) count += where->groups[i].count;
    for (int i = 0; i < a->object_count; i++) count += could_be_brought(a, &a->objects[i], where);
    instance *in = memory_alloc(1, sizeof *in);
    *in = (instance){.place = where, .just_entered = true, .extras = memory_alloc(count, sizeof(extra))};
    for (int i = 0; i < where->resident_count; i++) add_resident(in, &where->residents[i], clock);
    for (int i = 0; i < where->group_count; i++) add_group(in, a, &where->groups[i], clock);
    for (int i = 0; i < a->object_count; i++)
        if (could_be_brought(a, &a->objects[i], where))
            add_extra(in, a->objects[i].sprite, a->objects[i].label, ACTOR_CAN_TALK, (stance){0}, clock)->object = i;
    instance_recall_monsters(in, p);
    instance_sync(in, a, p, clock);
    return in;
}

static void sync_object(const instance *in, extra *e, const object_def *def, const object_state *now, int32_t clock) {
    bool is_dropped_here = now->place == OBJECT_DROPPED && strcmp(now->map, in->place->id) == 0;
    bool moves = e->resident && e->resident->route;
    e->gone = !is_dropped_here && !(now->place == OBJECT_AT_HOME && e->resident);
    e->at_rest = e->resident ? e->resident->action : ACTION_STAND;
    if (now->mode != OBJECT_PLAIN) e->at_rest = ACTION_FIRST_MODE + (name_id)now->mode - OBJECT_CLOSED;
    actor_set_flags(&e->actor, ACTOR_IS_SOLID, def->solid && !moves && now->mode != def->passable);
    if (moves)
        e->actor.field[ACTOR_ACTION] = e->at_rest;
    else if (!e->gone)
        actor_put(&e->actor, is_dropped_here ? (stance){now->at} : e->resident->stance, e->at_rest, clock);
}

void instance_sync(instance *in, const adventure *a, const progress *p, int32_t clock) {
    for (extra *e = in->extras; e < in->extras + in->extra_count; e++) {
        if (e->object != NONE)
            sync_object(in, e, &a->objects[e->object], progress_object(p, a->objects[e->object].id), clock);
        else if (e->resident && !e->holds)
            e->gone = e->resident->hidden || !progress_meets(p, &e->resident->presence);
    }
}

void instance_leave(instance *in) {
    if (!in || --in->occupants > 0) return;
    free(in->extras);
    free(in);
}

void extra_stop(extra *e, int32_t clock) {
    actor_put(&e->actor, actor_stance(&e->actor, clock), e->at_rest, clock);
    e->wake_at = clock + PAUSE_STEPS;
}

// The corner that an NPC heads for after reaching this many, or NONE at the end of its route.
static int next_corner(const resident *npc, int reached) {
    int last = npc->route_length - 1;
    if (npc->route_mode == ROUTE_LOOP) return reached % npc->route_length;
    if (npc->route_mode == ROUTE_SHUTTLE) return last - abs(last - reached % (2 * last));
    return reached <= last ? reached : NONE;
}

static void move_resident(extra *e, int32_t clock) {
    const resident *npc = e->resident;
    bool arrived = e->actor.field[ACTOR_WALK_STEPS] > 0;
    e->waypoint += arrived;
    int corner = npc->route ? next_corner(npc, e->waypoint) : NONE;
    if (corner != NONE && !(arrived && npc->rest_steps > 0)) {
        e->wake_at = actor_walk(&e->actor, npc->route[corner], npc->units_per_step,
                                e->object == NONE ? ACTION_WALK : e->at_rest, clock);
        return;
    }
    stance still = actor_stance(&e->actor, clock);
    if (!npc->route) still.facing = npc->stance.facing;
    actor_put(&e->actor, still, e->at_rest, clock);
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
        if (clock < e->wake_at || e->holds || actor_is(&e->actor, ACTOR_IS_FIGHTING) || e->gone) continue;
        if (e->resident)
            move_resident(e, clock);
        else if (e->monster)
            move_monster(in, e, clock, d);
    }
}

solids instance_solids(const instance *in, point near, int32_t clock) {
    solids found = {0};
    for (const extra *e = in->extras; e < in->extras + in->place->resident_count; e++)
        if (!e->gone && actor_is(&e->actor, ACTOR_IS_SOLID))
            solids_offer(&found, actor_position(&e->actor, clock), near);
    return found;
}

point instance_reach(const instance *in, point from, point to, int32_t clock) {
    int32_t parts = point_distance(from, to) / PIXELS(2) + 1;
    point reached = from;
    for (int32_t part = 1; part <= parts; part++) {
        point next = point_between(from, to, part, parts);
        solids near = instance_solids(in, reached, clock);
        if (!motion_allows(&in->place->map->ground, &near, reached, next)) break;
        reached = next;
    }
    return reached;
}

void instance_recall_monsters(instance *in, const progress *p) {
    for (extra *e = in->extras; e < in->extras + in->extra_count; e++)
        if (e->monster) e->gone = !progress_meets(p, &e->group->presence);
}

bool instance_has_monsters(const instance *in, const group_def *group) {
    for (int i = 0; i < in->extra_count; i++)
        if (in->extras[i].group == group && !in->extras[i].gone) return true;
    return false;
}
