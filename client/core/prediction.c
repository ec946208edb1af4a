// prediction.c: taking steps ahead of the server, and taking them again when it answers.
#include "client/core/prediction.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    MAX_PENDING_STEPS = SECONDS(1), // The hero waits, rather than get further ahead than this.
    MAX_BURST_STEPS = 15,           // What one long frame may make up for.
};
_Static_assert(MAX_PENDING_STEPS *GAME_MAX_SPEED <= INPUT_MAX_RUN_STEPS, "all pending steps fit one run");

static void take_step(prediction *p, const prediction_context *in, int buttons) {
    solids near = {0};
    for (const record *r = in->newest->records; r < END_OF(in->newest->records, in->newest->count); r++)
        if (r->id >= RECORD_FIRST_ACTOR && r->field[ACTOR_FLAGS] & ACTOR_IS_SOLID)
            solids_offer(&near, actor_position(r, in->newest->clock), p->now.at);
    p->before = p->now.at;
    p->now = motion_step(in->ground, &near, p->now, buttons);
}

static void forget_applied(prediction *p, int32_t steps, uint64_t now_ms, histogram *ack_ms) {
    while (steps > 0 && p->pending_count > 0) {
        pending_run *oldest = &p->pending[0];
        int32_t applied = min_int(steps, oldest->run.steps);
        steps -= applied;
        p->pending_steps -= applied;
        oldest->run.steps -= applied;
        if (oldest->run.steps > 0) return;
        if (ack_ms && oldest->first_sent_ms) histogram_add(ack_ms, (uint32_t)(now_ms - oldest->first_sent_ms));
        REMOVE_AT(p->pending, p->pending_count, 0);
    }
}

void prediction_reconcile(prediction *p, const prediction_context *in, histogram *ack_ms) {
    const int32_t *view = snapshot_find(in->newest, RECORD_VIEW)->field;
    const record *hero = view[VIEW_SEAT] ? snapshot_find(in->newest, RECORD_FIRST_ACTOR + view[VIEW_SEAT] - 1) : NULL;
    bool active = hero && !view[VIEW_LOCKED];
    if (!active || !p->active || view[VIEW_EPOCH] != p->epoch)
        *p = (prediction){
            .active = active, .epoch = view[VIEW_EPOCH], .acked_steps = view[VIEW_INPUT_ACK], .began_ms = in->now_ms};
    if (!active) return;
    forget_applied(p, view[VIEW_INPUT_ACK] - p->acked_steps, in->now_ms, ack_ms);
    p->acked_steps = view[VIEW_INPUT_ACK];

    point last_step = {p->now.at.x - p->before.x, p->now.at.y - p->before.y};
    p->now = (stance){actor_position(hero, in->newest->clock), hero->field[ACTOR_FACING]};
    for (int i = 0; i < p->pending_count; i++)
        for (int32_t step = 0; step < p->pending[i].run.steps; step++) take_step(p, in, p->pending[i].run.buttons);
    p->before = (point){p->now.at.x - last_step.x, p->now.at.y - last_step.y};
}

static bool remember_step(prediction *p, int buttons, int speed) {
    if (p->pending_steps >= MAX_PENDING_STEPS * speed) return false;
    bool extends = prediction_has_unsent(p) && p->pending[p->pending_count - 1].run.buttons == buttons;
    if (!extends && p->pending_count == INPUT_MAX_RUNS) return false;
    if (!extends) p->pending[p->pending_count++] = (pending_run){.run.buttons = buttons};
    p->pending[p->pending_count - 1].run.steps++;
    p->pending_steps++;
    return true;
}

// In thousandths of a step.
static int64_t elapsed(const prediction *p, uint64_t now_ms, int speed) {
    return (int64_t)(now_ms - p->began_ms) * STEPS_PER_SECOND * speed;
}

static void take_steps_until(prediction *p, const prediction_context *in, int64_t due) {
    if (!p->buttons) return;
    if (due - p->steps_taken > MAX_BURST_STEPS * in->speed) p->steps_taken = due - MAX_BURST_STEPS * in->speed;
    for (; p->steps_taken < due; p->steps_taken++) {
        p->before = p->now.at;
        if (remember_step(p, p->buttons, in->speed)) take_step(p, in, p->buttons);
    }
}

// A step is taken at the start of its sixtieth of a second, so the first is taken the moment a key goes down. Those
// that began since the last frame belong to the keys that were held then, or a slow frame rate would lose them.
void prediction_advance(prediction *p, const prediction_context *in, int buttons) {
    if (!p->active) return;
    if (!buttons_move(buttons)) buttons = 0;
    take_steps_until(p, in, (elapsed(p, in->now_ms, in->speed) + 999) / 1000);
    if (!buttons != !p->buttons) {
        p->began_ms = in->now_ms;
        p->steps_taken = 0;
        p->before = p->now.at;
    }
    p->buttons = buttons;
    take_steps_until(p, in, elapsed(p, in->now_ms, in->speed) / 1000 + 1);
}

point prediction_position(const prediction *p, uint64_t now_ms, int speed) {
    int64_t into_step = elapsed(p, now_ms, speed) - (p->steps_taken - 1) * 1000;
    if (!p->buttons || into_step >= 1000) return p->now.at;
    return point_between(p->before, p->now.at, (int32_t)into_step, 1000);
}

bool prediction_has_unsent(const prediction *p) {
    return p->pending_count > 0 && !p->pending[p->pending_count - 1].first_sent_ms;
}

void prediction_fill(prediction *p, uint64_t now_ms, input_frame *frame) {
    frame->epoch = p->epoch;
    frame->first_step = p->acked_steps;
    frame->run_count = 0;
    for (pending_run *each = p->pending; each < END_OF(p->pending, p->pending_count); each++) {
        if (!each->first_sent_ms) each->first_sent_ms = now_ms;
        input_run *last = frame->run_count ? &frame->runs[frame->run_count - 1] : NULL;
        if (last && last->buttons == each->run.buttons)
            last->steps += each->run.steps;
        else
            frame->runs[frame->run_count++] = each->run;
    }
}
