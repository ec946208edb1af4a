// actor.h: moving and posing anything that stands on a map. An actor is the very record that clients are sent.
#pragma once

#include "server/adventure/adventure.h"

record actor_make(int32_t id, name_id sprite, name_id label, int32_t flags);
stance actor_stance(const record *a, int32_t clock);

void actor_put(record *a, stance s, name_id action, int32_t clock); // An action that goes on is not restarted.
void actor_act(record *a, name_id action, int32_t clock);           // Stops where it is, and starts this one afresh.
void actor_face(record *a, facing way);
void actor_set_flags(record *a, int32_t flags, bool on);
static inline bool actor_is(const record *a, int32_t flag) { return a->field[ACTOR_FLAGS] & flag; }

// Sets off in a straight line, facing that way, and returns the step of arrival, which is always on a tick.
int32_t actor_walk(record *a, point to, int32_t units_per_step, name_id action, int32_t clock);

// The left or right that looks at `to`, for sprites that have no other facings.
facing sideways_towards(point from, point to);
