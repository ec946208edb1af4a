// table_steps.h: what the two fuzzers of Dewdrops tables share.
#pragma once

#include "client/puzzle/table.h"
#include "shared/puzzle/looks.h"
#include "tests/fuzz/steps.h"

// Touches all that a screen would.
static inline void look(const table_view *v) {
    REQUIRE(v->own_seat < TABLE_SEATS && v->countdown_steps >= 0 && v->countdown_steps <= COUNTDOWN_STEPS);
    for (const well *w = v->wells; w < v->wells + TABLE_SEATS; w++) {
        board_cell cells[2];
        well_landing(w, cells);
        REQUIRE(drop_is_coloured(deal_pair(&v->deal, w->pair_index + 2).partner) && well_waiting_garbage(w) >= 0);
        for (int i = 0; i < BOARD_CELLS; i++) {
            drop_look seen = well_look(w, i % BOARD_COLUMNS, i / BOARD_COLUMNS);
            REQUIRE(seen.kind < DROP_KINDS && seen.lift >= 0 && seen.popping <= WELL_POP_STEPS);
        }
    }
}

static inline void add(buffer *seed, int kind, const arena_message *m) {
    uint8_t space[ARENA_ENCODED_BYTES];
    step_append(seed, kind, arena_encode(m, space));
}
