// battle_banner.h: the long thin windows of a battle: what is pointed at, what the fighters do, and a proposed combo.
#pragma once

#include "client/ui/battle_menu.h"
#include "client/ui/stage.h"

enum { BANNER_Y = 5, PROPOSAL_HEIGHT = STRIP_HEIGHT + 6 };

// News has the banner, unless the player is in a list or aiming: it then hangs below the description.
void battle_banner_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state);
int battle_banner_bottom(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state);

// If there is one, with the keys that answer it. It runs from `at` to the right margin.
void battle_banner_draw_proposal(const ui *u, const battle_menu *m, const view *v, const client_state *state,
                                 SDL_Point at);
