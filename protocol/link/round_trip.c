// round_trip.c: the estimator of RFC 6298, with a gentler back-off, since a session sends one packet a tick at most.
#include "protocol/link/round_trip.h"

#include <stdlib.h>

#include "shared/base/number.h"

enum {
    FIRST_TIMEOUT_MS = 500,
    MIN_MARGIN_MS = 100, // An acknowledgement can wait a tick at each end.
    MAX_TIMEOUT_MS = 3000,
};

void round_trip_measure(round_trip *r, int32_t sample_ms) {
    sample_ms = clamp_int(sample_ms, 1, MAX_TIMEOUT_MS);
    if (r->mean_ms == 0) *r = (round_trip){.mean_ms = sample_ms, .deviation_ms = sample_ms / 4};
    r->deviation_ms = (3 * r->deviation_ms + abs(sample_ms - r->mean_ms)) / 4;
    r->mean_ms = (7 * r->mean_ms + sample_ms) / 8;
    r->timeout_ms = min_int(r->mean_ms + max_int(MIN_MARGIN_MS, 4 * r->deviation_ms), MAX_TIMEOUT_MS);
}

void round_trip_back_off(round_trip *r) { r->timeout_ms = min_int(round_trip_timeout_ms(r) * 4 / 3, MAX_TIMEOUT_MS); }

int32_t round_trip_timeout_ms(const round_trip *r) { return r->timeout_ms ? r->timeout_ms : FIRST_TIMEOUT_MS; }
