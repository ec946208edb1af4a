// limits.h: how large a map may be. docs/maps.md lists these for authors.
#pragma once

#include "shared/base/space.h"

enum {
    MAP_MAX_PIXELS = MAP_MAX_TILES * TILE_PIXELS, // In each direction.
    MAP_MAX_LAYERS = 64,                          // Groups count.
    MAP_MAX_OBJECTS = 10000,
    MAP_MAX_TILESETS = 256,
    MAP_MAX_TEMPLATES = 256,
    MAP_MAX_BYTES = 64 << 20, // Of its XML files together; and again of its tile data, at four bytes a tile.
    MAP_MAX_COORDINATE = 1000000,
    MAP_MAX_POINTS = 1024,            // Of one polygon or polyline.
    MAP_MAX_PROPERTIES = 256,         // Of one thing.
    MAP_MAX_NAME_BYTES = 255,         // Of a name or a class.
    MAP_MAX_TEXT_BYTES = 4096,        // Of a text object.
    MAP_MAX_PATH_BYTES = 1024,        // Of a file's name, with its folders.
    MAP_MAX_COLLISION_WORK = 1 << 29, // Tests of a cell against a shape, or against one side of a polygon.
    IMAGE_MAX_PIXELS = 8192,          // In each direction.
    ANIMATION_MAX_FRAMES = 1024,
    ANIMATION_MAX_MS = 3600 * 1000,
};
