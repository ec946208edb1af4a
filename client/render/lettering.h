// lettering.h: lays out a map's text object as Tiled does, in the game's font. Private to client/render.
#pragma once

#include "client/render/typeface.h"
#include "shared/map/map.h"

// Where the ink goes. Its boxes are in the text's own pixels, from its top left and before it turns. They may overlap.
typedef struct {
    real_box wanted; // Ink outside this may be left out.
    void (*blot)(void *context, real_box ink);
    void *context;
} paper;

// `face` is a font of 12 pixels, and `room` the object's size, past which the ink may reach.
void lettering_write(typeface *face, const map_text *look, const char *words, real_point room, const paper *onto);
