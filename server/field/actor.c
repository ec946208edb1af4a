// actor.c: the fields of an actor's record, kept consistent.
#include "server/field/actor.h"

#include "shared/base/number.h"

record actor_make(int32_t id, name_id sprite, name_id label, int32_t flags) {
    return (record){
        id, {[ACTOR_ACTION] = ACTION_STAND, [ACTOR_FLAGS] = flags, [ACTOR_SPRITE] = sprite, [ACTOR_LABEL] = label}};
}

stance actor_stance(const record *a, int32_t clock) {
    return (stance){actor_position(a, clock), a->field[ACTOR_FACING]};
}

void actor_put(record *a, stance s, name_id action, int32_t clock) {
    int32_t *f = a->field;
    if (f[ACTOR_ACTION] != action) f[ACTOR_SINCE] = clock;
    f[ACTOR_ACTION] = action;
    f[ACTOR_X] = s.at.x;
    f[ACTOR_Y] = s.at.y;
    f[ACTOR_FACING] = s.facing;
    f[ACTOR_WALK_X] = f[ACTOR_WALK_Y] = f[ACTOR_WALK_STEPS] = 0;
}

void actor_act(record *a, name_id action, int32_t clock) {
    actor_put(a, actor_stance(a, clock), action, clock);
    a->field[ACTOR_SINCE] = clock;
}

void actor_face(record *a, facing way) { a->field[ACTOR_FACING] = way; }

void actor_set_flags(record *a, int32_t flags, bool on) {
    a->field[ACTOR_FLAGS] = (a->field[ACTOR_FLAGS] & ~flags) | (on ? flags : 0);
}

int32_t actor_walk(record *a, point to, int32_t units_per_step, name_id action, int32_t clock) {
    point from = actor_position(a, clock);
    int32_t distance = point_distance(from, to);
    actor_act(a, action, clock);
    if (distance > 0) actor_face(a, facing_towards(from, to));
    a->field[ACTOR_WALK_X] = to.x - from.x;
    a->field[ACTOR_WALK_Y] = to.y - from.y;
    a->field[ACTOR_WALK_STEPS] = max_int(1, distance / (units_per_step * STEPS_PER_TICK)) * STEPS_PER_TICK;
    return clock + a->field[ACTOR_WALK_STEPS];
}

facing sideways_towards(point from, point to) { return to.x < from.x ? FACING_LEFT : FACING_RIGHT; }
