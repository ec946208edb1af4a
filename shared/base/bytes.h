// bytes.h: a borrowed run of bytes, and an owned one that grows.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t size;
} bytes;

typedef struct {
    uint8_t *data;
    size_t size, capacity;
} buffer; // All zero is empty.

bytes bytes_of_string(const char *string); // Without its terminator.

void buffer_append(buffer *b, bytes more);
void buffer_drop_front(buffer *b, size_t count);
bytes buffer_bytes(const buffer *b); // Valid until the buffer changes.
void buffer_free(buffer *b);         // Leaves it empty.
