// allowance.c: a leaky bucket, and the prices.
#include "server/core/allowance.h"

#include "shared/base/number.h"

bool allowance_remains(const allowance *a, uint64_t now_ms) {
    return a->earned_us < now_ms * 1000 + ALLOWANCE_BURST_US;
}

void allowance_spend(allowance *a, uint64_t now_ms, int32_t cost_us) {
    a->earned_us = (a->earned_us > now_ms * 1000 ? a->earned_us : now_ms * 1000) + cost_us;
}

int32_t allowance_cost_us(message_type type) {
    switch (type) {
    case MESSAGE_TASK:
    case MESSAGE_JOIN:
    case MESSAGE_DELETE:
    case MESSAGE_IMPORT:
    case MESSAGE_EXPORT: return ALLOWANCE_CHORE_US;
    default: return ALLOWANCE_MESSAGE_US;
    }
}

int allowance_records(int max_players) {
    return max_int(ALLOWANCE_MIN_RECORDS, ALLOWANCE_RECORDS_PER_PLAYER * max_players);
}
