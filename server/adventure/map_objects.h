// map_objects.h: reading the objects and properties of a map. Each function that can fail names the file and the line.
#pragma once

#include "server/adventure/loading.h"

const char *object_string(const map_object *o, const char *name); // Empty if it is absent.
source_pos object_position(const map_object *o, const char *name);
bool object_word(loading *l, const map_object *o, const char *name, const char *const *words, int *value);
bool object_is_inside(loading *l, const map *m, const map_object *o, point p);
bool object_stance(loading *l, const map *m, const map_object *o, stance *out);
bool object_free_stance(loading *l, const map *m, const map_object *o, stance *out); // On the nearest free ground.
bool object_id(loading *l, const map_object *o, bool taken, char id[ID_BYTES]);
bool object_route(loading *l, const map *m, const map_object *o, stance from, route *r);
bool list_next(const char **rest, char word[LABEL_BYTES]); // Takes the next word of "a, b, c"; false at its end.

// These leave the value alone when the property is absent, except that a script is then NONE.
bool read_flag_name(loading *l, const properties *from, const char *name, char flag[ID_BYTES]);
bool read_condition(loading *l, const properties *from, condition *out);
bool read_script(loading *l, const properties *from, const char *name, int *script);
bool read_label(loading *l, const properties *from, const char *name, name_id *label);
bool read_asset(loading *l, const properties *from, const char *name, asset_kind kind, name_id *asset);

// residents.c
bool read_resident(loading *l, place *p, const map_object *o, resident_kind kind);

// groups.c
bool read_group(loading *l, place *p, const map_object *o);
bool link_groups(loading *l, place *p); // Once all have been read.

// places.c
bool place_is_private(loading *l, const place *p, source_pos where, const char *what);
