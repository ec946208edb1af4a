// pace.c: naps and tick figures.
#include "server/host/pace.h"

#include "shared/base/number.h"
#include "shared/base/space.h"

enum { BUFFER_BYTES_PER_DATAGRAM = 512 }; // What even a small one takes of the granted size, roughly.

// Until the players would have filled half of the buffer.
static uint64_t longest_nap_ms(workload load) {
    int room = load.buffer_bytes / BUFFER_BYTES_PER_DATAGRAM / 2;
    return (uint64_t)clamp_int(room * TICK_MS / max_int(load.players, 1), 1, PACE_MAX_NAP_MS);
}

wait_plan pace_plan(uint64_t now_ms, workload load) {
    if (load.more_waits) return (wait_plan){.until_ms = now_ms};
    uint64_t nap_end_ms = now_ms + longest_nap_ms(load);
    if (load.received > 1 || load.due_ms <= nap_end_ms) return (wait_plan){.until_ms = sooner(load.due_ms, nap_end_ms)};
    return (wait_plan){.until_ms = load.due_ms, .wake_on_datagram = true};
}

void tick_meter_add_work(tick_meter *m, uint64_t start_us, uint64_t end_us) {
    uint64_t tick = start_us / 1000 / TICK_MS;
    if (tick != m->tick && m->tick_work_us > 0) {
        histogram_add(&m->work_us, m->tick_work_us < UINT32_MAX ? (uint32_t)m->tick_work_us : UINT32_MAX);
        m->tick_work_us = 0;
    }
    m->tick = tick;
    m->tick_work_us += end_us - start_us;
}

void tick_meter_add_call(tick_meter *m, uint64_t due_ms, uint64_t now_ms) {
    if (now_ms > due_ms) m->late_ticks += (now_ms - due_ms) / TICK_MS;
}
