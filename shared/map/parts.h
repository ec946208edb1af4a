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

// tileset.c
map_image image_read(reading *r, const xml_element *owner);
tileset *tileset_read_embedded(reading *r, const xml_element *e);
tileset *tileset_read_file(reading *r, const char *name, const xml_element *referrer);

// map.c
const tileset *map_add_tileset(reading *r, const xml_element *e, uint32_t first_gid, map *m); // NULL on failure.
tile_ref tile_of(const tileset *set, uint32_t first_gid, uint32_t gid); // No tile if the set lacks it.

// layers.c
void layers_read(reading *r, const xml_element *root, map *m);

// gids.c
uint32_t *gids_read(reading *r, const xml_element *layer, const map *m);

// objects.c
void objects_read(reading *r, const xml_element *group, real_point offset, map *m);
void objects_free(map *m);

// ground.c
void ground_build(reading *r, map *m);
