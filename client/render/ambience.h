// ambience.h: a map's cloud, fog or ash: one translucent image, tiled and drifting. Private to client/render.
#pragma once

#include "client/render/cutouts.h"
#include "shared/map/map.h"

typedef struct {
    const cutout *image; // NULL for a map with none.
    SDL_Point drift;     // Pixels a second.
} ambience;

bool ambience_prepare(ambience *a, pictures *from, const map *m, error *err); // An error names the map's line.
void ambience_draw(const ambience *a, pictures *from, SDL_Rect camera, uint64_t time_ms);
