// scribe.h: draws a map's text objects, at any size and angle. Private to client/render.
#pragma once

#include <SDL.h>

#include "shared/map/map.h"

typedef struct scribe scribe;

scribe *scribe_create(SDL_Renderer *renderer, error *err); // NULL if the fonts cannot be loaded.
void scribe_destroy(scribe *s);                            // Accepts NULL.

// `words` stand for the object's own, and `opacity` is its layer's.
void scribe_draw(scribe *s, const map_object *text, const char *words, double opacity, SDL_Rect camera);
