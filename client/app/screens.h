// screens.h: every screen of the game. Each is made for app_show, which takes it over.
#pragma once

#include "client/app/app.h"

screen *title_screen(const app *a); // Reads the saves if need be, and then becomes the next one.
screen *title_menu_screen(const app *a, const trouble *unreadable); // Why the saves cannot be listed, or NULL.
screen *name_screen(const app *a, const destination *to);           // On the way there.
screen *join_screen(const app *a);
screen *invite_screen(const app *a, const invite *offered, const char *party); // Either may be NULL.
screen *waiting_screen(void);
const char *reconnection_words(const client_state *state); // A message id: why the game stands still.
screen *download_screen(const app *a);
screen *lobby_screen(const app *a);
screen *founding_screen(void);
screen *report_screen(const app *a, const trouble *report, bool is_good); // Leads back to the title or the lobby.
screen *trouble_screen(const app *a, const trouble *t);
screen *game_screen(const app *a);
