// lettering.h: the gilded capitals of the call-outs. They have A to Z, É, the digits and "!"; anything else is a gap.
#pragma once

#include "client/ui/skin.h"

typedef enum { LETTERS_USUAL = 1, LETTERS_TALL = 2 } letter_size;

enum { LETTERS_LINE_HEIGHT = 24 }; // Of the usual size.

int lettering_width(const char *words, letter_size size);

// The letters hop one after another as `age_ms` rises from 0, and are still once it is past a second or two.
void lettering_draw(const ui *u, const char *words, SDL_Point centre, letter_size size, int age_ms);
