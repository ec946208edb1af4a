// travel.h: going from map to map. Within an area each player goes alone; the party leaves an area together.
#pragma once

#include "server/party/party.h"

enum { FADE_OUT_STEPS = 24 };

// Whether the hero stands in an open exit that is taken by stepping in.
bool travel_is_in_exit(const party *p, const seat *s);

// For a hero whose holder can walk.
bool travel_note_step(party *p, seat *s); // True if the step has taken an exit.
void travel_confirm(party *p, seat *s);   // Enters the place underfoot, if there is one.
void travel_to_friend(party *p, seat *s, const seat *to);

void travel_stay(party *p, const player *who); // Cancels the countdown, if there is one.
void travel_tick(party *p);
