// cells.c: the brushes that set cells one by one.
#include "client/editor/document/cells.h"

#include "client/editor/document/inside.h"

static void set_cell(document *d, grid *g, int column, int row, uint32_t gid) {
    history_set_cell(&d->now->history, g, row * g->frame.columns + column, gid);
}

static int wrap(int value, int size) { return (value % size + size) % size; }

// The stamp repeats in every direction from `origin`.
static void lay(document *d, grid *g, int column, int row, stamp s, point origin) {
    uint32_t gid = s.gids[wrap(row - origin.y, s.rows) * s.columns + wrap(column - origin.x, s.columns)];
    if (map_tile(document_map(d), gid).set) set_cell(d, g, column, row, gid);
}

static void lay_over(document *d, const char *step, int layer, cell_box area, stamp s) {
    grid *g = edition_grid(d->now, layer);
    if (!g || s.columns < 1 || s.rows < 1) return;
    cell_box on_map = cell_box_within(area, g->frame.columns, g->frame.rows);
    document_begin(d, step);
    for (int row = on_map.row; row < on_map.row + on_map.rows; row++)
        for (int column = on_map.column; column < on_map.column + on_map.columns; column++)
            lay(d, g, column, row, s, (point){area.column, area.row});
    document_end(d);
}

void document_stamp(document *d, int layer, int column, int row, stamp s) {
    lay_over(d, "Paint", layer, (cell_box){column, row, s.columns, s.rows}, s);
}

void document_rectangle(document *d, int layer, cell_box area, stamp s) { lay_over(d, "Rectangle", layer, area, s); }

void document_fill(document *d, int layer, int column, int row, stamp s) {
    grid *g = edition_grid(d->now, layer);
    if (!g || s.columns < 1 || s.rows < 1) return;
    int columns = g->frame.columns;
    if (column < 0 || row < 0 || column >= columns || row >= g->frame.rows) return;
    uint32_t replaced = g->cells[row * columns + column];
    bool *reached = g_new0(bool, columns * g->frame.rows);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(point));
    g_array_append_vals(waiting, &(point){column, row}, 1);
    reached[row * columns + column] = true;
    document_begin(d, "Fill");
    for (guint i = 0; i < waiting->len; i++) {
        point at = g_array_index(waiting, point, i);
        lay(d, g, at.x, at.y, s, (point){column, row});
        point around[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};
        for (const point *p = around; p < around + G_N_ELEMENTS(around); p++) {
            int place = p->y * columns + p->x;
            if (p->x < 0 || p->y < 0 || p->x >= columns || p->y >= g->frame.rows) continue;
            if (reached[place] || g->cells[place] != replaced) continue;
            reached[place] = true;
            g_array_append_vals(waiting, p, 1);
        }
    }
    g_free(reached);
    document_end(d);
}

void document_erase(document *d, int layer, cell_box area) {
    grid *g = edition_grid(d->now, layer);
    if (!g) return;
    area = cell_box_within(area, g->frame.columns, g->frame.rows);
    document_begin(d, "Erase");
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++) set_cell(d, g, column, row, 0);
    document_end(d);
}
