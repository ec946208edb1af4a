// blend.h: lays translucent pixels on a surface with Tiled's rounding. Private to client/render.
//
// SDL's own blends round down, and lose a shade or two with each layer: too little to see, too much to compare.
#pragma once

#include <SDL.h>

#include "shared/map/placement.h"

// `canvas` is ABGR8888, with its colours multiplied by their alpha. `pixels` are plain ARGB8888, the size of `to`.
void blend_onto(SDL_Surface *canvas, const uint32_t *pixels, SDL_Rect to);

// The same, with the pixels that Tiled would pick: see cutout_stretch.
void blend_stretched(SDL_Surface *canvas, const uint32_t *pixels, SDL_Point size, real_box to, double degrees,
                     unsigned flips);

SDL_Rect whole_pixels(real_box b); // Each edge is rounded.
