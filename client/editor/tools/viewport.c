// viewport.c: the arithmetic of scrolling and zooming.
#include "client/editor/tools/viewport.h"

#include <math.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

static const double zooms[] = {0.25, 1 / 3.0, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8};

real_point viewport_to_map(const viewport *v, real_point on_canvas) {
    return (real_point){v->corner.x + on_canvas.x / v->zoom, v->corner.y + on_canvas.y / v->zoom};
}

real_point viewport_to_canvas(const viewport *v, real_point on_map) {
    return (real_point){(on_map.x - v->corner.x) * v->zoom, (on_map.y - v->corner.y) * v->zoom};
}

real_box viewport_seen(const viewport *v) {
    return (real_box){v->corner.x, v->corner.y, v->size.x / v->zoom, v->size.y / v->zoom};
}

real_box viewport_range(const viewport *v) {
    real_box seen = viewport_seen(v);
    return (real_box){-seen.width / 2, -seen.height / 2, v->map_size.x + seen.width, v->map_size.y + seen.height};
}

// The corner lands on a whole pixel of the canvas, so that tiles and the grid stay sharp.
void viewport_move_to(viewport *v, real_point corner) {
    real_box range = viewport_range(v);
    v->corner.x = round(fmax(range.x, fmin(corner.x, range.x + v->map_size.x)) * v->zoom) / v->zoom;
    v->corner.y = round(fmax(range.y, fmin(corner.y, range.y + v->map_size.y)) * v->zoom) / v->zoom;
}

static void pin(viewport *v, real_point on_map, real_point on_canvas) {
    viewport_move_to(v, (real_point){on_map.x - on_canvas.x / v->zoom, on_map.y - on_canvas.y / v->zoom});
}

void viewport_centre_on(viewport *v, real_point on_map) { pin(v, on_map, (real_point){v->size.x / 2, v->size.y / 2}); }

void viewport_zoom_to(viewport *v, double zoom, real_point on_canvas) {
    real_point on_map = viewport_to_map(v, on_canvas);
    v->zoom = zoom;
    pin(v, on_map, on_canvas);
}

// The last step that is no closer than `zoom`, or else the first.
static int step_of(double zoom) {
    int step = COUNT_OF(zooms) - 1;
    while (step > 0 && zooms[step] > zoom) step--;
    return step;
}

void viewport_zoom_by(viewport *v, int steps, real_point on_canvas) {
    viewport_zoom_to(v, zooms[clamp_int(step_of(v->zoom) + steps, 0, COUNT_OF(zooms) - 1)], on_canvas);
}

void viewport_fit(viewport *v, double closest) {
    v->zoom = zooms[step_of(fmin(closest, fmin(v->size.x / v->map_size.x, v->size.y / v->map_size.y)))];
    viewport_centre_on(v, (real_point){v->map_size.x / 2, v->map_size.y / 2});
}
