// ledger.c: a snapshot, and a log that can undo its latest changes.
#include "protocol/game/ledger.h"

#include "shared/base/memory.h"

enum { GROWTH_ENTRIES = 8, SPARE_ENTRIES = 24 };

struct ledger_entry {
    int32_t sequence; // Of the frame that made the change.
    bool existed;
    record was;
};

void ledger_free(ledger *l) {
    snapshot_free(&l->newest);
    free(l->entries);
    *l = (ledger){0};
}

void ledger_prefetch(const ledger *l) {
    memory_prefetch(l->newest.records, l->newest.count * sizeof(record));
    memory_prefetch(l->entries, l->entry_count * sizeof *l->entries);
}

static void resize_log(ledger *l) {
    l->entry_capacity = l->entry_count + GROWTH_ENTRIES;
    l->entries = memory_resize(l->entries, l->entry_capacity, sizeof *l->entries);
}

void ledger_acknowledge(ledger *l, int32_t sequence) {
    if (sequence <= l->forgotten || sequence > l->newest.sequence) return;
    l->acked = l->forgotten = sequence;
    l->acked_clock = l->clocks[sequence % HISTORY_MAX_SNAPSHOTS];
    int settled = 0;
    while (settled < l->entry_count && l->entries[settled].sequence <= sequence) settled++;
    if (settled == 0) return;
    l->entry_count -= settled;
    memmove(l->entries, l->entries + settled, l->entry_count * sizeof *l->entries);
    if (l->entry_capacity > l->entry_count + SPARE_ENTRIES) resize_log(l); // A change of map fills it.
}

// For the frame that is being written. `was` is the newest snapshot's record, or NULL; `now` is its new one, or NULL.
static void change(ledger *l, int32_t id, record *was, const record *now) {
    if (l->entry_count == l->entry_capacity) resize_log(l);
    l->entries[l->entry_count++] = (ledger_entry){l->newest.sequence + 1, was, was ? *was : (record){id}};
    if (was && now)
        *was = *now;
    else
        snapshot_put(&l->newest, id, now);
}

static bool differ(const record *a, const record *b) { return a && b ? memcmp(a, b, sizeof *a) != 0 : a != b; }

static void catch_up(ledger *l, const snapshot *wanted) {
    const snapshot *held = &l->newest;
    for (int at = 0; at < wanted->count; at++) {
        const record *now = &wanted->records[at];
        while (at < held->count && held->records[at].id < now->id)
            change(l, held->records[at].id, &held->records[at], NULL);
        record *was = at < held->count && held->records[at].id == now->id ? &held->records[at] : NULL;
        if (differ(was, now)) change(l, now->id, was, now);
    }
    for (int at = held->count - 1; at >= wanted->count; at--) change(l, held->records[at].id, &held->records[at], NULL);
}

// A client that has gone quiet costs no more than this many frames: the ledger goes back to their base.
static void forget_frames_in_flight(ledger *l) {
    for (; l->entry_count > 0; l->entry_count--) {
        const ledger_entry *e = &l->entries[l->entry_count - 1];
        snapshot_put(&l->newest, e->was.id, e->existed ? &e->was : NULL);
    }
    l->forgotten = l->newest.sequence;
}

// Gives `base` and `wanted` the records that are in the log, as they were and as they are: no other can differ.
static void gather_changed(const ledger *l, snapshot *base, snapshot *wanted) {
    uint64_t is_gathered[(RECORD_MAX_ID + 1) / 64];
    for (int i = 0; i < l->entry_count; i++) is_gathered[l->entries[i].was.id / 64] = 0;
    for (int i = 0; i < l->entry_count; i++) {
        const ledger_entry *e = &l->entries[i];
        uint64_t bit = (uint64_t)1 << e->was.id % 64;
        if (is_gathered[e->was.id / 64] & bit) continue;
        is_gathered[e->was.id / 64] |= bit;
        if (e->existed) snapshot_put(base, e->was.id, &e->was);
        snapshot_put(wanted, e->was.id, snapshot_find(&l->newest, e->was.id));
    }
}

static void write_changes(ledger *l, int32_t clock, size_t budget, writer *out) {
    record space[3][SNAPSHOT_MAX_RECORDS]; // No snapshot holds more, so these three never grow.
    snapshot base = {l->acked, l->acked_clock, .capacity = SNAPSHOT_MAX_RECORDS, .records = space[0]};
    snapshot wanted = {.clock = clock, .capacity = SNAPSHOT_MAX_RECORDS, .records = space[1]};
    snapshot sent = {l->newest.sequence + 1, .capacity = SNAPSHOT_MAX_RECORDS, .records = space[2]};
    gather_changed(l, &base, &wanted);
    snapshot_encode(out, &base, &wanted, budget, &sent);
    if (snapshot_same_records(&sent, &wanted)) return;
    for (const record *r = wanted.records; r < END_OF(wanted.records, wanted.count); r++) // Some did not fit.
        if (differ(r, snapshot_find(&sent, r->id)))
            change(l, r->id, (record *)snapshot_find(&l->newest, r->id), snapshot_find(&sent, r->id));
}

bool ledger_write(ledger *l, const snapshot *wanted, bool again, size_t budget, writer *out) {
    if (!again && snapshot_same_records(&l->newest, wanted)) return false;
    if (l->newest.sequence - l->forgotten == HISTORY_MAX_SNAPSHOTS) forget_frames_in_flight(l);
    catch_up(l, wanted);
    write_changes(l, wanted->clock, budget, out);
    l->newest.sequence++;
    l->newest.clock = l->clocks[l->newest.sequence % HISTORY_MAX_SNAPSHOTS] = wanted->clock;
    return true;
}
