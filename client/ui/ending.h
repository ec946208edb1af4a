// ending.h: the credits, then the card that closes an adventure: its title, its heroes, its last words and "The End".
#pragma once

#include "client/core/client.h"
#include "client/ui/credits.h"

typedef struct {
    bool open;
    phrase words;
    credits credits; // Add the lines before it opens, and free them at the last.
    int roll_ms;     // How long they take ...
    int skipped_ms;  // ... and how much of that the player has skipped.
    uint64_t began_ms;
    bool is_whole; // All of it has appeared. Until then no key shuts it, so that nobody misses it by mistake.
} ending;          // All zero is shut.

void ending_open(ending *e, const ui *u, const cue_message *cue);
void ending_follow(ending *e, const ui *u); // Each frame.
void ending_press(ending *e, const ui *u, const press *p);
void ending_draw(const ending *e, const ui *u, const view *v, const client_state *state);
