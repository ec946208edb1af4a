// heroes.h: putting heroes on maps, and the followers' line.
#pragma once

#include "server/party/party.h"

// Puts a hero at the nearest free spot, on any map, and voids its holder's input.
void heroes_place(party *p, seat *s, const place *where, stance at);
void heroes_settle(party *p, seat *s); // The same, where it stands.
void heroes_return(party *p, seat *s); // To where the progress has it.

void heroes_restore(party *p, const progress *to); // Replaces the party's progress, and returns every hero.

// Start the followers' trail afresh.
void heroes_line_up(party *p); // Behind the leader.
void heroes_line_up_behind(party *p, const seat *first);
void heroes_assemble(party *p);   // Behind the leader, and puts them on it at once.
void heroes_spread_out(party *p); // The same for friends' heroes too, when all have been put on one spot.

void heroes_follow(party *p, int speed); // Each tick, while the party is free to walk.
