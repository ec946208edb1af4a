// battle_control.h: joins the battle's menu to the server, the loudspeaker and the stage.
#pragma once

#include "client/ui/battle_menu.h"
#include "client/ui/stage.h"

// Each frame, in battle or not. Chimes for a turn or a friend's combo, accepts that if the player's options say to,
// tells the server where they point, and has the stage show what is aimed at and who has a status.
void battle_control_follow(battle_menu *m, stage *s, const ui *u, client *c, const view *v);

void battle_control_press(battle_menu *m, const ui *u, client *c, const view *v, const press *p);
