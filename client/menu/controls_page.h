// controls_page.h: the table of keys and pad buttons, where each can be changed.
#pragma once

#include "client/menu/page.h"

typedef struct {
    int row; // An action. The one after the last restores the defaults.
    bool on_pad;
    bool is_listening; // For the new key or button: its owner tells the input so.
} controls_page;

page_reaction controls_page_press(controls_page *page, const page_facts *f, const press *p);
caption controls_page_caption(const controls_page *page, const ui *u, const page_facts *f);
void controls_page_draw(const controls_page *page, const ui *u, const page_facts *f, bool is_entered);
