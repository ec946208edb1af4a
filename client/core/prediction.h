// prediction.h: the player's own hero, moved at once by the keys. It is always where the server last put it, plus the
// steps that the server has yet to apply.
#pragma once

#include "protocol/game/input.h"
#include "protocol/game/snapshot.h"
#include "shared/base/histogram.h"
#include "shared/motion/motion.h"

typedef struct {
    input_run run;
    uint64_t first_sent_ms; // 0 until it has been; it then grows no more.
} pending_run;

typedef struct {
    bool active; // The player holds a hero who can walk.
    int32_t epoch, acked_steps;
    pending_run pending[INPUT_MAX_RUNS];
    int pending_count;
    int32_t pending_steps;

    stance now;
    point before;        // A step ago, for frames that fall between steps.
    int buttons;         // Of the last step; 0 while it stands.
    uint64_t began_ms;   // When it began to stand or to walk; steps are timed from here.
    int64_t steps_taken; // Since then.
} prediction;            // All zero is inactive.

typedef struct {
    const snapshot *newest;
    const ground *ground;
    uint64_t now_ms;
    int speed;
} prediction_context;

void prediction_reconcile(prediction *p, const prediction_context *in, histogram *ack_ms); // After each snapshot.
void prediction_advance(prediction *p, const prediction_context *in, int buttons);
point prediction_position(const prediction *p, uint64_t now_ms, int speed);

bool prediction_has_unsent(const prediction *p);
void prediction_fill(prediction *p, uint64_t now_ms, input_frame *frame); // With every step not yet acknowledged.
