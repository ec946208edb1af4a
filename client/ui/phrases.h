// phrases.h: what a pad's chat button offers: a ping, the quick phrases, or the keyboard.
#pragma once

#include "client/ui/skin.h"
#include "protocol/game/message.h"

// A choice below QUICK_PHRASES is that phrase.
enum { PHRASES_NOTHING = -1, PHRASES_PING = QUICK_PHRASES, PHRASES_KEYBOARD, PHRASES_CHOICES };

typedef struct {
    bool open;
    int cursor; // Kept from one opening to the next.
} phrases;      // All zero is shut.

void phrases_open(phrases *list, const ui *u);
int phrases_press(phrases *list, const ui *u, const press *p); // While open. Returns the choice, having shut.
void phrases_draw(const phrases *list, const ui *u, int bottom);
