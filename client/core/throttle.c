// throttle.c: judges each round trip by its quickest chunk and its losses.
#include "client/core/throttle.h"

#include "shared/base/number.h"

enum {
    FIRST_WINDOW = 6,
    LOSSY_WINDOW = 32, // Loss alone shrinks it no further.
    MIN_WINDOW = 2,
    QUEUE_TARGET_MS = 25,
    QUEUE_UNSEEN_MS = 3,
    HEAVY_LOSS_PERCENT = 10,
    LOSS_SAMPLE_WINDOWS = 8, // One lost order takes a good part of a window with it.
    REMEASURE_MS = 30000,    // A delay that the least window has not cured by then is the path's own.
    FIRST_PATIENCE_MS = 500,
    MAX_TRIP_MS = 10000,
};

throttle throttle_start(uint64_t now_ms) {
    return (throttle){
        .window = FIRST_WINDOW, .quickest_ms = INT32_MAX, .round_began_ms = now_ms, .round_quickest_ms = INT32_MAX};
}

static void shrink(throttle *t, int32_t least) {
    t->window = min_int(t->window, max_int(least, t->window * 2 / 3));
    t->has_slowed = t->is_settling = true;
}

// With no queue to be seen, it soon makes good what a passing hiccup cost.
static void grow(throttle *t, int32_t queue_ms) {
    int divisor = queue_ms < QUEUE_UNSEEN_MS ? 8 : 16;
    t->window = min_int(t->window + t->window / (t->has_slowed ? divisor : 2) + 1, THROTTLE_MAX_WINDOW);
}

// Heavy loss stops the window's growth at once, and shrinks it when it has lasted.
static void judge_round(throttle *t) {
    int32_t queue_ms = t->round_quickest_ms - t->quickest_ms;
    int32_t counted = t->arrived + t->lost;
    bool is_lossy = t->window >= LOSSY_WINDOW && t->lost * 100 > counted * HEAVY_LOSS_PERCENT;
    bool has_lasted = counted >= LOSS_SAMPLE_WINDOWS * t->window;
    if (has_lasted) {
        t->arrived /= 2;
        t->lost /= 2;
    }
    if (t->is_settling)
        t->is_settling = false;
    else if (queue_ms > QUEUE_TARGET_MS)
        shrink(t, MIN_WINDOW);
    else if (is_lossy && has_lasted)
        shrink(t, LOSSY_WINDOW);
    else if (!is_lossy && t->was_full)
        grow(t, queue_ms);
}

static int32_t span_ms(uint64_t from_ms, uint64_t to_ms) {
    return to_ms > from_ms ? (int32_t)sooner(to_ms - from_ms, MAX_TRIP_MS) : 1;
}

void throttle_arrived(throttle *t, uint64_t ordered_ms, uint64_t looked_ms, uint64_t now_ms) {
    int32_t trip_ms = span_ms(ordered_ms, now_ms);
    if (t->mean_ms == 0) t->mean_ms = trip_ms;
    t->deviation_ms = max_int(t->deviation_ms - (t->arrived % 8 == 0), trip_ms - t->mean_ms);
    t->mean_ms = (7 * t->mean_ms + trip_ms + 4) / 8;
    t->arrived++;
    if (t->window > MIN_WINDOW) t->quickest_at_ms = now_ms;
    if (trip_ms < t->quickest_ms || now_ms > t->quickest_at_ms + REMEASURE_MS) {
        t->quickest_ms = trip_ms;
        t->quickest_at_ms = now_ms;
    }
    t->round_quickest_ms = min_int(t->round_quickest_ms, span_ms(ordered_ms, looked_ms));
    if (ordered_ms < t->round_began_ms) return;
    judge_round(t);
    t->round_began_ms = now_ms;
    t->round_quickest_ms = INT32_MAX;
    t->was_full = false;
}

void throttle_stalled(throttle *t) { shrink(t, MIN_WINDOW); }

int32_t throttle_patience_ms(const throttle *t) {
    return t->mean_ms ? t->mean_ms + t->mean_ms / 8 + 2 * t->deviation_ms : FIRST_PATIENCE_MS;
}
