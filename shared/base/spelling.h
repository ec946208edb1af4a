// spelling.h: which known word someone most likely meant by one that is not known.
#pragma once

// Start with what was typed, and the rest zero; then offer each known word.
typedef struct {
    const char *typed;
    const char *meant; // The nearest so far, borrowed; NULL while none is near enough to suggest.
    int slips;         // Between the two.
} spelling_guess;

// A slip is a letter added, missed, changed or swapped with the next. Letter case, and '-' for '_', are none.
void spelling_offer(spelling_guess *guess, const char *known);
