// pace.h: how the loop should wait, and how well it keeps time. Arithmetic only: the loop brings the clock.
#pragma once

#include <stdbool.h>

#include "shared/base/histogram.h"

enum { PACE_MAX_NAP_MS = 5 };

typedef struct {
    uint64_t due_ms;  // When the core wants its next call, or NEVER.
    int received;     // Datagrams, in the round that has just ended.
    bool more_waits;  // That round left some unread.
    int players;      // Each sends about one datagram a tick.
    int buffer_bytes; // Of the socket.

    uint64_t behind_since_us; // When the first of the rounds that have not emptied it began.
} workload;

typedef struct {
    uint64_t until_ms; // Or NEVER.
    bool wake_on_datagram;
} wait_plan;

// Waking costs more than a datagram does. So a busy loop naps while they gather, for no longer than the buffer allows.
wait_plan pace_plan(uint64_t now_ms, workload load);

typedef struct {
    histogram work_us;   // Of each finished tick in which there was any.
    uint64_t late_ticks; // Whole ticks that went by while the core was kept waiting.
    uint64_t tick, tick_work_us;
} tick_meter; // All zero is new.

void tick_meter_add_work(tick_meter *m, uint64_t start_us, uint64_t end_us);
void tick_meter_add_call(tick_meter *m, uint64_t due_ms, uint64_t now_ms);
