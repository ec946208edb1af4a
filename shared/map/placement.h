// placement.h: where one tile lies on a map. Drawing and the ground both go by it, so they cannot disagree.
#pragma once

#include "shared/map/tileset.h"

// A gid is a map's number for a tile, below four bits of flags. The diagonal flip, which swaps x and y, comes first.
enum { GID_FLAG_SHIFT = 28, GID_MASK = (1 << GID_FLAG_SHIFT) - 1 };
enum { FLIP_DIAGONAL = 2, FLIP_VERTICAL = 4, FLIP_HORIZONTAL = 8 };

typedef struct {
    const tileset *set; // NULL for no tile.
    int id;
    const tile_entry *entry; // May be NULL.
    unsigned flips;
} tile_ref;

typedef struct {
    tile_ref tile;
    real_box area;   // What the flipped tile is stretched over, in the map's pixels,
    double rotation; // before it turns clockwise about its centre, in degrees.
    real_point room; // The size that it was asked to have.
} tile_placement;

real_point tile_size(const tile_ref *t); // Unflipped and unstretched.

// Stretches a tile to `size` and stands it on `corner`, its bottom left, moved by its tileset's offset.
tile_placement placement_make(tile_ref t, real_point corner, real_point size);
void placement_turn(tile_placement *p, real_point pivot, double degrees); // Once.
tile_placement placement_of_frame(const tile_placement *p,
                                  int id); // A tile of its set, which may differ in size, instead.

real_box placement_bounds(const tile_placement *p);
real_box placement_to_map(const tile_placement *p, real_box on_tile); // The upright box around it.
real_point placement_to_tile(const tile_placement *p, real_point on_map);
