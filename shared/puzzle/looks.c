// looks.c: falls, bounces and joins, worked out from a well's phase.
#include "shared/puzzle/looks.h"

#include "shared/base/number.h"

static drop_look look_alone(const well *w, int column, int row) {
    if (column < 0 || column >= BOARD_COLUMNS || row < 0 || row >= BOARD_ROWS) return (drop_look){0};
    drop_look look = {.kind = w->drops.at[column][row]};
    if (cell_set_has(&w->popping, column, row)) look.popping = min_int(w->phase_steps + 1, WELL_POP_STEPS);
    int rows = w->fallen.at[column][row] - 1;
    if (rows < 0) return look;
    int32_t at_rest = w->phase_steps - well_fall_steps(rows);
    if (at_rest < 0)
        look.lift = rows * ROW_UNITS - well_fall_height(w->phase_steps);
    else if (at_rest < WELL_BOUNCE_STEPS)
        look.bounce = at_rest + 1;
    return look;
}

static bool can_join(drop_look look, int row) {
    return drop_is_coloured(look.kind) && row < BOARD_VISIBLE_ROWS && !look.lift && !look.bounce;
}

drop_look well_look(const well *w, int column, int row) {
    static const board_cell by_join_bit[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    drop_look look = look_alone(w, column, row);
    for (int bit = 0; bit < 4 && can_join(look, row); bit++) {
        board_cell at = {column + by_join_bit[bit].column, row + by_join_bit[bit].row};
        drop_look neighbour = look_alone(w, at.column, at.row);
        if (neighbour.kind == look.kind && can_join(neighbour, at.row)) look.joins |= 1 << bit;
    }
    return look;
}

void well_landing(const well *w, board_cell cells[2]) { pair_landing(&w->drops, w->pair.column, w->pair.side, cells); }

int tray_icons(int32_t garbage, int kinds[TRAY_ICONS]) {
    static const int32_t worth[TRAY_ICON_KINDS] = {1, 6, 30, 180, 360, 720};
    int count = 0;
    for (int kind = TRAY_ICON_KINDS - 1; kind >= 0; kind--)
        for (; garbage >= worth[kind] && count < TRAY_ICONS; garbage -= worth[kind]) kinds[count++] = kind;
    return count;
}
