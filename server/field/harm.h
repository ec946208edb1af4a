// harm.h: a hero hurt outside battle, by a trap or a monster's spell. It never takes the last HP.
#pragma once

#include "server/campaign/hero.h"
#include "server/party/party.h"

void harm_hero(party *p, seat *s, blow b, int status); // The status may be NONE, and may be resisted.
