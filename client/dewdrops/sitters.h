// sitters.h: what those at a table are called, and the pictures that stand for them.
#pragma once

#include "client/puzzle/table.h"
#include "client/ui/skin.h"

enum { SITTER_WIDTH = 32, SITTER_HEIGHT = 26 };

const char *computer_name(const ui *u, int strength);  // Translated ...
const char *computer_level(const ui *u, int strength); // ... as is this word for how well it plays.
const char *sitter_name(const ui *u, const sitter *who);
void sitter_draw(const ui *u, const sitter *who, int seat, int x, int y); // An empty seat is a cushion.

int table_count(const table_view *v, sitter_kind kind);

typedef enum {
    MARK_SPARK, // In five sizes, from the smallest.
    MARK_CROWN = MARK_SPARK + 5,
    MARK_TICK,
    MARK_ARROW, // Up, left, down and right, like the actions.
} table_mark;

void table_mark_draw(const ui *u, table_mark which, SDL_Point centre);
