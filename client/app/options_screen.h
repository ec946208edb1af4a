// options_screen.h: the player's options, from the title screen, to which it goes back.
#pragma once

#include "client/app/app.h"

screen *options_screen(const app *a);
