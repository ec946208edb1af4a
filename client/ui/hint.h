// hint.h: the controls in one line, for the device in the player's hands.
#pragma once

#include "client/ui/skin.h"

void hint_draw(const ui *u); // Along the bottom of the screen.
