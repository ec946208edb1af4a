// replay.c: a sliding window of bits.
#include "protocol/link/replay.h"

bool replay_is_fresh(const replay_window *w, uint32_t counter) {
    if (counter >= w->next) return true;
    uint64_t age = w->next - 1 - counter;
    return age < REPLAY_WINDOW && !(w->seen >> age & 1);
}

bool replay_mark(replay_window *w, uint32_t counter) {
    bool highest = counter >= w->next;
    if (highest) {
        uint64_t advance = counter - w->next + 1;
        w->seen = advance < REPLAY_WINDOW ? w->seen << advance : 0;
        w->next += advance;
    }
    w->seen |= UINT64_C(1) << (w->next - 1 - counter);
    return highest;
}
