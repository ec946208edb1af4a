// store.h: the inside of the picture cache. Private to client/render.
#pragma once

#include "client/render/pictures.h"
#include "client/render/scribe.h"

enum { PICTURES_MAX_BYTES = 1 << 30 }; // Of decoded pixels, cutouts included.

struct pictures {
    SDL_Renderer *renderer;
    SDL_Surface *canvas; // May be NULL. The renderer's target, for cutouts to blend onto exactly: see blend.h.
    resolver files;
    void *by_name, *cutouts; // Trees of <search.h>.
    scribe *scribe;          // NULL until a map has a text.
    size_t pixel_bytes;
    bool out_of_room; // Whether a cutout has failed, which is reported only once.
    buffer errors;    // Strings, one after another.
};

// In ARGB8888, owned by the cache. A file is tried once; its failure is repeated in `err`, and left to the caller.
SDL_Surface *pictures_pixels(pictures *p, const char *name, error *err);
SDL_Surface *pictures_image(pictures *p, const map_image *image, error *err); // The same, embedded or not.

bool pictures_make_room(pictures *p, int width, int height); // False if that many pixels would pass the limit.
void pictures_report(pictures *p, const error *err);         // For pictures_take_error.
