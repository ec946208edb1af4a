// hero.h: what follows from one hero's saved state. The adventure must know the hero.
#pragma once

#include "server/campaign/progress.h"

const hero_def *hero_definition(const hero_state *h, const adventure *a);
bool hero_is_recruited(const hero_state *h, const adventure *a, const progress *p); // Also false if it is unknown.
void text_add_hero(text *t, const hero_state *h, const adventure *a); // Its name, translated unless a player chose it.

int hero_gear(const hero_state *h, const adventure *a, gear_slot slot); // An item; NONE if it is empty, or inert.
profile hero_bare_profile(const hero_state *h, const adventure *a);
profile hero_profile(const hero_state *h, const adventure *a); // With its gear.
defences hero_defences(const hero_state *h, const adventure *a);
vitals hero_full_vitals(const hero_state *h, const adventure *a);
void hero_fit_vitals(hero_state *h, const adventure *a);     // Between 1 HP and its maximum.
int32_t hero_techs(const hero_state *h, const adventure *a); // One bit for the slot of each that it knows.

int32_t hero_statuses(const hero_state *h, const adventure *a); // A bit for each.
void hero_keep_statuses(hero_state *h, const adventure *a,
                        int32_t statuses); // Those of them that linger, and no other.
