// lone_tile.h: one tile away from any map, for a palette or a preview.
#pragma once

#include "client/render/pictures.h"
#include "shared/map/placement.h"

// At its own size, flipped, without its shadow. Nothing if its picture cannot be loaded.
void lone_tile_draw(pictures *from, const tile_ref *t, SDL_Point top_left);
