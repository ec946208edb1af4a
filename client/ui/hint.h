// hint.h: the controls in one line, for the device in the player's hands.
#pragma once

#include "client/ui/skin.h"

phrase hint_words(const ui *u); // The field's controls.

// Both lie along the bottom of the screen.
void hint_draw(const ui *u);                          // The field's controls.
void hint_draw_words(const ui *u, const char *words); // A window's own.
