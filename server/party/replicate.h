// replicate.h: what one player may see of their party's game.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/party/party.h"

// From the hero, whom the camera leaves off centre at a map's edge: a whole screen, and room for a sprite.
enum { SIGHT_ACROSS = PIXELS(SCREEN_WIDTH + 64), SIGHT_DOWN = PIXELS(SCREEN_HEIGHT + 96) };

void replicate(party *p, const player *who, snapshot *out); // Replaces the clock and the records of `out`.
