// portrait.h: a face in a small window of its own.
#pragma once

#include "client/ui/skin.h"

enum { PORTRAIT_SIZE = 48, PORTRAIT_FRAME = PORTRAIT_SIZE + 8 };

// The sprite plays `stand` on the frame's lower edge, and is cut where it is larger than PORTRAIT_SIZE.
void portrait_draw(const ui *u, const sprite *face, SDL_Point top_left);
