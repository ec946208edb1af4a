// inking.h: turns a part of a text object into pixels, with smooth edges at any size and angle. Private to
// client/render.
#pragma once

#include "client/render/typeface.h"
#include "shared/map/map.h"

typedef struct {
    SDL_Rect area;    // Around the ink; empty if there is none.
    uint32_t *pixels; // White ARGB8888, row by row. The caller frees them.
} inking;

// Places are from the top left that the object has before it turns about its centre.
inking inking_of(typeface *face, const map_object *text, const char *words, SDL_Rect part);
