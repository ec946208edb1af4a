// menus.h: whichever menu is in front of the game: the rail, a shop, a trainer or a hero's creation. They pause nobody,
// and give way to a battle, a cutscene or a dialog.
#pragma once

#include "client/menu/creation.h"
#include "client/menu/rail.h"
#include "client/menu/shop.h"
#include "client/menu/trainer.h"

typedef enum { MENUS_NONE, MENUS_RAIL, MENUS_SHOP, MENUS_TRAINER, MENUS_CREATION } menus_front;

typedef struct {
    menus_front front;
    rail rail;
    shop shop;
    trainer trainer;
    creation creation;    // It outlasts an interruption, and comes back.
    bool offers_creation; // Set this to have it open by itself, once the player has a hero to shape.
    counter_kind counter; // As it was a frame ago.
    bool has_left_counter;
    remark latest;
    caption traced;
    uint64_t slots_ms; // When the play time was last told; 0 if it has yet to be.
} menus;               // All zero is shut.

bool menus_may_open(const page_facts *f);
void menus_open(menus *m, const page_facts *f); // If they may. Ask for the slots too, which bring the play time.

void menus_follow(menus *m, const ui *u, const page_facts *f); // Each frame, and after each press.
page_reaction menus_press(menus *m, const ui *u, const page_facts *f, const press *p); // While one is in front.
bool menus_take_text(const menus *m);

// MESSAGE_SLOTS, MESSAGE_ROLLED or MESSAGE_OUTCOME. False for an outcome whose words no menu is there to show.
bool menus_take_event(menus *m, const ui *u, const page_facts *f, const message *event);

void menus_draw(const menus *m, const ui *u, const page_facts *f);
