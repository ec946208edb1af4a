// steps.h: a fuzz input as a series of steps, each a code, a two-byte size and that many bytes.
#pragma once

#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

enum { STEP_HEADER_BYTES = 3 };

typedef struct {
    uint8_t code;
    bytes content;
} step;

static inline void step_append(buffer *input, int code, bytes body) {
    const uint8_t header[] = {(uint8_t)code, (uint8_t)(body.size >> 8), (uint8_t)body.size};
    buffer_append(input, (bytes){header, sizeof header});
    buffer_append(input, body);
}

// Any bytes make steps: a size is cut to `max_size`, and to what is left.
static inline bool step_take(bytes *input, size_t max_size, step *out) {
    if (input->size < STEP_HEADER_BYTES) return false;
    size_t left = input->size - STEP_HEADER_BYTES;
    size_t size = (size_t)input->data[1] << 8 | input->data[2];
    if (size > max_size) size = max_size;
    if (size > left) size = left;
    *out = (step){input->data[0], {input->data + STEP_HEADER_BYTES, size}};
    *input = (bytes){out->content.data + size, left - size};
    return true;
}
