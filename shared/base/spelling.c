// spelling.c: edit distance, with swaps.
#include "shared/base/spelling.h"

#include <string.h>

#include "shared/base/number.h"

enum { MAX_LETTERS = 64, LETTERS_PER_SLIP = 4 };

static int plain(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A' + 'a';
    return c == '-' ? '_' : c;
}

static int count_slips(const char *a, int a_size, const char *b, int b_size) {
    int between[MAX_LETTERS + 1][MAX_LETTERS + 1] = {{0}}; // The first i letters of a, and the first j of b.
    for (int i = 0; i <= a_size; i++) between[i][0] = i;
    for (int j = 0; j <= b_size; j++) between[0][j] = j;
    for (int i = 1; i <= a_size; i++) {
        for (int j = 1; j <= b_size; j++) {
            int best = min_int(between[i - 1][j], between[i][j - 1]) + 1;
            best = min_int(best, between[i - 1][j - 1] + (plain(a[i - 1]) != plain(b[j - 1])));
            if (i > 1 && j > 1 && plain(a[i - 1]) == plain(b[j - 2]) && plain(a[i - 2]) == plain(b[j - 1]))
                best = min_int(best, between[i - 2][j - 2] + 1);
            between[i][j] = best;
        }
    }
    return between[a_size][b_size];
}

void spelling_offer(spelling_guess *guess, const char *known) {
    size_t typed_size = strlen(guess->typed);
    size_t known_size = strlen(known);
    if (typed_size > MAX_LETTERS || known_size > MAX_LETTERS) return;
    int slips = count_slips(guess->typed, (int)typed_size, known, (int)known_size);
    if (slips > (int)typed_size / LETTERS_PER_SLIP || (guess->meant && slips >= guess->slips)) return;
    guess->meant = known;
    guess->slips = slips;
}
