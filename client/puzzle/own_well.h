// own_well.h: the player's own well: as the server last had it, plus the steps that the server has yet to confirm.
#pragma once

#include "protocol/game/arena.h"
#include "shared/puzzle/move.h"

enum { OWN_MAX_PENDING = 90 }; // Steps. With no word from the server, the well then stands still.

typedef struct {
    well confirmed;
    int32_t next_step;                // The first that has not been taken ...
    int32_t sent_step;                // ... and that has not been sent.
    uint8_t buttons[OWN_MAX_PENDING]; // By step, modulo its size.
} own_well;

own_well own_well_from(const well *confirmed);
bool own_well_can_step(const own_well *own);
well_events own_well_step(own_well *own, well *predicted, const deal *d, int buttons);

// Plays one step of a move from the server. Returns its events only if it is a step that the player never took.
well_events own_well_confirm(own_well *own, well_move *move, const deal *d);
well own_well_predict(const own_well *own, const deal *d);

void own_well_take_unsent(own_well *own, presses_message *out);
