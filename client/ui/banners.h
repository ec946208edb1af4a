// banners.h: what holds up the party or the player, shown for as long as it lasts: a pause, the countdown to leave an
// area, a vote to skip a scene, being idle, and watching.
#pragma once

#include "client/core/client.h"
#include "client/ui/skin.h"

// As of a frame ago.
typedef struct {
    bool paused, idle, watching;
    int seconds; // Left of the countdown; 0 without one.
    int32_t skippers;
} banners; // All zero is ready for use.

void banners_follow(banners *b, const ui *u, const view *v, const client_state *state);   // Sounds and traces changes.
void banners_draw(const ui *u, const view *v, const client_state *state, int top);        // All but the pause.
int banners_draw_countdown(const ui *u, const view *v, const client_state *state, int y); // Returns the y below it.
void banners_draw_pause(const ui *u, const view *v, const client_state *state);

// What the menu key answers, if a banner asks something: it is a key that nobody is hammering at that moment.
bool banners_answer(const view *v, int member, request_message *out);
