// roster.h: what follows from the heroes' sheets and the catalogue, for menus and bots to show or to weigh.
#pragma once

#include "client/core/client.h"
#include "shared/rules/rules.h"

int roster_in_order(const client_state *state, int heroes[MAX_HEROES]); // Those recruited, by rank; returns how many.

profile roster_profile(const client_state *state,
                       const sheet_message *sheet); // With its gear: change a copy to preview.
bool roster_can_wear(const client_state *state, int hero, int item);
bool roster_knows(const client_state *state, int tech);    // Whether its hero is recruited, and has learnt it.
int32_t roster_count(const client_state *state, int item); // In the bag.

// Whether the hero in this seat could propose the combo now: all its heroes are in seats, ready, part of no other
// proposal, and can pay. `seats` gets a bit for each of them whenever they are all seated and know their part, else 0.
bool roster_can_combine(const client_state *state, const view *v, int seat, int combo, int32_t *seats);
