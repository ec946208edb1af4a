// round_trip.c: the estimator of RFC 6298.
#include "protocol/link/round_trip.h"

#include <stdlib.h>

#include "shared/base/number.h"

enum {
    FIRST_TIMEOUT_MS = 500,
    MIN_MARGIN_MS = 100, // An answer can wait a tick at each end.
    MAX_SAMPLE_MS = 3000,
};

void round_trip_sent(round_trip *r, uint64_t now_ms, uint32_t counter) {
    r->sent_ms[counter % ROUND_TRIP_MARKS] = (uint16_t)now_ms;
}

void round_trip_answered(round_trip *r, uint64_t now_ms, int mark) {
    int32_t sample_ms = clamp_int((uint16_t)(now_ms - r->sent_ms[mark]), 1, MAX_SAMPLE_MS);
    if (r->mean_ms == 0) {
        r->mean_ms = sample_ms;
        r->deviation_ms = sample_ms / 4;
    }
    r->deviation_ms = (3 * r->deviation_ms + abs(sample_ms - r->mean_ms)) / 4;
    r->mean_ms = (7 * r->mean_ms + sample_ms) / 8;
}

int32_t round_trip_timeout_ms(const round_trip *r) {
    return r->mean_ms ? r->mean_ms + max_int(MIN_MARGIN_MS, 4 * r->deviation_ms) : FIRST_TIMEOUT_MS;
}
