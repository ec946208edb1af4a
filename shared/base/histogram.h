// histogram.h: percentiles of a stream of durations, in fixed memory and to within 2%.
#pragma once

#include <stdint.h>

enum { HISTOGRAM_BUCKETS = 27 * 64 };

typedef struct {
    uint64_t total;
    uint64_t counts[HISTOGRAM_BUCKETS];
} histogram; // All zero is empty.

void histogram_add(histogram *h, uint32_t value);
uint32_t histogram_percentile(const histogram *h, int percent); // Never below the true one; 0 when empty.
