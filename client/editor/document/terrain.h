// terrain.h: the brush that lays a terrain with its transitions, from the Wang corner sets of the map's tilesets.
#pragma once

#include "client/editor/document/cells.h"

typedef struct {
    const char *name;
    int tileset;  // Indexes the tilesets of document_map.
    uint32_t gid; // A tile to show for it.
} terrain;

// They last until a tileset is added or taken back.
int document_terrain_count(document *d);
terrain document_terrain(document *d, int index);

enum { PATCH_SIDE = 3 };
void document_terrain_patch(document *d, int index, uint32_t gids[PATCH_SIDE * PATCH_SIDE]); // With its edges, to show.

// Terrain lies on the corners of cells. These give it to every corner of the area, or take it away, and choose tiles
// for the area and the ring around it, among variants by their probability. An area of 0 x 0 is the one corner at the
// top left of its cell.
void document_paint_terrain(document *d, int layer, int index, cell_box area);
void document_erase_terrain(document *d, int layer, int index, cell_box area);

// A terrain whose edges are transparent needs a layer to itself, or it cuts holes in what it is painted over. This is
// the layer named after its Wang set, added if need be: over the other ground, but under the sets that its tileset
// lists later. A terrain with no such edges goes on the lowest layer instead. -1 on failure.
int document_terrain_layer(document *d, int index, error *err);
