// replica.c: taking in snapshots, and telling the party's time from them.
#include "client/core/replica.h"

#include "shared/base/memory.h"

enum {
    KEPT_SNAPSHOTS = 5, // Enough to reach back to the moment shown.
    CLOCK_JUMP_MS = 500,
};

void replica_free(replica *r) {
    history_free(&r->snapshots);
    *r = (replica){0};
}

static int64_t as_steps(const replica *r, uint64_t ms) { return (int64_t)ms * STEPS_PER_SECOND * r->speed; }

// The quickest snapshots tell the time best, so the estimate rises faster than it falls.
static void set_clock(replica *r, uint64_t now_ms, int32_t clock, bool first) {
    int64_t drift = (int64_t)clock * 1000 - as_steps(r, now_ms) - r->clock_offset;
    if (first || llabs(drift) > as_steps(r, CLOCK_JUMP_MS))
        r->clock_offset += drift;
    else
        r->clock_offset += drift / (drift > 0 ? 4 : 32);
}

replica_result replica_receive(replica *r, uint64_t now_ms, reader *frame, const catalogue *names, content *maps,
                               error *err) {
    if (!history_decode(&r->snapshots, frame, KEPT_SNAPSHOTS)) return REPLICA_IGNORED;
    const snapshot *newest = history_newest(&r->snapshots);
    const record *view = snapshot_find(newest, RECORD_VIEW);
    const record *party = snapshot_find(newest, RECORD_PARTY);
    set_clock(r, now_ms, newest->clock, !r->map || r->paused);
    r->paused = party && party->field[PARTY_PAUSED_BY];
    r->map = content_map(maps, view ? catalogue_name(names, view->field[VIEW_MAP]) : "", err);
    return r->map ? REPLICA_UPDATED : REPLICA_LACKS_MAP;
}

int64_t replica_shown_time(const replica *r, uint64_t now_ms) {
    int64_t shown = as_steps(r, now_ms) + r->clock_offset - as_steps(r, SHOWN_DELAY_MS);
    int64_t last = (int64_t)(r->paused ? history_newest(&r->snapshots)->clock : CLOCK_MAX_STEPS) * 1000;
    return shown < 0 ? 0 : shown < last ? shown : last;
}
