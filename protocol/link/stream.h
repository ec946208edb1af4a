// stream.h: what the two halves of the reliable stream, an outflow and the peer's inflow, say to each other.
#pragma once

#include "protocol/link/wire.h"

enum {
    STREAM_PREFIX_BYTES = 2,        // Before each message: its size less one, big-endian.
    STREAM_WINDOW_BYTES = 32 << 10, // How far a sender may run ahead of what is acknowledged.
    STREAM_MAX_SPANS = 16,
};

// Some of the stream's bytes, and where they belong in it.
typedef struct {
    uint64_t offset;
    bytes content;
} stream_piece;

// Counted from a receipt's `complete`; `end` is not included.
typedef struct {
    uint16_t start, end;
} stream_span;

// What has arrived: every byte before `complete`, and the spans, which are in order and have gaps before them.
typedef struct {
    uint64_t complete;
    int span_count;
    stream_span spans[STREAM_MAX_SPANS];
} stream_receipt;
