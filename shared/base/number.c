// number.c: small integer helpers.
#include "shared/base/number.h"

#include <errno.h>
#include <stdlib.h>

int32_t square_root(int64_t value) {
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= value) root += bit;
    return (int32_t)root;
}

bool number_parse(const char *digits, int64_t low, int64_t high, int64_t *out) {
    char *end = NULL;
    errno = 0;
    long long value = strtoll(digits, &end, 10);
    if (errno || end == digits || *end || value < low || value > high) return false;
    *out = value;
    return true;
}
