// board.c: groups, their score, and gravity.
#include "shared/puzzle/board.h"

#include <string.h>

#include "shared/base/number.h"

enum { VISIBLE = (1 << BOARD_VISIBLE_ROWS) - 1, POINTS_PER_DROP = 10, MAX_MULTIPLIER = 999, LARGE_GROUP = 11 };

int board_height(const board *b, int column) {
    int row = 0;
    while (row < BOARD_ROWS && b->at[column][row] != DROP_NONE) row++;
    return row;
}

bool board_is_empty(const board *b) { return memcmp(b, &(board){0}, sizeof *b) == 0; }
bool board_is_blocked(const board *b) { return b->at[BOARD_ENTRY_COLUMN][BOARD_ENTRY_ROW] != DROP_NONE; }

bool board_add(board *b, int column, int kind) {
    int row = board_height(b, column);
    if (row < BOARD_ROWS) b->at[column][row] = (uint8_t)kind;
    return row < BOARD_ROWS;
}

int board_gather(const board *b, int column, int row, int kind, cell_set *group) {
    if (column < 0 || column >= BOARD_COLUMNS || row < 0 || row >= BOARD_VISIBLE_ROWS) return 0;
    if (b->at[column][row] != kind || cell_set_has(group, column, row)) return 0;
    group->rows[column] |= (uint16_t)(1 << row);
    return 1 + board_gather(b, column - 1, row, kind, group) + board_gather(b, column + 1, row, kind, group) +
           board_gather(b, column, row - 1, kind, group) + board_gather(b, column, row + 1, kind, group);
}

static int chain_power(int chain_step) {
    static const int first[] = {0, 8, 16};
    return chain_step <= 3 ? first[chain_step - 1] : 32 * (chain_step - 3);
}

static int group_bonus(int size) {
    if (size >= LARGE_GROUP) return 10;
    return size > GROUP_POPS_AT ? size - 3 : 0;
}

static int colour_bonus(int colours) { return colours > 1 ? 3 << (colours - 2) : 0; }

static void add_garbage_beside(const board *b, cell_set *cells) {
    const cell_set popped = *cells;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        int beside = popped.rows[column] << 1 | popped.rows[column] >> 1;
        if (column > 0) beside |= popped.rows[column - 1];
        if (column + 1 < BOARD_COLUMNS) beside |= popped.rows[column + 1];
        for (int row = 0; (beside & VISIBLE) >> row; row++)
            if (beside >> row & 1 && b->at[column][row] == DROP_GARBAGE) cells->rows[column] |= (uint16_t)(1 << row);
    }
}

board_pop board_find_pop(const board *b, int chain_step) {
    board_pop pop = {0};
    cell_set seen = {0};
    bool has_popped[DROP_KINDS] = {0};
    int drops = 0;
    int colours = 0;
    int bonus = chain_power(chain_step);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        for (int row = 0; row < BOARD_VISIBLE_ROWS && b->at[column][row] != DROP_NONE; row++) {
            int kind = b->at[column][row];
            if (kind == DROP_GARBAGE || cell_set_has(&seen, column, row)) continue;
            int size = board_gather(b, column, row, kind, &seen);
            if (size < GROUP_POPS_AT) continue;
            drops += board_gather(b, column, row, kind, &pop.cells);
            bonus += group_bonus(size);
            colours += !has_popped[kind];
            has_popped[kind] = true;
        }
    }
    add_garbage_beside(b, &pop.cells);
    pop.score = POINTS_PER_DROP * drops * clamp_int(bonus + colour_bonus(colours), 1, MAX_MULTIPLIER);
    return pop;
}

void board_remove(board *b, const cell_set *cells) {
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_ROWS && cells->rows[column] >> row; row++)
            if (cell_set_has(cells, column, row)) b->at[column][row] = DROP_NONE;
}

void board_collapse(board *b, cell_grid *fallen) {
    if (fallen) *fallen = (cell_grid){0};
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        int top = board_height(b, column);
        for (int row = top + 1; row < BOARD_ROWS; row++) {
            if (b->at[column][row] == DROP_NONE) continue;
            if (fallen) fallen->at[column][top] = (uint8_t)(row - top + 1);
            b->at[column][top++] = b->at[column][row];
            b->at[column][row] = DROP_NONE;
        }
    }
}

board_chain board_resolve(board *b) {
    board_chain chain = {0};
    for (board_pop pop; (pop = board_find_pop(b, chain.steps + 1)).score > 0; chain.steps++) {
        chain.score += pop.score;
        board_remove(b, &pop.cells);
        board_collapse(b, NULL);
    }
    return chain;
}
