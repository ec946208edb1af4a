// board.h: the drops at rest in one Dewdrops well, and how they pop, fall and score. It knows nothing of time.
#pragma once

#include "shared/base/bytes.h"

// Rows count from 0 at the bottom, columns from 0 at the left. Drops in the hidden top row fall, but never pop.
enum { BOARD_COLUMNS = 6, BOARD_VISIBLE_ROWS = 12, BOARD_ROWS = 13, BOARD_ENTRY_COLUMN = 2, BOARD_ENTRY_ROW = 11 };
enum { BOARD_CELLS = BOARD_COLUMNS * BOARD_ROWS, GROUP_POPS_AT = 4, CHAIN_MAX_STEPS = BOARD_CELLS / GROUP_POPS_AT };

typedef enum { DROP_NONE, DROP_RED, DROP_GREEN, DROP_BLUE, DROP_YELLOW, DROP_PURPLE, DROP_GARBAGE, DROP_KINDS } drop;

static inline bool drop_is_coloured(int kind) { return kind != DROP_NONE && kind != DROP_GARBAGE; }

typedef struct {
    uint8_t at[BOARD_COLUMNS][BOARD_ROWS];
} cell_grid; // A small number for each cell.

typedef cell_grid board; // Of `drop`. All zero is empty.

typedef struct {
    uint16_t rows[BOARD_COLUMNS]; // A bit for each.
} cell_set;

static inline bool cell_set_has(const cell_set *s, int column, int row) { return s->rows[column] >> row & 1; }

// One step of a chain.
typedef struct {
    cell_set cells; // Every group of GROUP_POPS_AT or more, and the garbage beside them.
    int32_t score;  // 0 if nothing pops.
} board_pop;

typedef struct {
    int32_t steps, score;
} board_chain;

int board_height(const board *b, int column); // The lowest empty row, or BOARD_ROWS.
bool board_is_empty(const board *b);
bool board_is_blocked(const board *b);          // The entry cell is filled.
bool board_add(board *b, int column, int kind); // On top of the column. False, and the drop is lost, if that is full.

// Adds to `group` the visible drops of this kind that are joined to the cell and not yet in it, and counts them.
int board_gather(const board *b, int column, int row, int kind, cell_set *group);

board_pop board_find_pop(const board *b, int chain_step); // In a collapsed board. Steps count from 1.
void board_remove(board *b, const cell_set *cells);

// Unless it is NULL, `fallen` gets 0 for each drop that stays, and for the others 1 more than the rows that they fell.
void board_collapse(board *b, cell_grid *fallen);

board_chain board_resolve(board *b); // Pops and collapses until nothing more does.
