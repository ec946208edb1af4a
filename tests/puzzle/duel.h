// duel.h: two computer opponents in a match, with no network between them.
#pragma once

#include "shared/base/space.h"
#include "shared/puzzle/computer.h"
#include "shared/puzzle/match.h"

typedef struct {
    match match;
    computer players[2];
} duel;

static inline void duel_begin(duel *d, uint32_t seed, computer_strength first, computer_strength second) {
    match_begin(&d->match, seed, DEAL_USUAL_COLOURS, (bool[MATCH_SEATS]){true, true});
    d->players[0] = computer_make(first, seed);
    d->players[1] = computer_make(second, ~seed);
}

static inline void duel_tick(duel *d) {
    match_forget_moves(&d->match);
    match_tick(&d->match);
    for (int i = 0; i < 2; i++) computer_keep_up(&d->players[i], &d->match, i);
}
