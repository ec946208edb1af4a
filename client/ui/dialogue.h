// dialogue.h: the window in which people speak: it opens, types its text a page at a time, and offers the choices.
#pragma once

#include "client/core/client.h"
#include "client/ui/skin.h"

enum { DIALOGUE_MAX_LINES = 64, DIALOGUE_NO_ANSWER = -1 };

typedef struct {
    dialog_message said; // Its serial is 0 while the window is shut.
    bool answered;
    phrase words;
    text_line lines[DIALOGUE_MAX_LINES];
    int line_count, page;
    int typed; // Characters of the page.
    int cursor;
    int32_t asked; // The serial of the last dialog whose choices came up.
    uint64_t opened_ms, shut_ms, page_began_ms, answered_ms;
} dialogue; // All zero is shut. It points into itself, so never copy it.

void dialogue_follow(dialogue *d, const ui *u, const client_state *state); // Each frame.

bool dialogue_is_open(const dialogue *d);
bool dialogue_is_asking(const dialogue *d);    // Its choices are up, and the directions are theirs.
bool dialogue_takes_cancel(const dialogue *d); // As its last choice.

// Confirm finishes the page, then turns it, then answers. Returns the choice for client_answer, or DIALOGUE_NO_ANSWER.
int dialogue_press(dialogue *d, const ui *u, const press *p);
void dialogue_draw(const dialogue *d, const ui *u, SDL_Point focus); // The choices keep clear of that spot.
