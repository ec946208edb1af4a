// effects.h: what remedies and ailments do to someone, which is the same in battle and out of it.
#pragma once

#include "server/adventure/adventure.h"

// What a remedy offers: of the move's own accord, or by the power of each who casts it.
vitals remedy_offered(dice *d, const move *m, const profile *caster);
vitals remedy_take(vitals *now, vitals full, vitals offered); // Returns what was really gained.

// Whether it is kept off, by an immunity or a check of the resistance that applies.
bool status_is_resisted(dice *d, const adventure *a, int status, const profile *victim, const defences *wards);
