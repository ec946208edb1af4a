// geometry.c: boxes, cells and hit tests.
#include "client/editor/tools/geometry.h"

#include <math.h>

#include "client/editor/document/classes.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

real_point pixels_of(point units) {
    return (real_point){(double)units.x / UNITS_PER_PIXEL, (double)units.y / UNITS_PER_PIXEL};
}

point units_of(real_point p) { return (point){(int32_t)(p.x * UNITS_PER_PIXEL), (int32_t)(p.y * UNITS_PER_PIXEL)}; }

real_point snapped(real_point p, int step) { return (real_point){round(p.x / step) * step, round(p.y / step) * step}; }

real_box box_between(real_point a, real_point b) {
    return (real_box){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

bool box_holds(real_box b, real_point p) { return boxes_meet(b, (real_box){p.x, p.y, 0, 0}); }

bool boxes_meet(real_box a, real_box b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

cell_box cell_at(const map *m, real_point p) {
    return (cell_box){(int)floor(p.x / m->tile_width), (int)floor(p.y / m->tile_height), 1, 1};
}

cell_box cells_between(cell_box a, cell_box b) {
    int left = min_int(a.column, b.column);
    int top = min_int(a.row, b.row);
    return (cell_box){left, top, max_int(a.column + a.columns, b.column + b.columns) - left,
                      max_int(a.row + a.rows, b.row + b.rows) - top};
}

cell_box cells_within(const map *m, cell_box area) {
    int left = max_int(area.column, 0);
    int top = max_int(area.row, 0);
    cell_box inside = {left, top, min_int(area.column + area.columns, m->columns) - left,
                       min_int(area.row + area.rows, m->rows) - top};
    return inside.columns > 0 && inside.rows > 0 ? inside : (cell_box){0};
}

real_box cells_in_pixels(const map *m, cell_box area) {
    return (real_box){area.column * m->tile_width, area.row * m->tile_height, area.columns * m->tile_width,
                      area.rows * m->tile_height};
}

bool object_is_line(const map_object *o) { return o->shape == SHAPE_POLYLINE || o->shape == SHAPE_POLYGON; }

bool object_is_hollow(const map_object *o) {
    const object_class *c = object_is_line(o) && o->rim ? object_class_of(o) : NULL;
    return object_is_line(o) && !(c && c->is_area);
}

real_box object_bounds(const map_object *o) {
    box b = o->bounds;
    return box_between(pixels_of((point){b.x, b.y}), pixels_of((point){b.x + b.width, b.y + b.height}));
}

real_box object_body(const map_object *o) {
    real_box b = object_bounds(o);
    if (o->shape != SHAPE_POINT) return b;
    double height = map_object_is(o, "arrival") ? 12 : 40;
    return (real_box){b.x - 12, b.y - height, 24, height + 12};
}

bool object_shows(const map *m, const map_object *o) {
    for (const map_layer *layer = m->layers; layer < END_OF(m->layers, m->layer_count); layer++)
        if (o - m->objects >= layer->first_object && o - m->objects < layer->first_object + layer->object_count)
            return layer->look.visible;
    return false;
}

static double distance_to_segment(real_point p, real_point a, real_point b) {
    real_point along = {b.x - a.x, b.y - a.y};
    double squared = along.x * along.x + along.y * along.y;
    double share = squared > 0 ? fmax(0, fmin(1, ((p.x - a.x) * along.x + (p.y - a.y) * along.y) / squared)) : 0;
    return hypot(p.x - a.x - share * along.x, p.y - a.y - share * along.y);
}

static bool is_on_line(const map_object *o, real_point p, double reach) {
    for (int i = 0; i < o->point_count - (o->shape == SHAPE_POLYLINE); i++)
        if (distance_to_segment(p, pixels_of(o->points[i]), pixels_of(o->points[(i + 1) % o->point_count])) <= reach)
            return true;
    return false;
}

// Points come before lines, and lines before all that has an area.
static double bulk_of(const map_object *o) {
    real_box b = object_bounds(o);
    if (o->shape == SHAPE_POINT) return -2;
    return object_is_line(o) ? -1 : b.width * b.height;
}

static bool is_under(const map_object *o, real_point p, double reach) {
    if (object_is_line(o) && is_on_line(o, p, reach)) return true;
    if (object_is_hollow(o)) return false;
    return box_holds(object_body(o), p) && (!o->rim || map_object_covers(o, units_of(p)));
}

const map_object *object_at(const map *m, real_point p, double reach, bool props_only) {
    const map_object *best = NULL;
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++) {
        if (props_only && o->shape != SHAPE_TILE) continue;
        if (is_under(o, p, reach) && object_shows(m, o) && (!best || bulk_of(o) <= bulk_of(best))) best = o;
    }
    return best;
}
