// walking.h: heroes under their players' control, and what they run into.
#pragma once

#include "server/party/party.h"

// For a hero whose holder can walk.
void walking_step(party *p, seat *s, int buttons);
void walking_interact(party *p, seat *s);

void walking_tick(party *p, int speed); // While no battle, cutscene or vote holds the party.

name_id walking_music(const party *p, const seat *s);
