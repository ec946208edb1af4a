// change_page.h: who is in the field and who in reserve, their order, and who holds whom.
#pragma once

#include "client/menu/page.h"

typedef enum { CHANGE_HERO, CHANGE_VERB, CHANGE_OTHER } change_step;

typedef struct {
    change_step step;
    int hero, verb, other;
} change_page;

page_reaction change_page_press(change_page *page, const page_facts *f, const press *p);
caption change_page_caption(const change_page *page, const ui *u, const page_facts *f);
void change_page_draw(const change_page *page, const ui *u, const page_facts *f, bool is_entered);
