// snapshot.c: deltas between snapshots. A frame is one flat array: the sequence, how far back its base is, the clock's
// advance; then for each record that differs its id, a mask of fields (0 to remove it) and one difference per field.
#include "protocol/game/snapshot.h"

#include <assert.h>

#include "shared/base/memory.h"

enum {
    HEADER_MAX_BYTES = 3 + 3 * 5,
    REMOVAL_MAX_BYTES = 3 + 1,
    MASK_BITS = 31, // Those past RECORD_FIELDS are for later versions.
    GROWTH_RECORDS = 4,
};

void snapshot_free(snapshot *s) {
    free(s->records);
    *s = (snapshot){0};
}

static void make_room(snapshot *s) {
    if (s->count < s->capacity) return;
    s->capacity += GROWTH_RECORDS;
    s->records = memory_resize(s->records, s->capacity, sizeof *s->records);
}

record *snapshot_append(snapshot *s, const record *r) {
    assert(s->count == 0 || s->records[s->count - 1].id < r->id);
    make_room(s);
    s->records[s->count] = *r;
    return &s->records[s->count++];
}

record *snapshot_add(snapshot *s, int32_t id) { return snapshot_append(s, &(record){.id = id}); }

// Where the record is, or would go. Ids rise, so that is never past its id, and the lowest are found at once.
static int index_for(const snapshot *s, int32_t id) {
    if (id >= 0 && id < s->count && s->records[id].id == id) return id;
    int low = 0;
    for (int high = s->count; low < high;) {
        int middle = (low + high) / 2;
        if (s->records[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const record *snapshot_find(const snapshot *s, int32_t id) {
    int at = index_for(s, id);
    return at < s->count && s->records[at].id == id ? &s->records[at] : NULL;
}

void snapshot_put(snapshot *s, int32_t id, const record *r) {
    int at = index_for(s, id);
    bool is_there = at < s->count && s->records[at].id == id;
    if (is_there && !r) REMOVE_AT(s->records, s->count, at);
    if (!r) return;
    if (!is_there) {
        make_room(s);
        memmove(&s->records[at + 1], &s->records[at], (s->count++ - at) * sizeof *r);
    }
    s->records[at] = *r;
}

bool snapshot_same_records(const snapshot *a, const snapshot *b) {
    return a->count == b->count && (a->count == 0 || memcmp(a->records, b->records, a->count * sizeof(record)) == 0);
}

// Writes one record's difference if there is `room` for it. A new record differs from all zeros.
static bool encode_record(writer *out, const record *before, const record *now, size_t *room) {
    static const record zeros = {0};
    const int32_t *was = (before ? before : &zeros)->field;
    uint32_t mask = !before; // A new record's must not be 0.
    for (int i = 0; i < RECORD_FIELDS; i++) mask |= (uint32_t)(now->field[i] != was[i]) << i;
    int64_t differences[RECORD_FIELDS];
    int count = 0;
    size_t size = packed_int_size(now->id) + packed_int_size(mask);
    for (uint32_t left = mask; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        differences[count] = (int64_t)now->field[i] - was[i];
        size += packed_int_size(differences[count++]);
    }
    if (size > *room) return false;
    *room -= size;
    write_int(out, now->id);
    write_int(out, mask);
    for (int i = 0; i < count; i++) write_int(out, differences[i]);
    return true;
}

static size_t room_for_changes(const snapshot *base, const snapshot *wanted, size_t budget) {
    size_t reserved = HEADER_MAX_BYTES;
    for (int old = 0, at = 0; old < base->count; old++) {
        while (at < wanted->count && wanted->records[at].id < base->records[old].id) at++;
        if (at == wanted->count || wanted->records[at].id != base->records[old].id) reserved += REMOVAL_MAX_BYTES;
    }
    return budget > reserved ? budget - reserved : 0;
}

void snapshot_encode(writer *out, const snapshot *base, const snapshot *wanted, size_t budget, snapshot *sent) {
    size_t room = room_for_changes(base, wanted, budget);
    sent->clock = wanted->clock;
    sent->count = 0;
    write_open(out);
    write_int(out, sent->sequence);
    write_int(out, sent->sequence - base->sequence);
    write_int(out, wanted->clock - base->clock);
    int old = 0;
    for (int at = 0; at <= wanted->count; at++) {
        const record *now = at < wanted->count ? &wanted->records[at] : NULL;
        for (; old < base->count && (!now || base->records[old].id < now->id); old++) {
            write_int(out, base->records[old].id);
            write_int(out, 0);
        }
        if (!now) break;
        const record *before = old < base->count && base->records[old].id == now->id ? &base->records[old++] : NULL;
        if ((before && memcmp(before, now, sizeof *now) == 0) || encode_record(out, before, now, &room))
            snapshot_append(sent, now);
        else if (before)
            snapshot_append(sent, before);
    }
    write_close(out);
}

static void decode_fields(reader *in, int32_t mask, record *r) {
    for (int i = 0; i < MASK_BITS && (i < RECORD_FIELDS || mask >> i); i++) {
        int64_t difference = mask >> i & 1 ? read_long(in, -(int64_t)UINT32_MAX, UINT32_MAX) : 0;
        if (i >= RECORD_FIELDS) continue;
        int64_t value = r->field[i] + difference;
        field_range allowed = record_field_range(r->id, i);
        if (value < allowed.low || value > allowed.high) reader_fail(in);
        r->field[i] = (int32_t)value;
    }
}

bool snapshot_decode(reader *in, const snapshot *base, snapshot *out) {
    out->clock = base->clock + read_int(in, -base->clock, CLOCK_MAX_STEPS - base->clock);
    int old = 0;
    for (int32_t id = -1; reader_has_more(in) && out->count <= SNAPSHOT_MAX_RECORDS;) {
        id = read_int(in, id + 1, RECORD_MAX_ID);
        int32_t mask = read_int(in, 0, INT32_MAX);
        while (old < base->count && base->records[old].id < id) snapshot_append(out, &base->records[old++]);
        record now = old < base->count && base->records[old].id == id ? base->records[old++] : (record){.id = id};
        if (mask == 0) continue;
        decode_fields(in, mask, &now);
        snapshot_append(out, &now);
    }
    while (old < base->count) snapshot_append(out, &base->records[old++]);
    return reader_ok(in) && out->count <= SNAPSHOT_MAX_RECORDS;
}
