// deal.c: the shuffle.
#include "shared/puzzle/deal.h"

#include "shared/base/dice.h"
#include "shared/puzzle/board.h"

enum { DEAL_DROPS = 2 * DEAL_PAIRS, OPENING_DROPS = 6 };

static void swap(uint8_t *a, uint8_t *b) {
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

deal deal_shuffled(uint32_t seed, int colours) {
    dice chance = {seed};
    uint8_t drops[DEAL_DROPS];
    for (int i = 0; i < DEAL_DROPS; i++) drops[i] = (uint8_t)(DROP_RED + i % colours);
    // The opening draws again until it gets one of the first three colours, which keeps the shares equal.
    for (int i = 0; i < DEAL_DROPS; i++) {
        int drawn;
        do drawn = dice_between(&chance, i, DEAL_DROPS - 1);
        while (i < OPENING_DROPS && drops[drawn] >= DROP_RED + DEAL_MIN_COLOURS);
        swap(&drops[i], &drops[drawn]);
    }
    deal made;
    for (int i = 0; i < DEAL_PAIRS; i++) made.pairs[i] = (drop_pair){drops[2 * i], drops[2 * i + 1]};
    return made;
}
