// objects.h: a document's objects and properties. An object is known by the `id` that it has in document_map, which
// lasts through undo and redo. Places are in the map's pixels.
#pragma once

#include "client/editor/document/document.h"

enum { THE_MAP = 0 }; // In place of an object's id, for the map's own properties.

// These return the new id, or 0. The first adds to the actors' layer a point, or a rectangle if `area` has a size; its
// name is `name`, or else its class, with a number if that is taken.
int document_add_object(document *d, const char *kind, const char *name, real_box area, error *err);
int document_add_prop(document *d, int layer, uint32_t gid, real_point bottom_left, error *err); // Layer -1: actors'.

// An object's route goes with it, unless another object walks it too.
bool document_move_objects(document *d, const int *ids, int count, real_point by, error *err);
bool document_delete_objects(document *d, const int *ids, int count, error *err);

bool document_resize_object(document *d, int id, real_box bounds, error *err); // A rectangle, an ellipse or a prop.
bool document_flip_prop(document *d, int id, unsigned flips, error *err);      // FLIP_HORIZONTAL, FLIP_VERTICAL.
bool document_rename_object(document *d, int id, const char *name, error *err);
bool document_set_points(document *d, int id, const real_point *points, int count, error *err); // Polyline or polygon.

// Gives the object a route to walk, in place of any that it has. Fewer than two points take it away.
bool document_set_route(document *d, int id, const real_point *points, int count, bool loops, error *err);
const map_object *document_route(const document *d, int id); // NULL if it has none.

typedef enum { PROPERTY_TEXT, PROPERTY_NUMBER, PROPERTY_BOOL, PROPERTY_OBJECT } property_type;

// A NULL value removes it. Text may have several lines, but no other control characters than tabs.
bool document_set_property(document *d, int id, const char *name, property_type type, const char *value, error *err);
const properties *document_properties(const document *d, int id); // NULL if there is no such object.
