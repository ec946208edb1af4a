// techs_page.h: what each hero knows and will learn next, its combos, and healing outside battle.
#pragma once

#include "client/menu/page.h"

typedef enum { TECHS_HERO, TECHS_LIST, TECHS_TARGET } techs_step;

typedef struct {
    techs_step step;
    int hero, row, target;
} techs_page;

page_reaction techs_page_press(techs_page *page, const page_facts *f, const press *p);
caption techs_page_caption(const techs_page *page, const ui *u, const page_facts *f);
void techs_page_draw(const techs_page *page, const ui *u, const page_facts *f, bool is_entered);
