// instance.c: who is on a map, and in what state.
#include "server/field/instance.h"

#include "server/field/actor.h"
#include "shared/base/memory.h"

enum { PAUSE_STEPS = SECONDS(1), BREATHER_STEPS = SECONDS(2) };

static extra *add_extra(instance *in, name_id sprite, name_id label, int32_t flags, stance s, int32_t clock) {
    extra *e = &in->extras[in->extra_count];
    e->actor = actor_make(RECORD_FIRST_EXTRA + in->extra_count++, sprite, label, flags);

    e->object = NONE;
    e->at_rest = ACTION_STAND;
    actor_put(&e->actor, s, ACTION_STAND, clock);
    return e;
}

void extra_become(extra *e, const monster_def *def) {
    e->monster = def;
    e->actor.field[ACTOR_SPRITE] = def->conduct.sprite;
    e->actor.field[ACTOR_LABEL] = def->label;
    e->gone = e->beaten = e->robbed = false;
    e->hp_left = e->stolen_gold = 0;
}

static int actors_for(const group_def *group) { return group->has_phases ? GROUP_MAX_MONSTERS : group->count; }

point instance_spot_near(const instance *in, point centre, point offset) {
    return motion_reach(&in->place->map->ground, centre, (point){centre.x + offset.x, centre.y + offset.y});
}

static void add_group(instance *in, const group_def *group, int32_t clock) {
    static const point spread[GROUP_MAX_MONSTERS] = {
        {0, 0}, {PIXELS(56), PIXELS(20)}, {-PIXELS(58), PIXELS(14)}, {PIXELS(10), -PIXELS(40)}};
    for (int i = 0; i < actors_for(group); i++) {
        stance s = {instance_spot_near(in, group->post, spread[i]), sideways_towards(spread[i], (point){0})};
        extra *e = add_extra(in, NAME_NONE, NAME_NONE, ACTOR_IS_FOE, s, clock);
        e->group = group;
        e->offset = spread[i];
    }
}

static void add_resident(instance *in, const resident *r, int32_t clock) {
    bool answers = r->kind == RESIDENT_NPC ? r->script != NONE : r->kind != RESIDENT_TRAP;
    extra *e = add_extra(in, r->sprite, r->label, (r->solid ? ACTOR_IS_SOLID : 0) | (answers ? ACTOR_CAN_TALK : 0),
                         r->stance, clock);
    in->has_traps |= r->kind == RESIDENT_TRAP;
    in->has_save_points |= r->kind == RESIDENT_SAVE_POINT;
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
    for (int i = 0; i < where->group_count; i++) count += actors_for(&where->groups[i]);
    for (int i = 0; i < a->object_count; i++) count += could_be_brought(a, &a->objects[i], where);
    instance *in = memory_alloc(1, sizeof *in);
    *in = (instance){.place = where,
                     .just_entered = true,
                     .extras = memory_alloc(count, sizeof(extra)),
                     .packs = memory_alloc(where->group_count, sizeof(pack))};
    for (int i = 0; i < where->resident_count; i++) add_resident(in, &where->residents[i], clock);
    for (int i = 0; i < where->group_count; i++) add_group(in, &where->groups[i], clock);
    for (int i = 0; i < a->object_count; i++)
        if (could_be_brought(a, &a->objects[i], where))
            add_extra(in, a->objects[i].sprite, a->objects[i].label, ACTOR_CAN_TALK, (stance){0}, clock)->object = i;
    instance_reset(in, a, p);
    instance_sync(in, a, p, clock);
    return in;
}

static name_id action_of_mode(object_mode mode) { return ACTION_FIRST_MODE + (name_id)mode - OBJECT_CLOSED; }

static void sync_object(const instance *in, extra *e, const object_def *def, const object_state *now, int32_t clock) {
    bool is_dropped_here = now->place == OBJECT_DROPPED && strcmp(now->map, in->place->id) == 0;
    bool moves = e->resident && e->resident->route.corners;
    e->gone = !is_dropped_here && !(now->place == OBJECT_AT_HOME && e->resident);
    e->at_rest = e->resident ? e->resident->action : ACTION_STAND;
    if (now->mode != OBJECT_PLAIN) e->at_rest = action_of_mode(now->mode);
    actor_set_flags(&e->actor, ACTOR_IS_SOLID, def->solid && !moves && now->mode != def->passable);
    if (moves)
        e->actor.field[ACTOR_ACTION] = e->at_rest;
    else if (!e->gone)
        actor_put(&e->actor, is_dropped_here ? (stance){now->at} : e->resident->stance, e->at_rest, clock);
}

static void sync_find(const instance *in, extra *e, const progress *p, int32_t clock) {
    char flag[SCOPED_ID_BYTES];
    scoped_id(flag, in->place->id, e->resident->id);
    if (!e->resident->renews) e->spent = tally_get(&p->flags, flag);
    e->at_rest = action_of_mode(e->spent ? OBJECT_OPEN : OBJECT_CLOSED);
    actor_put(&e->actor, e->resident->stance, e->at_rest, clock);
    actor_set_flags(&e->actor, ACTOR_CAN_TALK, e->resident->kind == RESIDENT_CACHE && !e->spent);
}

void instance_sync(instance *in, const adventure *a, const progress *p, int32_t clock) {
    for (extra *e = in->extras; e < END_OF(in->extras, in->extra_count); e++) {
        if (e->object != NONE)
            sync_object(in, e, &a->objects[e->object], progress_object(p, a->objects[e->object].id), clock);
        else if (e->resident && !e->holds)
            e->gone = e->resident->hidden || !progress_meets(p, &e->resident->presence);
        if (e->resident && (e->resident->kind == RESIDENT_CACHE || e->resident->kind == RESIDENT_TRAP))
            sync_find(in, e, p, clock);
    }
}

void instance_leave(instance *in) {
    if (!in || --in->occupants > 0) return;
    free(in->extras);
    free(in->packs);
    free(in);
}

void extra_stop(extra *e, int32_t clock) {
    actor_put(&e->actor, actor_stance(&e->actor, clock), e->at_rest, clock);
    e->wake_at = clock + PAUSE_STEPS;
}

solids instance_solids(const instance *in, point near, int32_t clock) {
    solids found = {0};
    for (const extra *e = in->extras; e < END_OF(in->extras, in->place->resident_count); e++)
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

void instance_reset(instance *in, const adventure *a, const progress *p) {
    int rank = 0;
    for (extra *e = in->extras; e < END_OF(in->extras, in->extra_count); e++) {
        e->tried = false;
        if (e->resident && e->resident->renews) e->spent = false;
        if (!e->group) continue;
        rank = e > in->extras && e[-1].group == e->group ? rank + 1 : 0;
        if (rank < e->group->count) extra_become(e, &a->monsters[e->group->monsters[rank]]);
        e->beaten = rank >= e->group->count;
        e->gone = e->beaten || e->group->hidden || !progress_meets(p, &e->group->presence);
    }
}

bool instance_call(instance *in, const group_def *group, const progress *p) {
    bool is_there = false;
    for (extra *e = in->extras; e < END_OF(in->extras, in->extra_count); e++) {
        if (e->group != group) continue;
        if (group->hidden && !e->beaten && progress_meets(p, &group->presence)) e->gone = false;
        is_there |= !e->gone;
    }
    return is_there;
}

point instance_group_position(const instance *in, const group_def *group, int32_t clock) {
    for (const extra *e = in->extras; e < END_OF(in->extras, in->extra_count); e++)
        if (e->group == group && !e->gone) return actor_position(&e->actor, clock);
    return group->post;
}

void instance_calm_packs(instance *in, int32_t clock) {
    for (int i = 0; i < in->place->group_count; i++)
        in->packs[i] = (pack){PACK_WANDERS, .calm_until = clock + BREATHER_STEPS};
}
