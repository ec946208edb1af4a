// save_page.h: the slots: saving in one on a save point, or asking the party to load one anywhere.
#pragma once

#include "client/menu/page.h"
#include "client/ui/save_screen.h"

typedef save_screen save_page;

page_reaction save_page_press(save_page *page, const page_facts *f, const press *p);
caption save_page_caption(const save_page *page, const ui *u, const page_facts *f);
void save_page_draw(const save_page *page, const ui *u, const page_facts *f, bool is_entered);
