// ending.h: the card that closes an adventure: its title, its heroes, its last words and "The End".
#pragma once

#include "client/core/client.h"
#include "client/ui/skin.h"

typedef struct {
    bool open;
    phrase words;
    uint64_t began_ms;
    bool is_whole; // All of it has appeared. Until then it takes no key, so that nobody misses it by mistake.
} ending;          // All zero is shut.

void ending_open(ending *e, const ui *u, const cue_message *cue);
void ending_follow(ending *e, const ui *u); // Each frame.
void ending_press(ending *e, const ui *u, const press *p);
void ending_draw(const ending *e, const ui *u, const view *v, const client_state *state);
