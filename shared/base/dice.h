// dice.h: seeded chance for the game. The same seed rolls the same on every machine. Never for cryptography.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; // Any value is a good seed.
} dice;

uint64_t dice_bits(dice *d);
int32_t dice_below(dice *d, int32_t count);               // 0 to count - 1; count is at least 1.
int32_t dice_between(dice *d, int32_t low, int32_t high); // Both included.
bool dice_check(dice *d, int32_t percent);                // Whether a d100 is at most `percent`.
