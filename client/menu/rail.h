// rail.h: the menu: six pages on a rail, each shown under the pointer before it is entered.
#pragma once

#include "client/menu/change_page.h"
#include "client/menu/equip_page.h"
#include "client/menu/items_page.h"
#include "client/menu/layout.h"
#include "client/menu/options_page.h"
#include "client/menu/save_page.h"
#include "client/menu/techs_page.h"

enum { RAIL_PAGES = EMBLEM_SAVE + 1 };

typedef struct {
    bool open;
    emblem page;
    bool is_entered; // The page has the keys, and the rail is hidden.
    bool is_direct;  // It was opened on this page, so leaving the page shuts it.
    equip_page equip;
    items_page items;
    techs_page techs;
    options_page options;
    change_page change;
    save_page save;
} rail; // All zero is shut.

rail rail_opened(const page_facts *f); // On the first emblem, and in each page on the player's own hero.

page_reaction rail_press(rail *r, const page_facts *f, const press *p); // While open. It answers DEED_LEAVE itself.
caption rail_caption(const rail *r, const ui *u, const page_facts *f);
void rail_draw(const rail *r, const ui *u, const page_facts *f, const remark *latest); // All but the purse.
