// battle_proposal.h: this player's part in the dual and triple techs that are being agreed.
#pragma once

#include "client/core/view.h"

typedef enum {
    PART_NONE,     // There is no proposal.
    PART_ONLOOKER, // It is between friends.
    PART_AGREED,   // They proposed it or have accepted, and can take that back.
    PART_ASKED,
} proposal_part;

typedef struct {
    proposal_part part;
    int proposer; // A seat.
    int seat;     // The one through which this player answers.
} proposal_role;

proposal_role proposal_role_of(const view *v); // In the proposal that concerns them most.
