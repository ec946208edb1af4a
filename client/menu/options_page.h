// options_page.h: the player's own options and, in a game, the party's.
#pragma once

#include "client/menu/controls_page.h"

typedef struct {
    int row;
    bool shows_controls;
    controls_page controls;
    uint64_t gives_up_ms; // When to stop listening for a key; 0 while it is not.
} options_page;           // All zero is ready for use.

page_reaction options_page_press(options_page *page, const page_facts *f, const press *p);
caption options_page_caption(const options_page *page, const ui *u, const page_facts *f);
void options_page_draw(const options_page *page, const ui *u, const page_facts *f, bool is_entered);

// Each frame, and after each press: has the input listen for a new key, for a few seconds at most.
void options_page_follow(options_page *page, const ui *u);
