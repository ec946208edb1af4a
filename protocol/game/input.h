// input.h: the client's frame: which snapshot it has, and the steps of buttons that the server has yet to apply.
#pragma once

#include "protocol/codec/reader.h"
#include "shared/base/space.h"

enum { INPUT_MAX_RUNS = 64, INPUT_MAX_RUN_STEPS = 1023 };

typedef struct {
    int32_t buttons, steps;
} input_run;

// Steps are numbered from 0 in each epoch. A step in which no direction is held does nothing, and is never sent.
typedef struct {
    int32_t snapshot_ack;
    int32_t epoch;
    int32_t first_step;
    int run_count;
    input_run runs[INPUT_MAX_RUNS];
} input_frame;

void input_encode(writer *out, const input_frame *frame);
bool input_decode(reader *in, input_frame *frame);
