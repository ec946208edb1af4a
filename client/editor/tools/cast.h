// cast.h: the sprites that stand for an object on the canvas, as docs/maps.md gives them.
#pragma once

#include "client/editor/tools/workplace.h"
#include "client/render/scene.h"

enum { CAST_MAX = 4 }; // A group of monsters.

// Returns how many. None outside an adventure, where `around` is NULL, or for a sprite that does not load.
int cast_of(const map_object *o, sprites *from, const workplace *around, figure out[CAST_MAX]);

facing facing_of(const map_object *o);
