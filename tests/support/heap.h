// heap.h: watches allocation through AddressSanitizer. In a build without it, a test that asks is skipped.
#pragma once

#include "tests/support/check.h"

typedef void malloc_hook(const volatile void *block, size_t size);
typedef void free_hook(const volatile void *block);
int heap_hook(malloc_hook *, free_hook *) __asm__("__sanitizer_install_malloc_and_free_hooks") __attribute__((weak));
size_t heap_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes") __attribute__((weak));

static size_t heap_allocation_count; // The hooks take no context.

static inline void heap_on_malloc(const volatile void *block, size_t size) {
    (void)block;
    (void)size;
    heap_allocation_count++;
}

static inline void heap_on_free(const volatile void *block) { (void)block; }

// Call it before the test has made anything, and before the two below.
static inline void heap_watch(void) {
    static int hooked;
    if (heap_hook && !hooked) hooked = heap_hook(heap_on_malloc, heap_on_free);
    if (!hooked) skip();
}

static inline size_t heap_allocations(void) { return heap_allocation_count; }
static inline size_t heap_bytes(void) { return heap_in_use(); }
