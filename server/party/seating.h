// seating.h: who is present, and who holds which hero.
#pragma once

#include "server/party/party.h"

void seating_begin(party *p); // Seats the first three heroes where the progress left them.
void seating_end(party *p);

void seating_arrive(party *p, player *who); // A member of the roll who is not present.
void seating_leave(party *p, player *who, bool on_purpose);

void seating_hand_over(party *p, player *from, player *watcher); // From a player who can act.

// Gives free heroes to watchers and, unless the party is held, adds or removes the fourth seat.
void seating_update(party *p);
