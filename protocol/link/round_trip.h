// round_trip.h: how long to wait for an acknowledgement before sending again.
#pragma once

#include <stdint.h>

typedef struct {
    int32_t mean_ms, deviation_ms;
    int32_t timeout_ms; // 0 before anything is known.
} round_trip;           // All zero knows nothing.

// Give it only the times of bytes that were not resent: the others cannot say which copy was answered.
void round_trip_measure(round_trip *r, int32_t sample_ms);
void round_trip_back_off(round_trip *r); // After a timeout. It lasts until the next measurement.
int32_t round_trip_timeout_ms(const round_trip *r);
