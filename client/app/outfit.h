// outfit.h: the parts of the running game that depend on its adventure: pictures, sounds, maps and translations.
#pragma once

#include "client/app/app.h"

void outfit_put_on(app *a, const adventure_entry *story); // In place of the last. Nothing may still point into that.
void outfit_put_on_fetched(app *a, const fetcher *from);  // The same, but for the maps, which it has seen to.
void outfit_take_off(app *a);

phrase outfit_title_of(const app *a, const adventure_entry *story); // In the player's language, from its own catalogue.
