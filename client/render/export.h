// export.h: a map as a PNG file, for `whenfolk render`. Needs neither a display nor SDL_Init.
#pragma once

#include "shared/base/error.h"

typedef enum {
    EXPORT_LAYERS,  // The tile and image layers.
    EXPORT_SCENERY, // With tile objects and shadows too, as the game draws them: `--scenery`.
} export_content;

// At time 0, on transparency. The map may have any tile size, and its tilesets may be anywhere on the disk.
bool export_map(const char *map_path, const char *png_path, export_content content, error *err);
