// equip_page.h: a hero's characteristics, skills and gear, with each change previewed.
#pragma once

#include "client/menu/page.h"

typedef enum { EQUIP_HERO, EQUIP_SLOT, EQUIP_PIECE } equip_step;

typedef struct {
    equip_step step;
    int hero;
    int slot;  // GEAR_SLOTS is the way to creation, for the hero's shaper.
    int piece; // Among those that fit; the last is to wear nothing.
} equip_page;

page_reaction equip_page_press(equip_page *page, const page_facts *f, const press *p);
caption equip_page_caption(const equip_page *page, const ui *u, const page_facts *f);
void equip_page_draw(const equip_page *page, const ui *u, const page_facts *f, bool is_entered);
