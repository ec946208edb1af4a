// deal.h: the sequence of pairs that every player of a match gets.
#pragma once

#include <stdint.h>

enum { DEAL_PAIRS = 128, DEAL_MIN_COLOURS = 3, DEAL_USUAL_COLOURS = 4, DEAL_MAX_COLOURS = 5 };

typedef struct {
    uint8_t pivot, partner; // Each a coloured `drop`. The partner enters on top.
} drop_pair;

typedef struct {
    drop_pair pairs[DEAL_PAIRS];
} deal;

// The colours in equal shares, shuffled, with at most three among the first three pairs.
deal deal_shuffled(uint32_t seed, int colours);

static inline drop_pair deal_pair(const deal *d, int32_t index) { return d->pairs[index % DEAL_PAIRS]; }
