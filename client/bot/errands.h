// errands.h: where a bot goes on the field. Where there are monsters it fights each group, then leaves. Elsewhere it
// talks to people until its party is rested and has all come out, which brings the monsters back, then leaves again.
#pragma once

#include "client/bot/walker.h"

typedef enum {
    MANNER_EAGER,     // It makes straight for the monsters.
    MANNER_SOCIABLE,  // It strolls round to a few people in a town, and fights only one group an outing.
    MANNER_LOITERING, // It strolls about the map that it is on, and keeps clear of everything.
    MANNER_FOLLOWING, // It runs no errand: the bot follows its leader.
} manner;

typedef struct {
    atlas *atlas;
    manner manner;
    bool stays, hurries; // For now, whatever its manner: it does not leave town; it is eager.

    const chart *chart; // Of the map that it is on.
    char came_from[ID_BYTES], map_id[ID_BYTES];
    uint64_t arrived_ms;
    uint64_t visited; // One bit for each landmark, by index modulo 64.
    int errands_done;
    bool party_came_out;

    const landmark *goal;
    uint64_t give_up_ms;
    wriggle wriggle;
} errands;

typedef struct {
    int buttons;
    bool interact;
} field_move;

// For a hero who can walk. `game_ms` is the game's time, which runs at the server's speed.
field_move errands_next(errands *e, const view *v, uint64_t game_ms, dice *d);
