// move.h: one thing that befalls a well. A well's moves, played in order from its beginning, give that well anywhere.
#pragma once

#include "shared/puzzle/well.h"

enum { MOVE_MAX_STEPS = 64 };

typedef enum { MOVE_STEPS, MOVE_THREAT, MOVE_RELEASE } well_move_kind;

typedef struct {
    well_move_kind kind;
    int32_t which;  // The buttons held, or the attacker's seat.
    int32_t amount; // Steps, or garbage; 0 for a release.
} well_move;

// A move travels as one number.
int32_t move_pack(well_move m);
bool move_unpack(int32_t packed, well_move *out); // False for a number that is no move.

// Adds a packed move to a list with room for it, as more of the last one if both hold the same buttons.
void moves_append(int32_t *packed, int *count, well_move m);

// Plays one step of the move, or the whole of one that takes no time. It is spent when its amount is 0.
well_events move_play(well_move *m, well *w, const deal *d);
