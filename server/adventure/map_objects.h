// map_objects.h: reading the objects and properties of a map. Each function reports what is wrong at its line.
#pragma once

#include "server/adventure/loading.h"

void object_blame(loading *l, const place *p, const map_object *o); // For the problems that follow. NULL for none.

const char *object_string(const map_object *o, const char *name); // Empty if it is absent.
source_pos object_position(const map_object *o, const char *name);
bool object_is_exit(const map_object *o); // Of either class.
void object_word(loading *l, const map_object *o, const char *name, const char *const *words, int *value);
bool object_stance(loading *l, const map *m, const map_object *o, stance *out);
void object_free_stance(loading *l, const map *m, const map_object *o, stance *out); // On the nearest free ground.
bool object_id(loading *l, const map_object *o, bool taken, char id[ID_BYTES]);
void object_route(loading *l, const map *m, const map_object *o, stance from, route *r);
bool list_next(const char **rest, char word[LABEL_BYTES]); // Takes the next word of "a, b, c"; false at its end.

// Reports an id that names no `kind`, unless its own definition is to blame.
void report_unknown(loading *l, source_pos where, const char *kind, guess meant);

// These leave the value alone when the property is absent or wrong, except that a script is then NONE.
bool read_number(loading *l, const properties *from, const char *name, int low, int high, int *value);
void read_switch(loading *l, const properties *from, const char *name, bool *value);
void read_flag_name(loading *l, const properties *from, const char *name, char flag[ID_BYTES]);
void read_condition(loading *l, const properties *from, condition *out);
void read_script(loading *l, const properties *from, const char *name, int *script);
void read_label(loading *l, const properties *from, const char *name, name_id *label);
void read_title(loading *l, const properties *from, name_id *label); // A label that a player will read.
void read_asset(loading *l, const properties *from, const char *name, asset_kind kind, name_id *asset);

// residents.c
void read_resident(loading *l, place *p, const map_object *o, resident_kind kind);

// map_definitions.c
#define OBJECT_FIELDS                                                                                                  \
    "phrase gender description picture sprite mode portable story hidden solid passable needs_command never"
enum { OBJECT_MAX_COMMANDS = 16 };
void read_lines(loading *l, const map_object *o, int *script); // Leaves it alone if there are none.
void define_map_object(loading *l, const map_object *o);       // If it has a `title`, and no definition yet.

// groups.c
void read_group(loading *l, place *p, const map_object *o);
void link_groups(loading *l, place *p); // Once all have been read.

// places.c
void place_must_be_private(loading *l, const place *p, source_pos where, const char *what);
