// pair.c: collisions and kicks.
#include "shared/puzzle/pair.h"

#include "shared/base/number.h"

board_cell partner_offset(partner_side side) {
    static const board_cell offsets[PARTNER_SIDES] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return offsets[side];
}

falling_pair pair_entering(void) {
    return (falling_pair){.column = BOARD_ENTRY_COLUMN, .height = BOARD_ENTRY_ROW * ROW_UNITS + ROW_UNITS / 2};
}

static bool is_free(const board *b, int column, int row) {
    return column >= 0 && column < BOARD_COLUMNS && row >= 0 && (row >= BOARD_ROWS || b->at[column][row] == DROP_NONE);
}

// The partner may swing through the row above the hidden one; the pivot may not.
bool pair_fits(const falling_pair *p, const board *b) {
    int row = p->height / ROW_UNITS;
    board_cell offset = partner_offset(p->side);
    return row < BOARD_ROWS && is_free(b, p->column, row) && is_free(b, p->column + offset.column, row + offset.row);
}

static bool take_if_it_fits(falling_pair *p, const board *b, falling_pair moved) {
    if (!pair_fits(&moved, b)) return false;
    *p = moved;
    return true;
}

bool pair_slide(falling_pair *p, const board *b, int direction) {
    falling_pair moved = *p;
    moved.column += direction;
    return take_if_it_fits(p, b, moved);
}

static falling_pair turned_by(falling_pair p, int quarters) {
    p.side = (p.side + quarters + PARTNER_SIDES) % PARTNER_SIDES;
    p.turned = quarters;
    p.turn_steps = WELL_TURN_STEPS;
    p.quick_turn_steps = 0;
    return p;
}

// Every way up is counted, or a pair could stay in the air for ever.
static bool lift(falling_pair *p, const board *b, falling_pair lifted) {
    return ++lifted.floor_kicks <= PAIR_MAX_FLOOR_KICKS && take_if_it_fits(p, b, lifted);
}

static bool quick_turn(falling_pair *p, const board *b) {
    if (p->quick_turn_steps == 0) {
        p->quick_turn_steps = PAIR_QUICK_TURN_STEPS;
        return false;
    }
    falling_pair swapped = turned_by(*p, 2);
    swapped.height += partner_offset(p->side).row * ROW_UNITS;
    return swapped.height > p->height ? lift(p, b, swapped) : take_if_it_fits(p, b, swapped);
}

bool pair_turn(falling_pair *p, const board *b, int direction) {
    falling_pair turned = turned_by(*p, direction);
    if (take_if_it_fits(p, b, turned)) return true;
    if (turned.side == PARTNER_BELOW) {
        turned.height = (turned.height / ROW_UNITS + 1) * ROW_UNITS;
        return lift(p, b, turned);
    }
    turned.column -= partner_offset(turned.side).column;
    return take_if_it_fits(p, b, turned) || quick_turn(p, b);
}

void pair_landing(const board *b, int column, partner_side side, board_cell cells[2]) {
    int beside = column + partner_offset(side).column;
    cells[0] = (board_cell){column, board_height(b, column) + (side == PARTNER_BELOW)};
    cells[1] = (board_cell){beside, board_height(b, beside) + (side == PARTNER_ABOVE)};
}

bool pair_sink(falling_pair *p, const board *b, int32_t units) {
    board_cell cells[2];
    pair_landing(b, p->column, p->side, cells);
    int32_t lowest = max_int(cells[0].row, cells[1].row - partner_offset(p->side).row) * ROW_UNITS;
    if (p->height <= lowest) return false;
    p->height = max_int(lowest, p->height - units);
    return true;
}
