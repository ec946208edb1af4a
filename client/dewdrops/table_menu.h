// table_menu.h: what a player can ask for at a table. Between matches it is always shown; during one it is short.
#pragma once

#include "client/puzzle/table.h"
#include "client/ui/menu.h"

typedef enum {
    OFFER_RESUME,
    OFFER_SIT,
    OFFER_READY,
    OFFER_ADD_COMPUTER,
    OFFER_REMOVE_COMPUTER,
    OFFER_COLOURS,
    OFFER_WATCH,
    OFFER_INVITE,
    OFFER_RULES,
    OFFER_LEAVE,
    OFFER_NOTHING,
} table_offer;

typedef struct {
    table_offer pointed; // If that is not on offer, the pointer is on the first that is.
    int strength;        // Of the computer that would be added.
} table_menu;

// Makes the player's wishes known to the table. Returns what was chosen, for those choices that are the screen's own.
table_offer table_menu_press(table_menu *m, const ui *u, table_client *table, const press *p);

const char *table_menu_label(const table_menu *m, const ui *u, const table_view *v); // Of the choice under the pointer.

enum { TABLE_MENU_WIDTH = 246 };

// With a window under it that explains the choice.
void table_menu_draw(const table_menu *m, const ui *u, const table_view *v, SDL_Point corner);
