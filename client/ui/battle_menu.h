// battle_menu.h: how a player chooses a hero's command: a verb, then a tech or an item, then a target. Draws nothing.
#pragma once

#include "client/audio/audio.h"
#include "client/core/client.h"
#include "client/input/input.h"

enum { VERB_ROWS = 3, MAX_OPTIONS = BAG_MAX_STACKS };

typedef enum { CHOOSING_NOTHING, CHOOSING_VERB, CHOOSING_MOVE, CHOOSING_TARGET } choosing;

typedef struct {
    choosing step;
    int seat;
    verb verb;
    int32_t what;   // The tech's or the item's index in the catalogue.
    int32_t target; // An actor; 0 unless one is being chosen.
} battle_menu;      // All zero is shut.

typedef struct {
    int32_t what;
    const move_entry *move;
    int32_t figure; // A tech's cost, or how many of an item there are.
    bool affordable;
} battle_option;

// Each frame. Opens for a hero that awaits this player, their own first; shuts when it no longer does; and moves off an
// item that is used up or a target that has fallen.
void battle_menu_follow(battle_menu *m, const view *v, const client_state *state);

typedef struct {
    sound sound;
    bool ordered; // The menu has shut, and its seat, verb, what and target are the command to send.
} battle_reaction;

// Cancel goes back a step, and from the verbs on to another hero that is waiting.
battle_reaction battle_menu_press(battle_menu *m, const view *v, const client_state *state, const press *p);

// What the hero can pick under VERB_TECH or VERB_ITEM. Returns how many.
int battle_menu_options(const battle_menu *m, verb under, const view *v, const client_state *state,
                        battle_option out[MAX_OPTIONS]);

const move_entry *battle_menu_move(const battle_menu *m, const client_state *state); // The one chosen, or NULL.
bool battle_menu_aims_at_all(const battle_menu *m, const client_state *state);
bool battle_menu_points_at(const battle_menu *m, const client_state *state, const actor_view *a);
