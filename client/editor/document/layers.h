// layers.h: a document's size, tilesets and layers. Layers are numbered as in document_map, from the bottom; those
// before its `actors_layer` lie under the heroes.
#pragma once

#include "client/editor/document/document.h"

typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } anchor; // The side that stays: left or top is the start.

// Objects and images move with the tiles; those left outside are kept. An infinite map becomes one of that size.
bool document_resize(document *d, int columns, int rows, anchor across, anchor down, error *err);

// A .tsx file, by its path on disk. Returns its index among the map's tilesets, where it may be already; or -1.
int document_add_tileset(document *d, const char *path, error *err);
int document_tile_count(const document *d, int tileset); // One more than its highest tile id.

// LAYER_TILES or LAYER_OBJECTS, which becomes layer `at`: from 0 to the count of layers.
bool document_add_layer(document *d, layer_kind kind, const char *name, int at, error *err);
bool document_remove_layer(document *d, int layer, error *err);
bool document_rename_layer(document *d, int layer, const char *name, error *err);
bool document_show_layer(document *d, int layer, bool visible, error *err); // As saved: the game obeys it too.
bool document_move_layer(document *d, int layer, int to, error *err);       // It joins the group of the one there.

// Moves it just over, or just under, the heroes, unless it is on that side. Returns its new number, or -1.
int document_set_layer_above(document *d, int layer, bool above, error *err);
int document_actors_layer(document *d, error *err); // Adds it if the map has none. -1 on failure.
