// screens.h: every screen of the game. Each is made for app_show, which takes it over.
#pragma once

#include "client/app/app.h"

screen *title_screen(const app *a);
screen *name_screen(const app *a, bool founds_party);     // On the way to the local server.
screen *join_screen(const app *a, const invite *offered); // NULL offers the clipboard's invite, else the last one.
screen *waiting_screen(void);
screen *lobby_screen(const app *a);
screen *founding_screen(void);
screen *trouble_screen(const app *a, const trouble *t);
screen *game_screen(const app *a);
