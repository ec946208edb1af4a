// upkeep.h: what a careful player does in the menu between fights. Each looks after their own hero, and the leader
// after the others and the bag. Food is never eaten: someone in the story may want it.
#pragma once

#include "client/core/roster.h"

bool upkeep_next(const client_state *state, const view *v, task_message *out); // False when all is well.
bool upkeep_needs_rest(const view *v);
bool upkeep_can_heal(const client_state *state, int hero); // Now, or once it has learnt more.

static inline bool is_below(int32_t amount, int32_t full, int percent) { return amount * 100 < full * percent; }

int32_t upkeep_gear_gain(const client_state *state, int hero, int item); // Over what it wears; 0 if there is none.
