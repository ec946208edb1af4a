// figures.h: a hero's characteristics, derived figures and skills, and how a change to its sheet would alter them.
#pragma once

#include "client/menu/page.h"

enum { FIGURES_HEIGHT = 160 };

// All of them, in a window at the bottom of the body's main part. `then` may be `now`.
void figures_draw(const ui *u, const client_state *state, const sheet_message *now, const sheet_message *then);

// Only the chief differences, as many as fit. Returns the y below them.
int figures_draw_changes(const ui *u, const client_state *state, const sheet_message *now, const sheet_message *then,
                         SDL_Rect area);
