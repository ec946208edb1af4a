// patch.h: a translucent shape with a bright rim, painted on the ground. All places are in the map's pixels.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum { PATCH_OVAL, PATCH_BAND } patch_shape;

typedef struct {
    patch_shape shape;
    SDL_Point at;       // An oval's centre, or the middle of a band's near end.
    SDL_Point end;      // The middle of a band's far end.
    int half_width;     // Of either.
    int half_height;    // Of an oval.
    uint32_t fill, rim; // 0xAARRGGBB.
} patch;

SDL_Rect patch_row(const patch *p, int y); // What it covers of that row of pixels; may be empty.
void patch_draw(const patch *p, SDL_Renderer *renderer, SDL_Rect camera);
