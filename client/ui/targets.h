// targets.h: where the pointer starts and goes when a move is aimed, and whom the move would touch.
#pragma once

#include "client/core/view.h"
#include "client/input/input.h"

typedef struct {
    aim how;
    move_area area;
    int32_t caster, target; // Actors.
} aiming;                   // All zero touches nobody.

bool aiming_touches(const aiming *aimed, const view *v, const actor_view *a); // If nobody moves before it lands.

// The foe nearest the hero in that seat, or the ally who is worst off. 0 if the move has nobody to aim at.
int32_t target_first(const view *v, int seat, aim how);

// Left and right go through all who can be aimed at from west to east, up and down from north to south, and both wrap
// round: nobody is ever out of reach.
int32_t target_step(const view *v, int32_t from, aim how, const press *p);
