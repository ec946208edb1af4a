// typeface.h: the letters of an M+ bitmap font, with Unifont's for the characters that it lacks.
#pragma once

#include <SDL.h>

#include "shared/base/error.h"

enum { TYPEFACE_BASELINE = 12, UNIFONT_SIZE = 16 };

typedef struct typeface typeface;

typedef struct {
    SDL_Surface *pixels; // White ARGB8888, which the caller frees; NULL if there is nothing to draw.
    SDL_Point corner;    // Theirs, from a pen that is TYPEFACE_BASELINE above the baseline.
    int advance;
    bool is_unifont;
} letter;

// `style` is the size and weight in the file's name, such as "12b". NULL on failure.
typeface *typeface_open(const char *style, error *err);
void typeface_close(typeface *t); // Accepts NULL.

letter typeface_measure(typeface *t, int32_t code); // Without its pixels.
letter typeface_render(typeface *t, int32_t code);
