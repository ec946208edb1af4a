// names.h: a sorted set of strings, and the guess at which name was meant by one that is misspelt.
#pragma once

#include "shared/base/lookup.h"
#include "shared/base/text.h"

typedef lookup name_set; // It owns copies. All zero is empty.

bool names_add(name_set *set, const char *name); // False if it was there.
bool names_have(const name_set *set, const char *name);
const char *names_at(const name_set *set, int index);
void names_free(name_set *set);

// Starts as (guess){.written = word}, and is then offered every name that would have been right.
typedef struct {
    const char *written;
    char best[ID_BYTES]; // Empty while none is near enough.
    int slips;
    char hint[ID_BYTES + 24]; // "; did you mean 'BEST'?", to end a message with; or empty.
} guess;

void guess_offer(guess *g, const char *name);

guess guess_among_names(const char *written, const name_set *set);
guess guess_among_words(const char *written, const char *const *words); // They end with NULL.

// Among definitions, each of which begins with its id.
guess guess_among(const char *written, const void *all, int count, size_t size);
#define GUESS(written, array, count) guess_among((written), (array), (count), sizeof *(array))
