// tactics.h: what a bot has a hero do in battle, from what the battle panel and its menus show.
#pragma once

#include "client/bot/lore.h"

typedef struct {
    lore lore;
    bool goes_all_out; // The fight is a hard one, so MP are not saved for the next.
    bool attacks_only; // For measuring what that is worth.
} wits;                // All zero will do.

typedef struct {
    verb verb;
    int32_t what, target;
    bool can_wait; // A partner is nearly ready, for a combo that would be better.
} tactic;

tactic tactics_choose(const client_state *state, const view *v, int seat, const wits *m);
