// scribe.h: who writes a map's text objects, since client/render has no font.
#pragma once

#include <SDL.h>

#include "shared/map/map.h"

typedef struct {
    // `area` is in the renderer's pixels, and `ink` is 0xAARRGGBB.
    void (*write)(const void *context, const map_text *t, SDL_Rect area, uint32_t ink);
    const void *context;
} scribe; // All zero writes nothing.
