// menu.h: a column of choices under the hand pointer, scrolling when there are too many.
#pragma once

#include "client/ui/skin.h"

typedef struct {
    const char *label; // Already translated.
    char detail[64];   // Small, on the right.
    bool disabled;
} menu_item;

typedef struct {
    const menu_item *items;
    int count;
    int cursor;   // -1 for no pointer.
    int max_rows; // 0 shows them all.
} menu;

int menu_step(int cursor, int count, const press *p);                // Where up or down takes a cursor, wrapping round.
bool menu_move(const ui *u, int *cursor, int count, const press *p); // The same, with its tick; true if it moved.

bool menu_backs_out(const ui *u, const press *p); // Cancel or the panel's key, with its sound.

SDL_Point menu_size(const ui *u, const menu *m);           // Of a window that holds it.
void menu_draw(const ui *u, const menu *m, SDL_Rect area); // With its window.
