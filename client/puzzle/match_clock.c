// match_clock.c: follows the server's clock: at once when that is earlier than thought, slowly when it is later.
#include "client/puzzle/match_clock.h"

#include "protocol/game/arena.h"
#include "shared/base/number.h"
#include "shared/base/space.h"
#include "shared/puzzle/match.h"

enum {
    SETTLING_TICKS = 16,
    JITTER_MS = 8, // Lateness that is not worth following.
    RISKY_LAG_STEPS = 2 * MATCH_SLACK_STEPS / 3,
    SAFE_LAG_STEPS = MATCH_SLACK_STEPS / 3,
};

void match_clock_hear(match_clock *c, uint64_t now_ms, int32_t steps_since_countdown) {
    int64_t origin_ms = (int64_t)now_ms - (int64_t)steps_since_countdown * 1000 / STEPS_PER_SECOND;
    if (!c->is_set || origin_ms < c->origin_ms)
        c->origin_ms = origin_ms;
    else if (origin_ms > c->origin_ms + JITTER_MS)
        c->origin_ms += (origin_ms - c->origin_ms) / SETTLING_TICKS + 1;
    c->is_set = true;
}

// A step a tick at most, so that the heap of old news that follows a stall does not hurry the well.
void match_clock_note_lag(match_clock *c, uint64_t now_ms, int32_t steps) {
    if (now_ms < c->lead_stands_until_ms) return;
    c->lead_stands_until_ms = now_ms + TICK_MS;
    c->lead_steps =
        clamp_int(c->lead_steps + (steps > RISKY_LAG_STEPS) - (steps < SAFE_LAG_STEPS), 0, MATCH_SLACK_STEPS);
}

int32_t match_clock_step(const match_clock *c, uint64_t now_ms) {
    int64_t steps = c->is_set ? ((int64_t)now_ms - c->origin_ms) * STEPS_PER_SECOND / 1000 : 0;
    return (int32_t)(steps < ARENA_MAX_STEP ? steps : ARENA_MAX_STEP) - COUNTDOWN_STEPS;
}
