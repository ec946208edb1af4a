// scenery.h: the tiles, images and props of one layer of a map, and their shadows. Private to client/render.
#pragma once

#include "client/locale/translator.h"
#include "client/render/shadows.h"
#include "shared/map/map.h"

// A tile object or a text that shows.
typedef struct {
    const map_object *object;
    double order; // The lowest is drawn first.
    real_box reach;
} prop;

typedef struct {
    pictures *pictures;
    const map *map;
    const map_layer *layer;
    real_box cell_reach; // Around all that a tile of this layer draws, shadow included, were it in the first cell.
    bool casts_shadows;
    prop *props; // In drawing order. In the actors' layer, their order is the y of their feet.
    int prop_count;
} scenery;

typedef struct {
    SDL_Rect camera; // With the layer's parallax applied.
    uint64_t time_ms;
    const translator *translator; // May be NULL.
} scenery_view;

// Loads the pictures that the layer shows. The caller frees it either way. A hidden layer needs and draws nothing.
bool scenery_prepare(scenery *s, pictures *from, const map *m, int layer, error *err);
void scenery_free(scenery *s);
bool scenery_prepare_cells(scenery *s, SDL_Rect cells, error *err); // Again, for cells of a shown layer that changed.

void scenery_draw(const scenery *s, const scenery_view *view);
void scenery_draw_prop(const scenery *s, const prop *p, const scenery_view *view);
void scenery_cast_shadows(const scenery *s, const scenery_view *view, shadows *onto);
