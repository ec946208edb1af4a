// digests.c: a set is an open hash table in which 0 marks a free slot.
#include "tests/sim/storm/seeds/digests.h"

#include "shared/base/dice.h"
#include "shared/base/memory.h"

enum { FIRST_CAPACITY = 1 << 14 };
#define LARGE_ODD_NUMBER 0x9e3779b97f4a7c15

uint64_t digest_number(uint64_t so_far, uint64_t number) { return dice_bits(&(dice){so_far ^ number}); }

uint64_t digest_bytes(uint64_t so_far, const void *data, size_t size) {
    const uint8_t *at = data;
    uint64_t word = 0;
    for (so_far = digest_number(so_far, size); size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        so_far = (so_far ^ word) * LARGE_ODD_NUMBER;
        so_far ^= so_far >> 32;
    }
    memcpy(&word, at, size);
    return digest_number(so_far, word);
}

static uint64_t *slot_for(const digest_set *set, uint64_t digest) {
    size_t at = (digest >> 1) % set->capacity;
    while (set->slots[at] && set->slots[at] != (digest | 1)) at = (at + 1) % set->capacity;
    return &set->slots[at];
}

static void grow(digest_set *set) {
    digest_set old = *set;
    set->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    set->slots = memory_alloc(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i]) *slot_for(set, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool digest_set_has(const digest_set *set, uint64_t digest) { return set->count > 0 && *slot_for(set, digest); }

bool digest_set_add(digest_set *set, uint64_t digest) {
    if (2 * set->count >= set->capacity) grow(set);
    uint64_t *slot = slot_for(set, digest);
    if (*slot) return false;
    *slot = digest | 1;
    set->count++;
    return true;
}

void digest_set_free(digest_set *set) { free(set->slots); }
