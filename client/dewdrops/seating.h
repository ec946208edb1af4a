// seating.h: a table between matches: who sits at it, who is ready, the last result and the tally of wins.
#pragma once

#include "client/puzzle/table.h"
#include "client/ui/skin.h"

enum { SEATING_TOP = 78 }; // Of its window, which leaves the left of the screen to the menu.

void seating_draw(const ui *u, const table_view *v, bool can_chat);
phrase seating_describe(const ui *u, const table_view *v); // For --verbose.
