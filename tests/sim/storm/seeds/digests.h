// digests.h: 64-bit digests, and sets of them.
#pragma once

#include "shared/base/bytes.h"

uint64_t digest_number(uint64_t so_far, uint64_t number);
uint64_t digest_bytes(uint64_t so_far, const void *data, size_t size);

typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} digest_set; // All zero is empty.

bool digest_set_has(const digest_set *set, uint64_t digest);
bool digest_set_add(digest_set *set, uint64_t digest); // False if it was there.
void digest_set_free(digest_set *set);
