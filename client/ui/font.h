// font.h: shadowed text in the M+ bitmap fonts, with Unifont for the characters that they lack.
#pragma once

#include <SDL.h>

#include "client/locale/wrap.h"
#include "client/ui/palette.h"
#include "shared/base/error.h"

enum { LINE_HEIGHT = 16 };

typedef struct font font;

typedef enum { FONT_BODY, FONT_SMALL, FONT_SIZES } font_size;

font *font_create(SDL_Renderer *renderer, font_size size, error *err); // NULL on failure.
void font_destroy(font *f);                                            // Accepts NULL.

ruler font_ruler(font *f);
void font_set_alpha(font *f, int alpha); // Of what is drawn from now on; 255 at first.

// (x, y) is the top left of a line LINE_HEIGHT high. Key words are turquoise. Returns the x at which it ends.
int font_draw(font *f, text_line words, int x, int y, colour ink);
void font_draw_outline(font *f, text_line words, int x, int y); // To go under the same words.
