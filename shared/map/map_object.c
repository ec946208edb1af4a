// map_object.c: what both ends ask of a map's objects.
#include "shared/map/map.h"

#include <strings.h>

bool map_object_is(const map_object *o, const char *kind) { return strcasecmp(o->kind, kind) == 0; }

point map_object_foot(const map_object *o) {
    return (point){o->bounds.x + o->bounds.width / 2, o->bounds.y + o->bounds.height};
}
