// applied_options.h: makes the window, the sound, the controls and the language what the player's options say.
#pragma once

#include "client/app/app.h"
#include "client/app/display.h"

void apply_options(app *a, display *d); // Each frame, before its events.

// Loads the catalogues of the interface and of the adventure afresh, in the language in use. At first that is the
// command line's, else the profile's, else the system's.
void apply_language(app *a);

// Both are kept in the profile, or the player is told that they could not be.
void keep_options(app *a, const player_options *wanted);
void keep_next_language(app *a);
