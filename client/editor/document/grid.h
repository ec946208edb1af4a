// grid.h: the cells of one tile layer, and how they go back into its <data>. Private to the document.
#pragma once

#include "client/editor/document/document.h"
#include "client/editor/document/markup.h"

typedef struct grid {
    cell_box frame;    // In Tiled's numbering, which starts at (0, 0) unless the map is infinite.
    bool is_chunked;   // Whether it is.
    bool is_irregular; // Read from a layer of another size, place or form than its map, which Tiled never writes.
    uint32_t *cells;   // Row by row.
    uint32_t *as_read; // What the text of its <data> says; NULL if it has none yet.
    cell_box touched;  // Since watchers were last told.
} grid;

grid *grid_create(cell_box frame, bool is_chunked, const uint32_t *as_read); // Empty for NULL.
void grid_destroy(void *g);

// The element_hook that writes a <data> in the encoding that it has. Only what has changed is written anew: in CSV and
// XML a cell, in base64 a chunk or the layer. An irregular layer is made regular.
bool grid_write(const markup *m, const element *data, GString *out);

cell_box cell_box_within(cell_box area, int columns, int rows); // May be empty.
cell_box cell_box_with(cell_box area, int column, int row);     // Grown to hold that cell.
