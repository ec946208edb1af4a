// map_object.c: what both ends ask of a map's objects.
#include "shared/map/map.h"

#include <strings.h>

bool map_object_is(const map_object *o, const char *kind) { return strcasecmp(o->kind, kind) == 0; }

point map_object_foot(const map_object *o) {
    return (point){o->bounds.x + o->bounds.width / 2, o->bounds.y + o->bounds.height};
}

// A ray from a point inside crosses an odd number of sides.
bool map_object_covers(const map_object *o, point p) {
    p = (point){p.x - o->bounds.x, p.y - o->bounds.y};
    if (p.x < 0 || p.y < 0 || p.x >= o->bounds.width || p.y >= o->bounds.height) return false;
    bool inside = o->rim_count == 0;
    for (int i = 0, previous = o->rim_count - 1; i < o->rim_count; previous = i++) {
        point a = o->rim[previous];
        point b = o->rim[i];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (int64_t)(p.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}
