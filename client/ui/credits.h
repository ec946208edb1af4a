// credits.h: the lines that roll up the screen before an ending's card.
#pragma once

#include "client/ui/skin.h"

enum { CREDITS_MAX_LINES = 256 };

typedef struct {
    text *lines;
    int count;
} credits; // All zero is empty.

void credits_add(credits *c, const text *line); // An empty one leaves a gap. Ignored past the limit.
void credits_free(credits *c);                  // Leaves it empty.

int credits_duration_ms(const credits *c, const ui *u); // Until the last has left the screen; 0 if there are none.
void credits_draw(const credits *c, const ui *u, int elapsed_ms);
