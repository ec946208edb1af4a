// round_trip.h: how long an answer takes. A receipt names the packet that it answers, so resent bytes are timed too.
#pragma once

#include <stdint.h>

enum { ROUND_TRIP_MARKS = 64 }; // A packet's mark is its counter modulo this.

typedef struct {
    int32_t mean_ms, deviation_ms;
    uint16_t sent_ms[ROUND_TRIP_MARKS]; // The clock's low bits.
} round_trip;                           // All zero knows nothing.

void round_trip_sent(round_trip *r, uint64_t now_ms, uint32_t counter);
void round_trip_answered(round_trip *r, uint64_t now_ms, int mark);
int32_t round_trip_timeout_ms(const round_trip *r); // An answer later than this is unlikely to come.
