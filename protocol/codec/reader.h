// reader.h: msgpack from anyone. A read past the end, of the wrong type or out of range yields the lowest allowed
// value and marks the reader, so check once, at the end, and discard the result on failure.
#pragma once

#include "protocol/codec/writer.h"

// Where unpacked values live. One serves any number of readers in turn, and small values cost it no allocation.
typedef struct unpacker unpacker;

unpacker *unpacker_create(void);
void unpacker_destroy(unpacker *u); // Accepts NULL.

// A cursor in one array. It borrows the bytes, and lasts until its unpacker is given others.
typedef struct {
    const struct msgpack_object *next;
    uint32_t left;
    bool failed;
} reader;

// `encoded` must be exactly one array, at most CODEC_MAX_DEPTH deep, of nil, booleans, integers, strings, binaries,
// arrays and maps. Anything else gives a failed reader, before any memory is set aside for it.
reader reader_open(unpacker *u, bytes encoded);
reader reader_open_copy(unpacker *u, bytes encoded); // Borrows nothing: the unpacker keeps a copy of the bytes.

static inline bool reader_ok(const reader *r) { return !r->failed; }
static inline bool reader_has_more(const reader *r) { return !r->failed && r->left > 0; }
static inline void reader_fail(reader *r) { r->failed = true; }

bool read_nil(reader *r); // Takes the next value only if it is nil.
int64_t read_long(reader *r, int64_t low, int64_t high);
int32_t read_int(reader *r, int32_t low, int32_t high);
bytes read_binary(reader *r);
void read_exactly(reader *r, uint8_t *out, size_t size); // A binary of just that size; zeros on failure.
void read_string(reader *r, char *out, size_t capacity); // Printable UTF-8 that fits; empty on failure.

// A cursor in the next value, an array. What is left unread in it is skipped, which is how the format grows.
reader read_array(reader *r);
void read_array_end(reader *r, const reader *inner); // Passes the inner reader's failure on.
