// battle_menu.h: how a player chooses a hero's command: a verb, then a tech, an item or a combo, then a target; and how
// they answer a friend's combo. Draws nothing.
#pragma once

#include "client/audio/audio.h"
#include "client/ui/battle_options.h"
#include "client/ui/targets.h"

enum { VERB_ROWS = 3, MENU_VERBS = 2 * VERB_ROWS, OPTION_ROWS = 5 };

typedef enum {
    CHOOSING_NOTHING,
    CHOOSING_TO_WAIT, // No hero needs a command, but a combo that this player agreed to can still be taken back.
    CHOOSING_VERB,
    CHOOSING_MOVE,
    CHOOSING_TARGET,
} choosing;

typedef struct {
    choosing step;
    int seat;
    verb verb;
    int32_t what;                            // The tech's, item's or combo's index in the catalogue.
    int32_t target;                          // An actor; 0 unless one is being chosen.
    int32_t last_picked[PARTY_SEATS][VERBS]; // Each list opens where its hero last ordered from it.
    int32_t pledged[PARTY_SEATS]; // For each seat, a bit for those that its combo, or its acceptance, has spoken for.
    bool is_asked;                // As of the last frame, a friend's combo waits for this player.
} battle_menu;                    // All zero is shut.

verb battle_menu_verb(int place); // Down the first column, then down the second.

// Each frame. Opens for a hero that awaits this player, their own first; shuts when it no longer does; and moves off an
// item that is used up, a combo whose partner has acted or a target that has fallen.
void battle_menu_follow(battle_menu *m, const view *v, const client_state *state);

typedef struct {
    sound sound;
    bool ordered;
    command_message order; // To send, if `ordered`; without its turn.
} battle_reaction;

// The menu key accepts a friend's combo from any step, and confirm never does. Cancel goes back a step; from the verbs
// it declines a combo or takes it back, or else moves on to another hero that is waiting.
battle_reaction battle_menu_press(battle_menu *m, const view *v, const client_state *state, const press *p);
bool battle_menu_takes_cancel(const battle_menu *m, const view *v); // There is a step to go back, or a combo to drop.

const move_entry *battle_menu_move(const battle_menu *m, const client_state *state);       // The one chosen, or NULL.
aiming battle_menu_aiming(const battle_menu *m, const view *v, const client_state *state); // Zero unless it aims.
