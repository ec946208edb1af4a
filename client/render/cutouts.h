// cutouts.h: tiles cut from their pictures, ready to draw. Private to client/render.
//
// Flipping or tinting triples what the software renderer takes to copy a texture, and blending empty or opaque pixels
// wastes more. So each look of each tile is prepared once, on first use, and kept in the picture cache.
#pragma once

#include "client/render/pictures.h"
#include "shared/map/placement.h"

#define NO_TINT UINT32_MAX

typedef enum {
    CUT_TRIMMED,    // Without its empty border.
    CUT_WHITE,      // The same, with every colour white.
    CUT_WHOLE,      // With the border, to stretch or turn.
    CUT_SILHOUETTE, // No texture: the runs of its opaque pixels.
} cut_style;

typedef struct {
    cut_style style;
    unsigned flips;
    uint32_t tint; // 0xAARRGGBB.
} cut_look;

typedef struct {
    int width, height;    // Of the whole, once flipped.
    SDL_Rect inked;       // The part that the texture holds.
    SDL_Texture *texture; // NULL if there is nothing to see.
    uint32_t *pixels;     // The texture's, if the cache has a canvas and they need blending.
    SDL_Rect *runs;       // Each one pixel high.
    int run_count;
} cutout;

// Whether the picture loads and holds the tile. The error names the line that names the picture.
bool cutout_check_tile(pictures *p, const tileset *set, int id, error *err);

// Blank where the check above, or pictures_pixels, would fail.
const cutout *cutout_of_tile(pictures *p, const tileset *set, int id, cut_look look);
const cutout *cutout_of_image(pictures *p, const map_image *image, cut_look look);
const cutout *cutout_to_repeat(pictures *p, const map_image *image, cut_look look, bool along_x, bool along_y);

void cutout_draw(pictures *p, const cutout *c, int left, int top, uint8_t fade);

// A CUT_WHOLE, over `to` and then turned clockwise about its centre. `flips` are those that it was cut with.
void cutout_stretch(pictures *p, const cutout *c, real_box to, double degrees, unsigned flips);

// A copy at `at`, and its neighbours from 0 to `span` along each axis. A span of 0 leaves that axis with just the one.
void cutout_repeat(pictures *p, const cutout *c, SDL_Point at, SDL_Point span);

void cutouts_free(pictures *p);
