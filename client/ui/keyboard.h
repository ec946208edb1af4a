// keyboard.h: the keyboard on the screen, for typing with a pad.
#pragma once

#include "client/ui/text_field.h"

enum { KEYBOARD_HEIGHT = 118 };

typedef struct {
    int row, column;
    bool capitals;
} keyboard; // All zero is ready for use.

typedef enum { KEYBOARD_TYPING, KEYBOARD_DONE, KEYBOARD_DISMISSED } keyboard_outcome;

// Confirm types the key under the pointer, cancel erases (or dismisses it when there is nothing left), the menu button
// changes case and Start is *Done*.
keyboard_outcome keyboard_press(keyboard *k, const ui *u, const press *p, text_field *into);
void keyboard_draw(const keyboard *k, const ui *u, int y);
