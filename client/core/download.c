// download.c: numbers every wanted chunk in one row, and keeps a ring of those between the first untaken and the last
// ordered.
#include "client/core/download.h"

#include "client/core/throttle.h"
#include "shared/base/lookup.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    RING_CHUNKS = 4 * THROTTLE_MAX_WINDOW,
    STALL_MARGIN_MS = 100,
    MAX_STALL_DOUBLINGS = 3,
};

typedef enum { CHUNK_LACKING, CHUNK_ON_ORDER, CHUNK_HERE } chunk_state;

typedef struct {
    chunk_state state;
    uint64_t ordered_ms;
    download_piece piece;
} slot;

typedef struct {
    wanted_file wanted;
    int32_t zero; // The number that its chunk 0 would have.
} file_place;

struct download {
    file_place *files;
    lookup by_hash; // Of those.
    int last_file;  // That of the chunk before `begun`.
    int refused_file;
    int32_t taken, begun, total; // Chunks; the ring holds those from `taken` to `begun`.
    int32_t on_order;
    slot *ring;

    throttle throttle;
    int stalls;                     // In a row.
    uint64_t answered_ms, heard_ms; // When the latest order to be answered was sent; and when any chunk last came.
    uint64_t now_ms, looked_ms;     // The last two different times that it was told.
};

download *download_create(const wanted_file *files, int count, uint64_t now_ms) {
    download *d = memory_alloc(1, sizeof *d);
    d->files = memory_alloc(count, sizeof *d->files);
    for (int i = 0; i < count; i++) {
        file_place *file = &d->files[i];
        *file = (file_place){files[i], d->total - files[i].held / CHUNK_BYTES};
        d->total = file->zero + chunks_in(files[i].id.size);
        lookup_add(&d->by_hash, file_hash_key(&file->wanted.id.hash), file);
    }
    d->ring = memory_alloc(min_int(d->total, RING_CHUNKS), sizeof *d->ring);
    d->refused_file = -1;
    d->throttle = throttle_start(now_ms);
    d->now_ms = d->looked_ms = now_ms;
    return d;
}

void download_destroy(download *d) {
    if (!d) return;
    lookup_free(&d->by_hash);
    free(d->files);
    free(d->ring);
    free(d);
}

static slot *slot_of(const download *d, int32_t number) { return &d->ring[number % RING_CHUNKS]; }

static void note_time(download *d, uint64_t now_ms) {
    if (now_ms != d->now_ms) d->looked_ms = d->now_ms;
    d->now_ms = now_ms;
}

// Gives up on the chunks that were ordered before then, and counts them.
static int32_t give_up_before(download *d, uint64_t then_ms) {
    int32_t count = 0;
    for (int32_t number = d->taken; number < d->begun; number++) {
        slot *s = slot_of(d, number);
        if (s->state != CHUNK_ON_ORDER || s->ordered_ms >= then_ms) continue;
        s->state = CHUNK_LACKING;
        count++;
    }
    d->on_order -= count;
    return count;
}

// The server answers in order, so a chunk is lost when it is late and a later order has been answered; or when nothing
// at all comes.
static void find_losses(download *d) {
    uint64_t patience_ms = (uint64_t)throttle_patience_ms(&d->throttle);
    if (d->now_ms > patience_ms) d->throttle.lost += give_up_before(d, sooner(d->answered_ms, d->now_ms - patience_ms));
    uint64_t stall_ms = (patience_ms + STALL_MARGIN_MS) << d->stalls;
    if (d->now_ms <= d->heard_ms + stall_ms || give_up_before(d, d->now_ms - stall_ms) == 0) return;
    if (d->stalls > 0) throttle_stalled(&d->throttle);
    d->stalls = min_int(d->stalls + 1, MAX_STALL_DOUBLINGS);
}

static bool begin_chunk(download *d) {
    if (d->begun == d->total || d->begun - d->taken == RING_CHUNKS) return false;
    const file_place *file = &d->files[d->last_file];
    if (d->begun == file->zero + chunks_in(file->wanted.id.size)) file = &d->files[++d->last_file];
    int32_t offset = (d->begun - file->zero) * CHUNK_BYTES;
    *slot_of(d, d->begun++) =
        (slot){.piece = {d->last_file, offset, min_int(file->wanted.id.size - offset, CHUNK_BYTES)}};
    return true;
}

static bool add_to_order(chunk_order *order, file_hash file, int32_t index) {
    chunk_run *last = order->run_count > 0 ? &order->runs[order->run_count - 1] : NULL;
    if (last && file_hash_equal(last->file, file) && last->first + last->count == index && last->count < RUN_MAX_CHUNKS)
        last->count++;
    else if (order->run_count < ORDER_MAX_RUNS)
        order->runs[order->run_count++] = (chunk_run){file, index, 1};
    else
        return false;
    return true;
}

bool download_order(download *d, uint64_t now_ms, chunk_order *out) {
    note_time(d, now_ms);
    find_losses(d);
    out->stamp = (int32_t)(now_ms & STAMP_MAX);
    out->run_count = 0;
    for (int32_t number = d->taken; d->on_order < d->throttle.window && (number < d->begun || begin_chunk(d));) {
        slot *s = slot_of(d, number++);
        if (s->state != CHUNK_LACKING) continue;
        if (!add_to_order(out, d->files[s->piece.file].wanted.id.hash, s->piece.offset / CHUNK_BYTES)) break;
        s->state = CHUNK_ON_ORDER;
        s->ordered_ms = now_ms;
        d->on_order++;
    }
    d->throttle.was_full |= d->on_order >= d->throttle.window;
    return out->run_count > 0;
}

static void time_chunk(download *d, int32_t stamp) {
    uint64_t ordered_ms = d->now_ms - sooner((d->now_ms - (uint64_t)stamp) & STAMP_MAX, d->now_ms);
    throttle_arrived(&d->throttle, ordered_ms, d->looked_ms, d->now_ms);
    if (ordered_ms > d->answered_ms) d->answered_ms = ordered_ms;
    d->heard_ms = d->now_ms;
    d->stalls = 0;
}

void download_receive(download *d, uint64_t now_ms, const chunk *c) {
    note_time(d, now_ms);
    const file_place *file = lookup_find(&d->by_hash, file_hash_key(&c->file));
    int32_t number = file ? file->zero + c->index : -1;
    if (!file || number < d->taken || number >= d->begun) return;
    slot *s = slot_of(d, number);
    if (&d->files[s->piece.file] != file || s->state == CHUNK_HERE) return;
    if (c->content.size != (size_t)s->piece.size) {
        d->refused_file = s->piece.file;
        return;
    }
    time_chunk(d, c->stamp);
    d->on_order -= s->state == CHUNK_ON_ORDER;
    s->state = CHUNK_HERE;
    memcpy(s->piece.data, c->content.data, c->content.size);
}

void download_reconnected(download *d, uint64_t now_ms) {
    give_up_before(d, NEVER);
    d->throttle = throttle_start(now_ms);
    d->stalls = 0;
}

bool download_take(download *d, download_piece *out) {
    if (d->taken == d->begun || slot_of(d, d->taken)->state != CHUNK_HERE) return false;
    *out = slot_of(d, d->taken++)->piece;
    return true;
}

bool download_is_done(const download *d) { return d->taken == d->total; }
int download_refused_file(const download *d) { return d->refused_file; }
