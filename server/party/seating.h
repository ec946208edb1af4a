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
void seating_tick(party *p); // The same, when time alone may have freed a seat.

void seating_note_order(party *p);  // Puts the seated heroes first in the progress, so that their order is saved.
void seating_recheck(party *p);     // After the progress has been put back to a checkpoint.
void seating_begin_again(party *p); // After it has been replaced by another game, with a line-up of its own.

// For players who can act, and heroes that have been recruited.
void seating_exchange(party *p, player *who, seat *wanted); // Its holder, if it has one, takes theirs.
void seating_swap(party *p, hero_state *a, hero_state *b);  // Their ranks. The pointers then mean other heroes.
int seating_rank(party *p, const hero_state *hero);

// A member who is not present. Later ones move up, so call it only while the party is not held: votes go by index.
void party_forget_member(party *p, int index);
