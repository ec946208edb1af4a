// shadows.h: one mask for all the shadows of a frame, so that they never stack. Private to client/render.
#pragma once

#include "client/render/cutouts.h"

enum { SHADOW_RIM = 2 }; // A shadow this near the view still changes what is in it.

typedef struct {
    int width, height; // Of the view.
    int row_words;
    uint64_t *bits;
    size_t word_capacity;
} shadows; // All zero is ready to begin.

// All places are in the view's pixels, and may lie outside it.
void shadows_begin(shadows *s, int width, int height);
void shadows_add_silhouette(shadows *s, const cutout *silhouette, int left, int top);
void shadows_add_oval(shadows *s, SDL_Point feet, int half_width);
void shadows_draw(const shadows *s, SDL_Renderer *renderer); // Darkens what is there.
void shadows_free(shadows *s);
