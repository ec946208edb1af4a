// party_panel.h: who is in the party, where they are and how their heroes fare, beside the party's menu.
#pragma once

#include "client/ui/party_menu.h"
#include "client/ui/skin.h"

phrase party_panel_label(const ui *u, const panel_entry *entry);
const char *place_title(content *maps, const char *map_id); // A message id.

// `quit_warning` is the message id that PAGE_QUIT shows.
void party_panel_draw(const party_menu *m, const ui *u, const party_facts *facts, content *maps,
                      const char *quit_warning);
