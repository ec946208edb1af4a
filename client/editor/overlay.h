// overlay.h: what the canvas draws over the map: the grid, the objects' outlines and names, the selection, and what the
// tool is about to do.
#pragma once

#include "client/editor/easel.h"
#include "client/editor/tools/drafter.h"

enum { HANDLE_REACH = 7 }; // In the canvas's pixels.

typedef struct {
    bool grid, walkability, objects;
} overlays;

void overlay_draw(cairo_t *cr, const drafter *d, easel *e, const viewport *v, overlays shown);
