// clipboard.h: tiles and objects copied from a document, to paste there or in another. A clip outlives its document.
//
// It knows tiles by their tileset, so pasting renumbers them, and adds the tilesets that the map lacks.
#pragma once

#include "client/editor/document/document.h"

typedef struct clip clip;

enum { EVERY_LAYER = -1 };

// One tile layer's cells; or those of EVERY_LAYER, with the objects whose feet are in the area. NULL if it is empty.
clip *document_copy_cells(const document *d, int layer, cell_box area);
clip *document_copy_objects(const document *d, const int *ids, int count); // With their routes. NULL for none.
void clip_destroy(clip *c);                                                // Accepts NULL.

cell_box clip_area(const clip *c); // Where it was copied from: for objects, the cells around them.
int clip_object_count(const clip *c);

// Puts the top left of its area on a cell. A clip of one layer goes to `layer`; any other, and objects, go to the
// layers of the same names, which are added if need be. Empty cells leave the map's alone. Objects get new ids, which
// `ids` receives unless it is NULL (clip_object_count of them), and new names where theirs are taken.
bool document_paste(document *d, const clip *c, int layer, int column, int row, int *ids, error *err);
