// guide.h: takes one bot through a route. The journal's goal says which steps apply, so it can start anywhere. While
// its player leads the party it takes those steps; otherwise it follows whoever does. Either way it looks after heroes.
#pragma once

#include "client/bot/leg.h"
#include "client/bot/route.h"

typedef struct guide guide;

guide *guide_create(const walkthrough *r, const route_line *ending, atlas *maps); // Borrows them.
void guide_destroy(guide *g);                                                     // Accepts NULL.

void guide_see(guide *g, const message *event);                          // Every event.
void guide_watch(guide *g, const client_state *state, const view *v);    // At every turn; no view unless it is playing.
int guide_answer(guide *g, const dialog_message *dialog);                // Once for each dialog outside a battle.
int guide_act(guide *g, client *c, const view *v, instant now, dice *d); // On the field, with no dialog: the buttons.
void guide_note_retreat(guide *g);                                       // The party has lost, and goes home.

int guide_line(const guide *g);            // The line of the route that it is at, or 0.
const char *guide_failure(const guide *g); // Why it can go no further, as file:line: message; or NULL.
