// histogram.c: values up to 127 have a bucket each; above, each doubling has 64.
#include "shared/base/histogram.h"

enum { PER_DOUBLING = 64 };

void histogram_add(histogram *h, uint32_t value) {
    int shift = 0;
    while (value >> shift >= 2 * PER_DOUBLING) shift++;
    h->counts[shift * PER_DOUBLING + (value >> shift)]++;
    h->total++;
}

static uint32_t largest_in(int bucket) {
    int shift = bucket < 2 * PER_DOUBLING ? 0 : bucket / PER_DOUBLING - 1;
    return (uint32_t)(((uint64_t)(bucket - shift * PER_DOUBLING + 1) << shift) - 1);
}

uint32_t histogram_percentile(const histogram *h, int percent) {
    uint64_t seen = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        seen += h->counts[bucket];
        if (seen * 100 >= h->total * (uint64_t)percent) return largest_in(bucket);
    }
    return 0;
}
