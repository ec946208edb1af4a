// escort.h: a bot that does not lead walks in the leader's footsteps, so that it stumbles on nothing of its own.
#pragma once

#include "client/bot/leg.h"

enum { ESCORT_MAX_FOOTSTEPS = 64 };

typedef struct {
    point footsteps[ESCORT_MAX_FOOTSTEPS]; // The oldest first.
    int count;
    uint64_t kept_up_ms; // When it last reached one; 0 on starting afresh.
} escort;                // Zero it whenever the hero has been held or moved.

// For a hero who can walk. Returns the buttons to hold. One that is left behind uses *Go to friend*.
int escort_follow(escort *e, client *c, const view *v, instant now);
