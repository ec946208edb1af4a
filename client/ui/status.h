// status.h: the heroes' figures, one row each, as the battle and the party panel show them.
#pragma once

#include "client/core/view.h"
#include "client/ui/skin.h"

enum { STATUS_WIDTH = 448, STATUS_ROW_HEIGHT = 17, STATUS_VITALS_WIDTH = 298 };

// How much wider than usual the names' column must be for these heroes, up to `most`.
int status_name_excess(const ui *u, const view *v, int most);

// Face, name, HP and MP, in a window whose left edge is at `at.x`. They take STATUS_VITALS_WIDTH and the excess.
void status_draw_vitals(const ui *u, const seat_view *hero, SDL_Point at, int excess, colour name_ink);

SDL_Rect status_battle_area(const view *v); // At the bottom right, and taller for a fourth hero.

// With gauges, and the signs of the statuses in `known`. The seat `commanded`, unless it is -1, is highlighted.
void status_draw_battle(const ui *u, const view *v, const status_entry *known, SDL_Rect area, int commanded);
