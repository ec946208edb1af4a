// bytes.c: runs of bytes.
#include "shared/base/bytes.h"

#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"

bytes bytes_of_string(const char *string) { return (bytes){(const uint8_t *)string, strlen(string)}; }

void buffer_append(buffer *b, bytes more) {
    if (more.size == 0) return;
    size_t needed = b->size + more.size;
    if (needed > b->capacity) {
        b->capacity = needed > 2 * b->capacity ? needed : 2 * b->capacity;
        b->data = memory_resize(b->data, b->capacity, 1);
    }
    memcpy(b->data + b->size, more.data, more.size);
    b->size = needed;
}

void buffer_drop_front(buffer *b, size_t count) {
    assert(count <= b->size);
    b->size -= count;
    if (b->size) memmove(b->data, b->data + count, b->size);
}

bytes buffer_bytes(const buffer *b) { return (bytes){b->data, b->size}; }

void buffer_free(buffer *b) {
    free(b->data);
    *b = (buffer){0};
}
