// finds.h: caches to open and traps to spot, where skills are put to use.
#pragma once

#include "server/field/instance.h"
#include "server/party/party.h"

void finds_open_cache(party *p, const seat *s, extra *cache);
void finds_note_step(party *p, seat *s); // Spots or springs the traps that it has come near.
