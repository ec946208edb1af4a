// decoding.h: a PNG or JPEG file as pixels. Private to client/render.
#pragma once

#include <SDL.h>

#include "shared/base/bytes.h"

// In ARGB8888; the caller frees it. NULL on failure, which SDL_GetError explains. It may change `file`.
SDL_Surface *decode_picture(buffer *file);
