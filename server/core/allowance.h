// allowance.h: how much of the server one connection, or one invite, can use up.
#pragma once

#include "protocol/game/message.h"

enum {
    // A message costs this much of its sender's time, who may run ahead of the clock by the burst.
    ALLOWANCE_MESSAGE_US = 10000,
    ALLOWANCE_CHORE_US = 100000, // One that a whole bag, a list of parties or a write to the store answers.
    ALLOWANCE_BURST_US = 3000000,

    // Keys are free to make, so what they leave in the store is bounded for the server as a whole.
    ALLOWANCE_RECORDS_PER_PLAYER = 16,
    ALLOWANCE_MIN_RECORDS = 256,
};

typedef struct {
    uint64_t earned_us; // The time by which all that was spent will have been earned.
} allowance;            // All zero is unspent.

bool allowance_remains(const allowance *a, uint64_t now_ms);
void allowance_spend(allowance *a, uint64_t now_ms, int32_t cost_us);

int32_t allowance_cost_us(message_type type);
int allowance_records(int max_players); // The most campaigns, and the most keys that need no invite.
