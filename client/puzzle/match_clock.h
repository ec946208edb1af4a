// match_clock.h: a client's idea of a match's clock, and how far ahead of it to play so as to reach the server in time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_set;
    int64_t origin_ms; // When the countdown began, had that news come as fast as the fastest of late.
    int32_t lead_steps;
    uint64_t lead_stands_until_ms;
} match_clock; // All zero is unset.

void match_clock_hear(match_clock *c, uint64_t now_ms, int32_t steps_since_countdown);

// How far behind its clock the server had the player's well.
void match_clock_note_lag(match_clock *c, uint64_t now_ms, int32_t steps);

int32_t match_clock_step(const match_clock *c, uint64_t now_ms); // Negative in the countdown, and while unset.
