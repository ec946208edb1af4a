// outflow.c: selective retransmission, with early echoes of short messages.
#include "protocol/link/outflow.h"

#include <assert.h>
#include <string.h>

#include "shared/base/number.h"

enum {
    FLIGHT_MAX_BYTES = 1024, // Less than a packet holds, so that it can go again whole beside a larger frame.
    // A player is waiting on most short messages, and copies of them cost little. So while few bytes are in flight,
    // they go again a couple of times without waiting for a timeout.
    ECHO_MAX_BYTES = 256,
    ECHO_COUNT = 2,
    ECHO_MS = 90,
    // After this many timeouts in a row the path may be choked. Until something arrives, only the oldest flight is
    // tried, and each wait is longer than the last by half of the first.
    STALL_TIMEOUTS = 3,
    MAX_TIMEOUTS = 16,
};

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }
static int32_t age_ms(const flight *f, uint64_t now_ms) { return (int32_t)((uint32_t)now_ms - f->sent_ms); }
static bool is_stalled(const outflow *out) { return out->timeouts >= STALL_TIMEOUTS; }

void outflow_add(outflow *out, bytes message) {
    assert(message.size >= 1 && message.size <= MESSAGE_MAX_BYTES);
    uint8_t prefix[STREAM_PREFIX_BYTES] = {(uint8_t)((message.size - 1) >> 8), (uint8_t)(message.size - 1)};
    buffer_append(&out->queue, (bytes){prefix, sizeof prefix});
    buffer_append(&out->queue, message);
}

static int32_t timeout_ms(const outflow *out) {
    return round_trip_timeout_ms(&out->trip) * (2 + max_int(0, out->timeouts + 1 - STALL_TIMEOUTS)) / 2;
}

static bool is_overdue(const outflow *out, int index, uint64_t now_ms) {
    const flight *f = &out->flights[index];
    if (index > 0 && (f->arrived || is_stalled(out))) return false;
    return f->redone > 0 || age_ms(f, now_ms) >= timeout_ms(out);
}

static void plan_echoes(outflow *out, uint64_t now_ms) {
    out->echoes_left = is_stalled(out) ? 0 : ECHO_COUNT;
    out->echo_ms = now_ms + ECHO_MS;
}

// Returns how many of the flight's bytes go in this packet.
static size_t resend(outflow *out, int index, uint64_t now_ms, size_t room) {
    flight *f = &out->flights[index];
    size_t size = smaller(f->size - f->redone, room);
    f->redone += (uint16_t)size;
    if (f->redone < f->size) return size;
    f->redone = 0;
    f->sent_ms = (uint32_t)now_ms;
    if (index == 0) out->timeouts = min_int(out->timeouts + 1, MAX_TIMEOUTS);
    return size;
}

// Starts at an overdue flight and takes along those after it that fit whole.
static size_t resend_from(outflow *out, int index, uint64_t now_ms, size_t room) {
    size_t size = resend(out, index, now_ms, room);
    for (int i = index + 1; i < out->flight_count && size + out->flights[i].size <= room; i++) {
        out->flights[i].sent_ms = (uint32_t)now_ms;
        out->flights[i].redone = 0;
        size += out->flights[i].size;
    }
    plan_echoes(out, now_ms);
    return size;
}

// Sends bytes for the first time, and returns how many.
static size_t launch(outflow *out, uint64_t now_ms, size_t room) {
    if (out->flight_count == OUTFLOW_MAX_FLIGHTS || is_stalled(out)) return 0;
    size_t size = smaller(smaller(out->queue.size, STREAM_WINDOW_BYTES) - out->sent, smaller(room, FLIGHT_MAX_BYTES));
    if (size == 0) return 0;
    out->flights[out->flight_count++] = (flight){.sent_ms = (uint32_t)now_ms, .size = (uint16_t)size};
    out->sent += size;
    plan_echoes(out, now_ms);
    return size;
}

static bool take_echo(outflow *out, uint64_t now_ms) {
    if (out->echoes_left == 0 || now_ms < out->echo_ms) return false;
    out->echoes_left--;
    out->echo_ms = now_ms + ECHO_MS;
    return true;
}

static bool cut(const outflow *out, size_t start, size_t size, stream_piece *piece) {
    if (size > 0) *piece = (stream_piece){out->acknowledged + start, {out->queue.data + start, size}};
    return size > 0;
}

bool outflow_next(outflow *out, uint64_t now_ms, size_t room, stream_piece *piece) {
    size_t start = 0;
    for (int i = 0; i < out->flight_count; start += out->flights[i++].size) {
        if (!is_overdue(out, i, now_ms)) continue;
        start += out->flights[i].redone;
        size_t size = resend_from(out, i, now_ms, room);
        if (start + size == out->sent) size += launch(out, now_ms, room - size);
        return cut(out, start, size, piece);
    }
    if (start > smaller(ECHO_MAX_BYTES, room)) return cut(out, start, launch(out, now_ms, room), piece);
    bool due = launch(out, now_ms, room - start) > 0 || take_echo(out, now_ms);
    return due && cut(out, 0, out->sent, piece);
}

// Whether the receipt covers these bytes, which are counted from the stream's start.
static bool covers(const stream_receipt *r, uint64_t start, uint64_t end) {
    for (int i = 0; i < r->span_count; i++)
        if (start >= r->complete + r->spans[i].start && end <= r->complete + r->spans[i].end) return true;
    return end <= r->complete;
}

static void mark_arrivals(outflow *out, const stream_receipt *receipt) {
    uint64_t start = out->acknowledged;
    for (int i = 0; i < out->flight_count; start += out->flights[i++].size) {
        flight *f = &out->flights[i];
        if (f->arrived || !covers(receipt, start, start + f->size)) continue;
        f->arrived = true;
        out->timeouts = 0;
    }
}

static void drop_front(outflow *out, size_t count) {
    buffer_drop_front(&out->queue, count);
    out->acknowledged += count;
    out->sent -= count;
    out->timeouts = 0;
    int gone = 0;
    while (gone < out->flight_count && out->flights[gone].size <= count) count -= out->flights[gone++].size;
    out->flight_count -= gone;
    memmove(out->flights, out->flights + gone, out->flight_count * sizeof(flight));
    if (count == 0) return;
    out->flights[0].size -= (uint16_t)count;
    out->flights[0].redone -= (uint16_t)smaller(count, out->flights[0].redone);
}

bool outflow_acknowledge(outflow *out, const stream_receipt *receipt) {
    uint64_t reach = receipt->complete + (receipt->span_count ? receipt->spans[receipt->span_count - 1].end : 0);
    if (reach > out->acknowledged + out->sent) return false;
    mark_arrivals(out, receipt);
    if (receipt->complete > out->acknowledged) drop_front(out, receipt->complete - out->acknowledged);
    return true;
}

void outflow_trim(outflow *out) {
    if (out->queue.size == 0) outflow_free(out);
}

void outflow_free(outflow *out) { buffer_free(&out->queue); }
