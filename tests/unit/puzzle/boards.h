// boards.h: boards and wells for tests, written as text.
#pragma once

#include "shared/puzzle/board_text.h"
#include "shared/puzzle/well.h"
#include "tests/support/check.h"

static inline board board_of(const char *written) {
    board b;
    error err;
    if (!board_parse(bytes_of_string(written), "test", &b, &err)) fail_msg("%s", err.message);
    return b;
}

static inline void assert_board(const board *b, const char *written) {
    board expected = board_of(written);
    assert_memory_equal(b, &expected, sizeof expected);
}

static inline void fill_column(board *b, int column, int height) {
    while (board_height(b, column) < height) board_add(b, column, DROP_GARBAGE);
}

static inline int count_of(const board *b, int kind) {
    int count = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_ROWS; row++) count += b->at[column][row] == kind;
    return count;
}

static inline deal deal_of(int pivot, int partner) {
    deal d;
    for (int i = 0; i < DEAL_PAIRS; i++) d.pairs[i] = (drop_pair){(uint8_t)pivot, (uint8_t)partner};
    return d;
}

// Two reds in the entry column set off each: a chain of one that clears the board, and a chain of two worth 360 points
// that leaves a blue.
#define ALL_CLEAR "RR....\n"
#define TWO_STEPS ".G....\n.R....\nGR....\nGG...B\n"
