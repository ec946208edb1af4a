// checks.h: what the tests ask of a playthrough.
#pragma once

#include <stdlib.h>

#include "tests/sim/story/playthrough/playthrough.h"
#include "tests/support/check.h"

static inline int without_playthrough(void **state) {
    playthrough_destroy(*state);
    *state = NULL;
    return 0;
}

#define WITH_A_PLAYTHROUGH(test) cmocka_unit_test_teardown(test, without_playthrough)

static inline playthrough *play_to_the_end(void **state, playthrough_desc desc) {
    without_playthrough(state);
    desc.traces = getenv("WHENFOLK_TRACE");
    playthrough *p = *state = playthrough_run(&desc);
    if (!p->ending[0]) fail_msg("seed %d, %d players: %s", (int)desc.seed, desc.players, p->failure.message);
    assert_string_equal(p->ending, desc.ending ? desc.ending : "morning");
    assert_null(strstr(rig_log(p->rig), ".lua:"));
    return p;
}
