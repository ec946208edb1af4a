// memory.h: allocation. Every size in the project is bounded by a stated limit before it gets here, so running out is
// the machine's failure, not the input's: these functions abort rather than return NULL. Release with free().
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Where a walk through a list stops. An empty one may be NULL, to which C17 does not let us add even 0.
#define END_OF(all, count) ((count) ? (all) + (count) : (all))

void *memory_alloc(size_t count, size_t size);             // Zeroed.
void *memory_resize(void *old, size_t count, size_t size); // What is added is not zeroed.
void *memory_copy(const void *from, size_t count, size_t size);
char *memory_copy_string(const char *from);

// Has the processor start to bring it into its cache. Accepts NULL.
static inline void memory_prefetch(const void *start, size_t size) {
    enum { CACHE_LINE_BYTES = 64 };
    for (size_t at = 0; start && at < size; at += CACHE_LINE_BYTES) __builtin_prefetch((const char *)start + at);
}

// Makes room for one more, zeroed, element in an array that holds `count` and has only ever grown through this
// function. Its capacity is implied: the next power of two.
void *memory_grow(void *array, int count, size_t size);

// Appends a zeroed element and yields a pointer to it: `door *d = APPEND(m->doors, m->door_count);`
#define APPEND(array, count) ((array) = memory_grow((array), (count), sizeof *(array)), &(array)[(count)++])

// Takes an element out, keeping the order of the rest.
#define REMOVE_AT(array, count, index)                                                                                 \
    memmove(&(array)[index], &(array)[(index) + 1], (size_t)(--(count) - (index)) * sizeof *(array))
