// places.h: the words that float over what the hero stands on: a place to enter, or a save point.
#pragma once

#include "client/ui/stage.h"

const map_object *place_underfoot(const view *v); // The `place` that the player's hero is free on, or NULL.
const char *place_name(const map_object *place);  // A message id.

void places_draw(const stage *s, const ui *u, const view *v);
