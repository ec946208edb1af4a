// lookup.h: finds things by a key of bytes. It is a sorted array: no hash for anyone to collide, and an order that is
// the same on every run.
#pragma once

#include "shared/base/bytes.h"

typedef struct {
    bytes key; // Borrowed, usually from the value.
    void *value;
} lookup_entry;

typedef struct {
    lookup_entry *all;
    int count;
} lookup; // All zero is empty.

void *lookup_find(const lookup *l, bytes key);      // NULL if it is not there.
void lookup_add(lookup *l, bytes key, void *value); // The key is not there yet.
void lookup_remove(lookup *l, bytes key);           // The key is there.
void lookup_free(lookup *l);                        // Not the values.
