// screens.h: the two screens of Dewdrops, the puzzle. client/puzzle is what they show.
#pragma once

#include "client/app/app.h"

screen *tables_screen(const app *a); // In a lobby: join a table, open one, or play the computer. For app_show.
screen *table_screen(const app *a);  // Good only while table_view_of gives a view.
