// bot.h: a player made of code. It sees only its client's view and state, and acts only through that client.
#pragma once

#include "client/bot/errands.h"
#include "client/bot/escort.h"
#include "client/bot/guide.h"
#include "client/bot/tactics.h"

typedef enum { DOING_NOTHING, DOING_WALKING, DOING_TALKING, DOING_FIGHTING, ACTIVITIES } activity;

typedef struct {
    client *client; // Borrowed.
    guide *guide;   // Borrowed. Set it to have the bot follow a route, rather than run errands.
    dice dice;
    errands errands;
    escort escort;              // For MANNER_FOLLOWING,
    char escorted_on[ID_BYTES]; // with the map that its trail is on.
    wits mind;
    uint64_t first_outing_ms; // Set it to have the bot wait in town until then, and then run to its first fight.
    bool resting;             // Set it to have the bot finish what it is in, and start nothing.

    activity activity; // As of its last turn.
    int battles_won, defeats;
    int32_t saved_xp;      // The most that any hero had when it was last told "Saved", outside a cutscene.
    char ending[ID_BYTES]; // That it has reached; or empty.

    bool victory_counted, is_in_cutscene;
    int defeats_in_a_row;
    uint64_t calm_ms;    // In game time, as is the next: when it was last out of battle.
    uint64_t decides_ms; // It takes a moment over each dialog and command. 0 while there is none.
    uint64_t asks_ms;    // When it may next send something that it would otherwise repeat at every turn.
} bot;

bot bot_make(client *c, atlas *maps, manner how, uint64_t seed);

// Looks, acts and updates its client. Returns when it wants its next turn: once for each tick of game time.
uint64_t bot_turn(bot *b, uint64_t now_ms);
