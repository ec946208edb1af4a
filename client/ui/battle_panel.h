// battle_panel.h: everything drawn over a battle: status, commands, lists, banners and pointers.
#pragma once

#include "client/ui/battle_banner.h"
#include "client/ui/battle_words.h"

void battle_panel_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state);
int battle_panel_top(const view *v); // Of the windows along the bottom of the screen.
