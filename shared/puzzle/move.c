// move.c: a move's number is its amount * 64, plus its buttons, or 32 + the seat that threatens, or 40 + the seat that
// releases.
#include "shared/puzzle/move.h"

enum { FIRST_THREAT = WELL_BUTTONS + 1, FIRST_RELEASE = FIRST_THREAT + MATCH_SEATS, CODES = 64 };

int32_t move_pack(well_move m) {
    static const int32_t first[] = {[MOVE_STEPS] = 0, [MOVE_THREAT] = FIRST_THREAT, [MOVE_RELEASE] = FIRST_RELEASE};
    return m.amount * CODES + first[m.kind] + m.which;
}

bool move_unpack(int32_t packed, well_move *out) {
    int32_t code = packed % CODES;
    int32_t amount = packed / CODES;
    if (code >= FIRST_RELEASE) {
        *out = (well_move){MOVE_RELEASE, code - FIRST_RELEASE, amount};
        return out->which < MATCH_SEATS && amount == 0;
    }
    bool threatens = code >= FIRST_THREAT;
    *out = threatens ? (well_move){MOVE_THREAT, code - FIRST_THREAT, amount} : (well_move){MOVE_STEPS, code, amount};
    return amount >= 1 && amount <= (threatens ? GARBAGE_MAX : MOVE_MAX_STEPS);
}

void moves_append(int32_t *packed, int *count, well_move m) {
    well_move last;
    if (m.kind == MOVE_STEPS && *count > 0 && move_unpack(packed[*count - 1], &last) && last.kind == MOVE_STEPS &&
        last.which == m.which && last.amount + m.amount <= MOVE_MAX_STEPS) {
        m.amount += last.amount;
        --*count;
    }
    packed[(*count)++] = move_pack(m);
}

well_events move_play(well_move *m, well *w, const deal *d) {
    if (m->kind == MOVE_STEPS) {
        m->amount--;
        return well_step(w, d, m->which);
    }
    if (m->kind == MOVE_THREAT)
        well_threaten(w, m->which, m->amount);
    else
        well_release(w, m->which);
    m->amount = 0;
    return (well_events){0};
}
