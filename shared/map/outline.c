// outline.c: reads objects' shapes, and measures them.
#include "shared/map/outline.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

static bool parse_pair(char *pair, real_point *p) {
    char *comma = strchr(pair, ',');
    if (!comma) return false;
    *comma = '\0';
    return real_parse(pair, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &p->x) &&
           real_parse(comma + 1, -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, &p->y);
}

static void read_points(reading *r, const xml_element *e, outline *o) {
    char *pairs = memory_copy_string(xml_attribute(e, "points", ""));
    char *rest = NULL;
    for (char *pair = strtok_r(pairs, " ", &rest); pair && !r->failed; pair = strtok_r(NULL, " ", &rest)) {
        if (o->point_count == MAP_MAX_POINTS) reading_fail(r, e->at, "past the limit of %d points", MAP_MAX_POINTS);
        if (!parse_pair(pair, APPEND(o->points, o->point_count)))
            reading_fail(r, e->at, "point %d of the %s must be two numbers within %d of zero, as in '8,-2.5'",
                         o->point_count, e->name, MAP_MAX_COORDINATE);
    }
    if (o->point_count == 0) reading_fail(r, e->at, "%s has no points", e->name);
    free(pairs);
}

// False if the object has no element that names its shape.
static bool read_shape(reading *r, const xml_element *object, outline *o) {
    static const struct {
        const char *name;
        shape shape;
    } markers[] = {{"point", SHAPE_POINT},
                   {"ellipse", SHAPE_ELLIPSE},
                   {"polygon", SHAPE_POLYGON},
                   {"polyline", SHAPE_POLYLINE},
                   {"text", SHAPE_TEXT}};
    if (xml_child(object, "capsule")) reading_fail(r, object->at, "capsule objects are not supported");
    for (int i = 0; i < COUNT_OF(markers); i++) {
        const xml_element *marker = xml_child(object, markers[i].name);
        if (!marker) continue;
        o->shape = markers[i].shape;
        if (o->shape == SHAPE_POLYGON || o->shape == SHAPE_POLYLINE) read_points(r, marker, o);
        return true;
    }
    return false;
}

outline outline_read(reading *r, const xml_element *object, const outline *base) {
    outline o = {.shape = base->shape};
    o.area.x = read_coordinate(r, object, "x", 0);
    o.area.y = read_coordinate(r, object, "y", 0);
    o.area.width = read_coordinate(r, object, "width", 0);
    o.area.height = read_coordinate(r, object, "height", 0);
    if (xml_attribute(object, "template", NULL) && (o.area.width <= 0 || o.area.height <= 0))
        o.area = (real_box){o.area.x, o.area.y, base->area.width, base->area.height};
    o.rotation = fmod(read_coordinate(r, object, "rotation", base->rotation), 360);
    if (!read_shape(r, object, &o) && base->point_count) {
        o.points = memory_copy(base->points, base->point_count, sizeof *o.points);
        o.point_count = base->point_count;
    }
    if (o.shape == SHAPE_POINT) o.area.width = o.area.height = 0;
    return o;
}

real_point real_box_centre(real_box b) { return (real_point){b.x + b.width / 2, b.y + b.height / 2}; }

real_point real_point_turned(real_point p, real_point pivot, double degrees) {
    if (degrees == 0) return p;
    double sine = sin(degrees * M_PI / 180);
    double cosine = cos(degrees * M_PI / 180);
    real_point arm = {p.x - pivot.x, p.y - pivot.y};
    return (real_point){pivot.x + arm.x * cosine - arm.y * sine, pivot.y + arm.x * sine + arm.y * cosine};
}

static real_box box_around(const real_point *points, int count, real_point pivot, double degrees) {
    real_point low = {INFINITY, INFINITY};
    real_point high = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        real_point p = real_point_turned(points[i], pivot, degrees);
        low = (real_point){fmin(low.x, p.x), fmin(low.y, p.y)};
        high = (real_point){fmax(high.x, p.x), fmax(high.y, p.y)};
    }
    return (real_box){low.x, low.y, high.x - low.x, high.y - low.y};
}

real_box real_box_turned(real_box b, real_point pivot, double degrees) {
    if (degrees == 0 && b.width >= 0 && b.height >= 0) return b;
    real_point corners[] = {{b.x, b.y}, {b.x + b.width, b.y}, {b.x, b.y + b.height}, {b.x + b.width, b.y + b.height}};
    return box_around(corners, COUNT_OF(corners), pivot, degrees);
}

real_box outline_bounds(const outline *o) {
    if (o->point_count == 0) return real_box_turned(o->area, (real_point){o->area.x, o->area.y}, o->rotation);
    real_box b = box_around(o->points, o->point_count, (real_point){0, 0}, o->rotation);
    return (real_box){o->area.x + b.x, o->area.y + b.y, b.width, b.height};
}

// A ray from a point inside crosses an odd number of sides.
static bool polygon_covers(const outline *o, real_point p) {
    bool inside = false;
    for (int i = 0, previous = o->point_count - 1; i < o->point_count; previous = i++) {
        real_point a = o->points[previous];
        real_point b = o->points[i];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
    }
    return inside;
}

bool outline_covers(const outline *o, real_point p) {
    p = real_point_turned((real_point){p.x - o->area.x, p.y - o->area.y}, (real_point){0, 0}, -o->rotation);
    if (o->shape == SHAPE_POLYGON) return polygon_covers(o, p);
    real_box b = real_box_turned((real_box){0, 0, o->area.width, o->area.height}, p, 0);
    p = (real_point){p.x - b.x, p.y - b.y};
    if (p.x < 0 || p.y < 0 || p.x >= b.width || p.y >= b.height) return false;
    if (o->shape == SHAPE_ELLIPSE) return hypot(2 * p.x / b.width - 1, 2 * p.y / b.height - 1) <= 1;
    return o->shape == SHAPE_RECTANGLE;
}
