// roaming.h: NPCs, objects and wandering monsters, moving by themselves.
#pragma once

#include "server/field/instance.h"

void roaming_tick(instance *in, int32_t clock, dice *d);
