// hero_cards.h: the column of heroes at the left of a menu, in marching order.
#pragma once

#include "client/menu/page.h"

enum { NO_HERO = -1 };

typedef enum {
    CARDS_VITALS,
    CARDS_GEAR,       // What `item` would change for each.
    CARDS_EXPERIENCE, // What each has left to spend.
} cards_show;

typedef struct {
    int chosen;       // A hero, or NO_HERO.
    bool has_pointer; // It is on the chosen one ...
    bool points_all;  // ... or on everyone.
    cards_show shows;
    int item;
} hero_cards;

void hero_cards_draw(const ui *u, const page_facts *f, hero_cards cards);
hero_cards hero_cards_for_item(const page_facts *f, int item); // Which may be NO_ITEM. Nobody is chosen.

// The hero's portrait in its frame, or its sprite if it has none.
void hero_portrait_draw(const ui *u, const hero_entry *hero, SDL_Point top_left);
void hero_face_draw(const ui *u, const hero_entry *hero, SDL_Point top_left, bool is_dim);
