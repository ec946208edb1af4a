// dice.c: the SplitMix64 generator.
#include "shared/base/dice.h"

#include <assert.h>

uint64_t dice_bits(dice *d) {
    d->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = (d->state ^ d->state >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

int32_t dice_below(dice *d, int32_t count) {
    assert(count > 0);
    return (int32_t)(dice_bits(d) % (uint64_t)count);
}

int32_t dice_between(dice *d, int32_t low, int32_t high) {
    assert(low <= high);
    return (int32_t)(low + (int64_t)(dice_bits(d) % (uint64_t)((int64_t)high - low + 1)));
}

bool dice_check(dice *d, int32_t percent) { return dice_between(d, 1, 100) <= percent; }
