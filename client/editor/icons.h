// icons.h: the editor's own icons, as lines to draw at any size and in any colour.
#pragma once

#include <cairo.h>

enum { ICON_PIXELS = 20 };

// In cairo's current colour, over ICON_PIXELS each way from (0, 0). A class of object has the icon of its name; a name
// that has none shows a dot.
void icon_draw(cairo_t *cr, const char *name);

void icon_use_class_colour(cairo_t *cr, const char *kind, double opacity); // What marks that class everywhere.
