// inflow.c: reassembly, in place, in one buffer.
#include "protocol/link/inflow.h"

#include <string.h>

#include "shared/base/number.h"

enum { MAX_READY_BYTES = STREAM_PREFIX_BYTES + MESSAGE_MAX_BYTES }; // With this much, a message is there to take.

static void make_room(inflow *in, size_t ahead) {
    static const uint8_t zeros[256];
    buffer_drop_front(&in->store, in->taken);
    in->ready -= in->taken;
    in->taken = 0;
    while (in->store.size < in->ready + ahead) {
        size_t missing = in->ready + ahead - in->store.size;
        buffer_append(&in->store, (bytes){zeros, missing < sizeof zeros ? missing : sizeof zeros});
    }
}

// Copies the parts of `content`, which belongs at `place`, that no span covers.
static void fill_gaps(inflow *in, stream_span place, const uint8_t *content) {
    const stream_receipt *r = &in->receipt;
    for (int i = 0; i <= r->span_count; i++) {
        int start = max_int(place.start, i > 0 ? r->spans[i - 1].end : 0);
        int end = min_int(place.end, i < r->span_count ? r->spans[i].start : place.end);
        if (start < end) memcpy(in->store.data + in->ready + start, content + (start - place.start), end - start);
    }
}

// The spans with one more, joined where they touch. Returns how many there are.
static int merge(const stream_receipt *r, stream_span added, stream_span out[STREAM_MAX_SPANS + 1]) {
    int count = 0;
    int i = 0;
    for (; i < r->span_count && r->spans[i].end < added.start; i++) out[count++] = r->spans[i];
    for (; i < r->span_count && r->spans[i].start <= added.end; i++) {
        if (r->spans[i].start < added.start) added.start = r->spans[i].start;
        if (r->spans[i].end > added.end) added.end = r->spans[i].end;
    }
    out[count++] = added;
    for (; i < r->span_count; i++) out[count++] = r->spans[i];
    return count;
}

static void keep_spans(inflow *in, const stream_span *spans, int count) {
    stream_receipt *r = &in->receipt;
    uint16_t completed = spans[0].start == 0 ? spans[0].end : 0;
    r->complete += completed;
    in->ready += completed;
    r->span_count = 0;
    for (int i = completed ? 1 : 0; i < count; i++)
        r->spans[r->span_count++] = (stream_span){spans[i].start - completed, spans[i].end - completed};
}

bool inflow_add(inflow *in, stream_piece piece) {
    uint64_t complete = in->receipt.complete;
    uint64_t end = piece.offset + piece.content.size;
    if (piece.content.size == 0 || end <= complete) return true;
    if (end - complete > STREAM_WINDOW_BYTES) return false;
    uint64_t start = piece.offset > complete ? piece.offset : complete;
    stream_span place = {(uint16_t)(start - complete), (uint16_t)(end - complete)};
    stream_span spans[STREAM_MAX_SPANS + 1];
    int count = merge(&in->receipt, place, spans);
    if ((count > STREAM_MAX_SPANS && place.start > 0) || in->ready - in->taken >= MAX_READY_BYTES) return true;
    make_room(in, place.end);
    fill_gaps(in, place, piece.content.data + (start - piece.offset));
    keep_spans(in, spans, count);
    return true;
}

bool inflow_next(inflow *in, bytes *message) {
    size_t waiting = in->ready - in->taken;
    if (waiting < STREAM_PREFIX_BYTES) return false;
    const uint8_t *prefix = in->store.data + in->taken;
    size_t size = ((size_t)prefix[0] << 8 | prefix[1]) + 1;
    if (waiting < STREAM_PREFIX_BYTES + size) return false;
    *message = (bytes){prefix + STREAM_PREFIX_BYTES, size};
    in->taken += STREAM_PREFIX_BYTES + size;
    return true;
}

void inflow_trim(inflow *in) {
    if (in->taken < in->store.size) return;
    inflow_free(in);
    in->taken = in->ready = 0;
}

void inflow_free(inflow *in) { buffer_free(&in->store); }
