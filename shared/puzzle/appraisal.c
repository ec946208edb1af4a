// appraisal.c: the weights. They are relative to each other, with a step of a promised chain at 1,000.
#include "shared/puzzle/appraisal.h"

#include "shared/base/number.h"

enum {
    PER_PROMISED_STEP = 1000,
    PER_DROP_LACKING = 250,
    PER_TRIGGER_ROW = 30, // A trigger high up is the last thing that garbage buries.
    PER_TWO = 90,
    PER_THREE = 260,
    PER_GARBAGE = 80,
    PER_SQUARED_UNEVENNESS = 14,
    PER_ROW_NEAR_ENTRY = 500,
    SAFE_HEIGHT = 8,
    MAX_DROPS_LACKING = 3,
};

bool board_pops_at(const board *b, int column, int row) {
    return row < BOARD_VISIBLE_ROWS &&
           board_gather(b, column, row, b->at[column][row], &(cell_set){0}) >= GROUP_POPS_AT;
}

static int32_t appraise_groups(const board *b) {
    static const int32_t by_size[GROUP_POPS_AT] = {0, 0, PER_TWO, PER_THREE};
    cell_set seen = {0};
    int32_t worth = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_ROWS && b->at[column][row] != DROP_NONE; row++)
            worth += b->at[column][row] == DROP_GARBAGE
                         ? -PER_GARBAGE
                         : by_size[board_gather(b, column, row, b->at[column][row], &seen) % GROUP_POPS_AT];
    return worth;
}

// A shallow bowl keeps the entry clear and every column within reach.
int32_t appraise_shape(const board *b) {
    static const int bowl[BOARD_COLUMNS] = {2, 0, 0, 0, 0, 2};
    int levels[BOARD_COLUMNS];
    int sum = 0;
    int32_t worth = appraise_groups(b);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        levels[column] = board_height(b, column) - bowl[column];
        sum += levels[column];
        worth -= max_int(levels[column] - SAFE_HEIGHT, 0) * PER_ROW_NEAR_ENTRY * (column == BOARD_ENTRY_COLUMN ? 2 : 1);
    }
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        int off = levels[column] * BOARD_COLUMNS - sum;
        worth -= PER_SQUARED_UNEVENNESS * off * off / (BOARD_COLUMNS * BOARD_COLUMNS);
    }
    return worth;
}

static int32_t promise_of(const board *b, int column, int height, int kind) {
    board tried = *b;
    for (int row = height; row < min_int(height + MAX_DROPS_LACKING, BOARD_ENTRY_ROW); row++) {
        tried.at[column][row] = (uint8_t)kind;
        if (!board_pops_at(&tried, column, row)) continue;
        return board_resolve(&tried).steps * PER_PROMISED_STEP - (row - height + 1) * PER_DROP_LACKING +
               height * PER_TRIGGER_ROW;
    }
    return 0;
}

int32_t appraise_promise(const board *b) {
    int32_t best = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        int height = board_height(b, column);
        if (height >= BOARD_ENTRY_ROW) continue;
        bool touches[DROP_KINDS] = {0};
        if (height > 0) touches[b->at[column][height - 1]] = true;
        if (column > 0) touches[b->at[column - 1][height]] = true;
        if (column + 1 < BOARD_COLUMNS) touches[b->at[column + 1][height]] = true;
        for (int kind = DROP_RED; kind < DROP_GARBAGE; kind++)
            if (touches[kind]) best = max_int(best, promise_of(b, column, height, kind));
    }
    return best;
}
