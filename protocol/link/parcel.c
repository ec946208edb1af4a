// parcel.c: a data packet's content to and from msgpack.
#include "protocol/link/parcel.h"

#include <assert.h>

#define MAX_OFFSET (INT64_C(1) << 62) // Far past what a session can carry, and safe to add to.

// The most that msgpack spends: on the array, a nil frame, a mark, two offsets and two headers; and on each span.
enum { FIXED_BYTES = 3 + 2 * 9 + 2 * 3, SPAN_BYTES = 2 * 3 };

size_t parcel_room(bytes frame, const stream_receipt *receipt) {
    assert(frame.size <= FRAME_MAX_BYTES);
    return SEALED_MAX_PLAIN_BYTES - FIXED_BYTES - frame.size - receipt->span_count * SPAN_BYTES;
}

static void write_spans(writer *w, const stream_receipt *r) {
    write_open(w);
    for (int i = 0; i < r->span_count; i++) {
        write_int(w, r->spans[i].start - (i > 0 ? r->spans[i - 1].end : 0));
        write_int(w, r->spans[i].end - r->spans[i].start);
    }
    write_close(w);
}

static void write_stream(writer *w, const parcel *p) {
    write_int(w, (int64_t)p->receipt.complete);
    if (p->answered != NO_MARK) write_int(w, p->answered);
    if (p->answered == NO_MARK) write_nil(w);
    if (p->has_piece) {
        write_int(w, (int64_t)p->piece.offset);
        write_binary(w, p->piece.content);
    } else if (p->receipt.span_count > 0) {
        write_nil(w);
        write_nil(w);
    }
    if (p->receipt.span_count > 0) write_spans(w, &p->receipt);
}

bytes parcel_encode(bytes frame, const parcel *p, uint8_t out[SEALED_MAX_PLAIN_BYTES]) {
    writer w = writer_over(out, SEALED_MAX_PLAIN_BYTES);
    write_open(&w);
    if (frame.size > 0) write_encoded(&w, frame);
    if (frame.size == 0 && p->has_receipt) write_nil(&w);
    if (p->has_receipt) write_stream(&w, p);
    write_close(&w);
    assert(!w.overflowed);
    return writer_bytes(&w);
}

static bool is_present(reader *r) { return reader_has_more(r) && !read_nil(r); }

static void read_spans(reader *r, stream_receipt *out) {
    reader list = read_array(r);
    int32_t end = 0;
    while (reader_has_more(&list) && out->span_count < STREAM_MAX_SPANS) {
        int32_t start = end + read_int(&list, 1, STREAM_WINDOW_BYTES - end);
        end = start + read_int(&list, 1, STREAM_WINDOW_BYTES - start);
        out->spans[out->span_count++] = (stream_span){(uint16_t)start, (uint16_t)end};
    }
    read_array_end(r, &list);
}

bool parcel_decode(unpacker *u, bytes plain, reader *frame, parcel *out) {
    reader r = reader_open_copy(u, plain);
    *frame = is_present(&r) ? read_array(&r) : (reader){.failed = true};
    *out = (parcel){.has_receipt = reader_has_more(&r)};
    if (out->has_receipt) out->receipt.complete = (uint64_t)read_long(&r, 0, MAX_OFFSET);
    out->answered = is_present(&r) ? read_int(&r, 0, ROUND_TRIP_MARKS - 1) : NO_MARK;
    out->has_piece = is_present(&r);
    if (out->has_piece) {
        out->piece.offset = (uint64_t)read_long(&r, 0, MAX_OFFSET);
        out->piece.content = read_binary(&r);
    } else if (is_present(&r)) {
        reader_fail(&r);
    }
    if (is_present(&r)) read_spans(&r, &out->receipt);
    return reader_ok(&r);
}
