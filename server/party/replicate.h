// replicate.h: what one player may see of their party's game.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/party/party.h"

void replicate(party *p, const player *who, snapshot *out); // Replaces the clock and the records of `out`.
