// heroes.h: heroes on the field: walking, following, exits, and what they run into.
#pragma once

#include "server/party/party.h"

// Puts a hero at the nearest free spot, on any map, and voids its holder's input.
void heroes_place(party *p, seat *s, const place *where, stance at);
void heroes_return(party *p, seat *s); // To where the progress has it.
void heroes_line_up(party *p);         // Starts the followers' trail afresh, behind the leader.
void heroes_assemble(party *p);        // The same, and puts them on it at once.

// For a hero whose holder can walk.
void heroes_step(party *p, seat *s, int buttons);
void heroes_interact(party *p, seat *s);

void heroes_tick(party *p, int speed); // Outside battle.
