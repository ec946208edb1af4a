// classes.h: the classes of object that docs/maps.md lists, and the fields of their forms.
#pragma once

#include "client/editor/document/objects.h"

typedef struct {
    const char *kind;  // Tiled's class: "npc".
    const char *label; // "Character".
    const char *help;
    bool is_area; // Drawn as a rectangle rather than placed as a point.
} object_class;

int object_class_count(void);
const object_class *object_class_at(int index);
const object_class *object_class_of(const map_object *o); // NULL for scenery, routes and classes of the author's own.
