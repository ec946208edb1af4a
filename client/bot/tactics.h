// tactics.h: what a bot has a hero do in battle, from what the battle panel and its menus show.
#pragma once

#include "client/core/client.h"
#include "shared/base/dice.h"

typedef struct {
    verb verb;
    int32_t what, target;
} tactic;

tactic tactics_choose(const client_state *state, const view *v, int seat, dice *d);
