// leg.h: one piece of a walkthrough on one map: going up to something, and stepping in, confirming or fighting.
#pragma once

#include "client/bot/walker.h"

// A moment, on the game's clock. Whatever the game's speed, the server's answers take the same real time to show.
typedef struct {
    uint64_t game_ms;
    uint64_t lag_ms; // How much game time that is.
} instant;

typedef enum { LEG_ENTER, LEG_CONFIRM, LEG_FIGHT } leg_aim;
typedef enum { LEG_GOES_ON, LEG_DONE, LEG_NEEDLESS, LEG_FAILED } leg_state; // Needless: the thing is not there.

typedef struct {
    const map_object *object; // NULL while there is no leg.
    leg_aim aim;
    bool answered;           // Its owner sets this once confirming has opened a dialog.
    char label[LABEL_BYTES]; // Of what it has confirmed on.

    int tries;
    point chased;
    uint64_t gives_up_ms, doubts_since_ms, arrived_ms, confirmed_ms;
} leg; // Begin with the object and the aim, and the rest zero.

void leg_hold(leg *l, game_mode mode); // At every turn at which the hero cannot walk. That time does not count.

// For a hero who can walk. Sets the buttons to hold.
leg_state leg_advance(leg *l, walker *w, client *c, const view *v, instant now, dice *d, int *buttons);
