// memory.c: allocation that cannot fail.
#include "shared/base/memory.h"

#include <stdint.h>
#include <string.h>

static void *or_abort(void *block) {
    if (!block) abort();
    return block;
}

void *memory_alloc(size_t count, size_t size) { return or_abort(calloc(count ? count : 1, size)); }

void *memory_resize(void *old, size_t count, size_t size) {
    if (count > SIZE_MAX / size) abort();
    return or_abort(realloc(old, count ? count * size : 1));
}

void *memory_copy(const void *from, size_t count, size_t size) {
    void *copy = memory_alloc(count, size);
    if (count) memcpy(copy, from, count * size);
    return copy;
}

char *memory_copy_string(const char *from) { return memory_copy(from, strlen(from) + 1, 1); }

void *memory_grow(void *array, int count, size_t size) {
    if ((count & (count - 1)) == 0) array = memory_resize(array, count ? (size_t)count * 2 : 1, size);
    memset((char *)array + (size_t)count * size, 0, size);
    return array;
}
