// writer.h: msgpack into a fixed buffer. Running out of room is remembered, so check once, at the end.
#pragma once

#include "shared/base/bytes.h"

enum { CODEC_MAX_DEPTH = 8 };

typedef struct {
    uint8_t *data;
    size_t capacity, size;
    bool overflowed;
    int depth;
    struct {
        size_t start;
        uint32_t count;
    } open[CODEC_MAX_DEPTH];
} writer;

writer writer_over(uint8_t *data, size_t capacity);
bytes writer_bytes(const writer *w); // Empty if it overflowed.

void write_nil(writer *w);
void write_int(writer *w, int64_t value);
void write_string(writer *w, const char *string);
void write_binary(writer *w, bytes content);
void write_encoded(writer *w, bytes value); // One value that is msgpack already.

// An array holds what is written between these two; they count it.
void write_open(writer *w);
void write_close(writer *w);

size_t packed_int_size(int64_t value);
