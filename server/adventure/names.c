// names.c: sets of strings, and the distance between two spellings.
#include "server/adventure/names.h"

#include <ctype.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { LETTERS_PER_SLIP = 3, MAX_SLIPS = 3 };

bool names_have(const name_set *set, const char *name) { return lookup_find(set, bytes_of_string(name)); }
const char *names_at(const name_set *set, int index) { return set->all[index].value; }

bool names_add(name_set *set, const char *name) {
    if (names_have(set, name)) return false;
    char *kept = memory_copy_string(name);
    lookup_add(set, bytes_of_string(kept), kept);
    return true;
}

void names_free(name_set *set) {
    for (int i = 0; i < set->count; i++) free(set->all[i].value);
    lookup_free(set);
}

static bool alike(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

// A slip is a letter added, dropped, changed or swapped with the next. Letter case is free.
static int count_slips(const char *a, int a_length, const char *b, int b_length) {
    int slips[ID_BYTES][ID_BYTES] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0)
                fewest = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                                 slips[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                fewest = min_int(fewest, slips[i - 2][j - 2] + 1);
            slips[i][j] = fewest;
        }
    }
    return slips[a_length][b_length];
}

void guess_offer(guess *g, const char *name) {
    int written_length = (int)strnlen(g->written, ID_BYTES);
    int length = (int)strnlen(name, ID_BYTES);
    int allowed = min_int(min_int(written_length, length) / LETTERS_PER_SLIP, MAX_SLIPS);
    if (length == 0 || max_int(length, written_length) == ID_BYTES || abs(length - written_length) > allowed) return;
    int slips = count_slips(g->written, written_length, name, length);
    if (slips > allowed || (g->best[0] && slips >= g->slips) || strcmp(name, g->written) == 0) return;
    g->slips = slips;
    TEXT_COPY(g->best, name);
    snprintf(g->hint, sizeof g->hint, "; did you mean '%s'?", name);
}

guess guess_among_names(const char *written, const name_set *set) {
    guess g = {.written = written};
    for (int i = 0; i < set->count; i++) guess_offer(&g, names_at(set, i));
    return g;
}

guess guess_among_words(const char *written, const char *const *words) {
    guess g = {.written = written};
    for (; *words; words++) guess_offer(&g, *words);
    return g;
}

guess guess_among(const char *written, const void *all, int count, size_t size) {
    guess g = {.written = written};
    for (int i = 0; i < count; i++) guess_offer(&g, (const char *)all + i * size);
    return g;
}
