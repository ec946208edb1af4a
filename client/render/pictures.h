// pictures.h: image files as textures, each loaded once and kept until the cache goes.
#pragma once

#include <SDL.h>

#include "shared/base/resolver.h"

typedef struct pictures pictures;

// Borrows both. Destroy it before the renderer, and after the sprites and scenes made from it.
pictures *pictures_create(SDL_Renderer *renderer, resolver files);
void pictures_destroy(pictures *p); // Accepts NULL.

// A PNG or JPEG file, set to blend by its alpha. The cache owns the texture. NULL if it cannot be loaded: the file is
// tried only once, and pictures_take_error tells why.
SDL_Texture *pictures_texture(pictures *p, const char *name);

// Each failure to load a picture or a sprite, once, oldest first. False when there is none left to report.
bool pictures_take_error(pictures *p, error *err);
