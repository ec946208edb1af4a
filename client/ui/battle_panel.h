// battle_panel.h: everything drawn over a battle: status, commands, lists, the banner and the pointers.
#pragma once

#include "client/ui/battle_menu.h"
#include "client/ui/stage.h"

enum { BANNER_Y = 5 };

const char *verb_label(verb which); // A message id.
void battle_panel_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state);
