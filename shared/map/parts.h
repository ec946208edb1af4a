// parts.h: the readers that together load a map. Private to shared/map.
//
// Each follows reading.h: after a failure, what it made is still fit to be freed, and for nothing else.
#pragma once

#include "shared/map/map.h"
#include "shared/map/reading.h"

// properties.c
properties properties_read(reading *r, const xml_element *owner);
void properties_free(properties *p);

// outline.c
outline outline_read(reading *r, const xml_element *object, const outline *base); // `base` gives what it leaves out.

// image.c
map_image image_read(reading *r, const xml_element *owner);
void image_free(map_image *image);
void images_forget(reading *r); // At the end of a load.

// tileset.c
tileset *tileset_read_embedded(reading *r, const xml_element *e);
tileset *tileset_read_file(reading *r, const char *name, const xml_element *referrer);

// map.c
const tileset *map_add_tileset(reading *r, const xml_element *e, uint32_t first_gid, map *m); // NULL on failure.
tile_ref tile_of(const tileset *set, uint32_t first_gid, uint32_t gid); // No tile if the set lacks it.

// layers.c
void layers_read(reading *r, const xml_element *root, map *m);

// cells.c
void cells_find_extent(reading *r, const xml_element *root, map *m); // Of an infinite map, which has its tilesets.
uint32_t *cells_read(reading *r, const xml_element *layer, const map *m);

// gids.c: the cells of `area`, from `holder`, which is `data` itself or one of its chunks.
uint32_t *gids_read(reading *r, const xml_element *data, const xml_element *holder, box area, const map *m);

// objects.c
// Opens a template as reading_open does, and returns its object. NULL on failure.
const xml_element *template_open(reading *r, const char *file, const xml_element *instance, xml_element *root);
void objects_read(reading *r, const xml_element *group, real_point offset, map *m);
void objects_free(map *m);

// ground.c
void ground_build(reading *r, map *m);
