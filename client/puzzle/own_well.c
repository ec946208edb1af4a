// own_well.c: prediction by playing the unconfirmed steps again.
#include "client/puzzle/own_well.h"

#include "shared/base/number.h"

_Static_assert((int)OWN_MAX_PENDING <= ARENA_MAX_MOVES, "all that is unsent fits in one message");

own_well own_well_from(const well *confirmed) {
    return (own_well){.confirmed = *confirmed, .next_step = confirmed->step, .sent_step = confirmed->step};
}

// A well that only seems to be out goes on counting steps, in case the server finds otherwise.
bool own_well_can_step(const own_well *own) {
    return own->confirmed.phase != WELL_OUT && own->next_step - own->confirmed.step < OWN_MAX_PENDING;
}

well_events own_well_step(own_well *own, well *predicted, const deal *d, int buttons) {
    own->buttons[own->next_step++ % OWN_MAX_PENDING] = (uint8_t)buttons;
    return well_step(predicted, d, buttons);
}

well_events own_well_confirm(own_well *own, well_move *move, const deal *d) {
    well_events events = move_play(move, &own->confirmed, d);
    bool is_news = own->confirmed.step > own->next_step;
    own->next_step = max_int(own->next_step, own->confirmed.step);
    own->sent_step = max_int(own->sent_step, own->confirmed.step);
    return is_news ? events : (well_events){0};
}

well own_well_predict(const own_well *own, const deal *d) {
    well w = own->confirmed;
    for (int32_t step = w.step; step < own->next_step; step++) well_step(&w, d, own->buttons[step % OWN_MAX_PENDING]);
    return w;
}

void own_well_take_unsent(own_well *own, presses_message *out) {
    out->first_step = own->sent_step;
    out->moves.count = 0;
    for (; own->sent_step < own->next_step; own->sent_step++)
        moves_append(out->moves.all, &out->moves.count,
                     (well_move){MOVE_STEPS, own->buttons[own->sent_step % OWN_MAX_PENDING], 1});
}
