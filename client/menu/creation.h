// creation.h: making a hero one's own: its name, its profession, and 3d6 for each characteristic. Nothing changes until
// the draft is kept.
#pragma once

#include "client/menu/page.h"
#include "client/ui/keyboard.h"

typedef struct {
    bool open;
    int hero, row;
    text_field name; // Empty for the hero's own.
    profession profession;
    bool has_roll, awaits_roll;
    characteristics roll;
    uint64_t rolled_ms;
    bool is_naming, shows_keyboard;
    keyboard keyboard;
} creation; // All zero is shut.

creation creation_opened(const page_facts *f, int hero); // One confirm then keeps the hero as it is.

// It shuts itself: at once if nothing is to change, else when the server has agreed.
page_reaction creation_press(creation *c, const ui *u, const page_facts *f, const press *p);
void creation_take_roll(creation *c, const rolled_message *rolled, uint64_t now_ms);
void creation_take_outcome(creation *c, const outcome_message *outcome);

caption creation_caption(const creation *c, const ui *u, const page_facts *f);
void creation_draw(const creation *c, const ui *u, const page_facts *f);
