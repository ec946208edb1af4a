// battle_pointers.h: the hands and the cursor that hover over fighters.
#pragma once

#include "client/ui/battle_menu.h"
#include "client/ui/stage.h"

// A cursor over the hero being commanded, a hand over whoever is aimed at, and friends' names beside their targets.
void battle_pointers_draw(const ui *u, const battle_menu *m, const stage *s, const view *v);
