// input.c: [snapshot ack, epoch, first step, [run...]], where a run is its steps * 256 + its buttons.
#include "protocol/game/input.h"

#include "protocol/game/state.h"

enum { BUTTON_VALUES = 256 }; // Three bits are left for later versions.

void input_encode(writer *out, const input_frame *frame) {
    write_open(out);
    write_int(out, frame->snapshot_ack);
    if (frame->run_count > 0) {
        write_int(out, frame->epoch);
        write_int(out, frame->first_step);
        write_open(out);
        for (int i = 0; i < frame->run_count; i++)
            write_int(out, frame->runs[i].steps * BUTTON_VALUES + frame->runs[i].buttons);
        write_close(out);
    }
    write_close(out);
}

bool input_decode(reader *in, input_frame *frame) {
    frame->snapshot_ack = read_int(in, 0, INT32_MAX);
    frame->epoch = frame->first_step = frame->run_count = 0;
    if (!reader_has_more(in)) return reader_ok(in);
    frame->epoch = read_int(in, 0, INT32_MAX);
    frame->first_step = read_int(in, 0, CLOCK_MAX_STEPS);
    reader runs = read_array(in);
    while (reader_has_more(&runs) && frame->run_count < INPUT_MAX_RUNS) {
        int32_t run = read_int(&runs, BUTTON_VALUES, (INPUT_MAX_RUN_STEPS + 1) * BUTTON_VALUES - 1);
        frame->runs[frame->run_count++] = (input_run){run & BUTTONS_ALL, run / BUTTON_VALUES};
    }
    read_array_end(in, &runs);
    return reader_ok(in);
}
