// save_list.h: a scrolling window of saved games, two lines each.
#pragma once

#include "client/ui/skin.h"
#include "protocol/game/lobby.h"

// Its strings are translated already.
typedef struct {
    char heading[LABEL_BYTES];
    char tag[2 * LABEL_BYTES];  // Small, on the heading's right.
    slot_entry entry;           // If it is used, the second line shows its heroes and play time ...
    char note[4 * LABEL_BYTES]; // ... and otherwise this.
    bool is_broken;
} save_row;

enum { SAVE_LIST_WIDTH = 474 };

// `cursor` is -1 for no pointer. Returns the window's area.
SDL_Rect save_list_draw(const ui *u, const save_row *rows, int count, int cursor, SDL_Point top_left);
phrase save_row_describe(const ui *u, const save_row *row); // On one line, for --verbose.
