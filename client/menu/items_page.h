// items_page.h: the party's bag: using, reading, brewing, examining, reordering and dropping what it holds.
#pragma once

#include "client/menu/page.h"

typedef enum {
    ITEMS_LIST,
    ITEMS_VERB,
    ITEMS_TARGET,
    ITEMS_MOVING,
    ITEMS_DROPPING,
    ITEMS_EXAMINING,
    ITEMS_READING
} items_step;

typedef struct {
    items_step step;
    int row;  // A stack of the bag. The one after the last leads to the party's belongings.
    int item; // The one picked, once past the list.
    int verb, hero, amount;
    text document;
} items_page;

page_reaction items_page_press(items_page *page, const page_facts *f, const press *p);
caption items_page_caption(const items_page *page, const ui *u, const page_facts *f);
void items_page_draw(const items_page *page, const ui *u, const page_facts *f, bool is_entered);

bool items_page_read(items_page *page, const page_facts *f,
                     const outcome_message *outcome); // True if it opens a document.
