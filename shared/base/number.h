// number.h: small integer helpers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEVER UINT64_MAX // A deadline that does not come.

static inline int32_t min_int(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max_int(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high) { return max_int(low, min_int(value, high)); }
static inline uint64_t sooner(uint64_t a_ms, uint64_t b_ms) { return a_ms < b_ms ? a_ms : b_ms; }

int32_t square_root(int64_t value); // Rounded down.

// A whole decimal number within [low, high] and nothing else, or false.
bool number_parse(const char *digits, int64_t low, int64_t high, int64_t *out);
