// roaming.h: NPCs, objects and wandering monsters, moving by themselves.
#pragma once

#include "server/field/instance.h"

void roaming_tick(instance *in, int32_t clock, dice *d);
void monster_walk(extra *e, point to, int32_t units_per_step,
                  int32_t clock); // It faces left or right, and wakes there.
