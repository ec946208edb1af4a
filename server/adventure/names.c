// names.c: sets of strings, and guesses among them.
#include "server/adventure/names.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/spelling.h"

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

void guess_offer(guess *g, const char *name) {
    spelling_guess spelling = {g->written, g->best[0] ? g->best : NULL, g->slips};
    if (name[0] && strlen(name) < ID_BYTES && strcmp(name, g->written) != 0) spelling_offer(&spelling, name);
    if (spelling.meant != name) return;
    g->slips = spelling.slips;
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
