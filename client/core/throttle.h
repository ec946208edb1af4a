// throttle.h: how many chunks a download may have on order. More while the path is clear; fewer when its delay rises,
// since players share that queue, and when much is lost. A little loss is taken for the path's own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { THROTTLE_MAX_WINDOW = 1024 };

typedef struct {
    int32_t window;
    bool has_slowed;
    int32_t mean_ms, deviation_ms; // Of the time from an order to its chunks.
    int32_t quickest_ms;
    uint64_t quickest_at_ms;

    uint64_t round_began_ms; // A round ends with the first chunk that was ordered within it.
    int32_t round_quickest_ms;
    bool was_full;    // In this round, the window held an order back.
    bool is_settling; // This round still shows the window as it was before it shrank.
    int32_t arrived, lost;
} throttle;

throttle throttle_start(uint64_t now_ms);

// The chunk may have lain unread since `looked_ms`: a slow frame is not a slow network.
void throttle_arrived(throttle *t, uint64_t ordered_ms, uint64_t looked_ms, uint64_t now_ms);
void throttle_stalled(throttle *t); // Nothing at all has come for too long.

int32_t throttle_patience_ms(const throttle *t); // A chunk later than this is unlikely to come.
