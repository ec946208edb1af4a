// easel.h: a document as the game's renderer draws it, on cairo surfaces.
//
// The map is drawn in squares, only those in view, and each is kept until a change reaches it. So a stroke costs the
// same on a map of any size.
#pragma once

#include <cairo.h>

#include "client/editor/document/cells.h"
#include "client/editor/tools/viewport.h"
#include "client/editor/tools/workplace.h"

typedef struct easel easel;

easel *easel_create(document *d, const workplace *around); // Borrows both. `around` may be NULL.
void easel_destroy(easel *e);                              // Accepts NULL.

void easel_draw(easel *e, cairo_t *cr, const viewport *v, bool with_walkability);
bool easel_shows_sprite(easel *e, const map_object *o);
bool easel_take_error(easel *e, error *err); // Why the map cannot be drawn, once.

// Tiles on transparency, in cells the size of the first. The caller destroys the surface.
cairo_surface_t *easel_picture(easel *e, stamp s);

// Draws a surface so many times larger, with sharp pixels, or smaller and smooth.
void easel_paint(cairo_t *cr, cairo_surface_t *picture, real_point top_left, double scale, double opacity);
