// viewport.h: which part of a map the canvas shows, and how large.
#pragma once

#include "shared/map/outline.h"

typedef struct {
    double zoom;       // Canvas pixels for each of the map's.
    real_point corner; // The point of the map at the canvas's top left.
    real_point size;   // Of the canvas, in its own pixels.
    real_point map_size;
} viewport;

real_point viewport_to_map(const viewport *v, real_point on_canvas);
real_point viewport_to_canvas(const viewport *v, real_point on_map);
real_box viewport_seen(const viewport *v);  // In the map's pixels. It may reach past the map.
real_box viewport_range(const viewport *v); // All that can be seen: the map, with half a canvas around it.

// Each of these keeps the view within its range.
void viewport_move_to(viewport *v, real_point corner);
void viewport_centre_on(viewport *v, real_point on_map);
void viewport_zoom_to(viewport *v, double zoom, real_point on_canvas); // What lies under that point stays there.
void viewport_zoom_by(viewport *v, int steps, real_point on_canvas);   // From 25% to 800%; positive is closer.
void viewport_fit(viewport *v, double closest); // The closest step, up to that zoom, that shows the whole map.
