// bot.h: a player made of code. It sees only its client's view and state, and acts only through that client.
#pragma once

#include "client/bot/errands.h"

typedef enum { DOING_NOTHING, DOING_WALKING, DOING_TALKING, DOING_FIGHTING, ACTIVITIES } activity;

typedef struct {
    client *client; // Borrowed.
    dice dice;
    errands errands;
    bool resting; // Set it to have the bot finish what it is in, and start nothing.

    activity activity; // As of its last turn.
    int battles_won;
    char ending[ID_BYTES]; // That it has reached; or empty.
    bool victory_counted;
    uint64_t decides_ms; // In game time: it takes a moment over each dialog and command. 0 while there is none.
} bot;

bot bot_make(client *c, atlas *maps, bool sociable, uint64_t seed);

// Looks, acts and updates its client. Returns when it wants its next turn: once for each tick of game time.
uint64_t bot_turn(bot *b, uint64_t now_ms);
