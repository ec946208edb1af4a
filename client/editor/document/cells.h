// cells.h: painting a document's tile layers. `layer` indexes the layers of document_map.
//
// Each call costs what it touches. What falls outside the map, on a layer that holds no tiles, or names a tile that the
// map lacks, is left out.
#pragma once

#include "client/editor/document/document.h"

typedef struct {
    int columns, rows;
    const uint32_t *gids; // Row by row, with their flips. A 0 leaves its cell alone.
} stamp;

void document_stamp(document *d, int layer, int column, int row, stamp s); // From its top left.
void document_rectangle(document *d, int layer, cell_box area, stamp s);   // Repeats the stamp.
void document_fill(document *d, int layer, int column, int row, stamp s);  // Over the like cells that join this one.
void document_erase(document *d, int layer, cell_box area);

// Tiles decide where heroes can walk. These marks overrule them, from a hidden layer that is added on first use.
typedef enum { WALK_AS_TILES, WALK_BLOCKED, WALK_FREE } walkability;

bool document_set_walkability(document *d, cell_box area, walkability mark, error *err);
walkability document_walkability(const document *d, int column, int row);
int document_walkability_layer(const document *d); // -1 if there is none yet.
bool tileset_is_walkability(const tileset *set);   // The marks' own tileset, which a palette leaves out.
