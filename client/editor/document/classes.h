// classes.h: the classes of object that docs/maps.md lists, and the fields of their forms.
#pragma once

#include "client/editor/document/objects.h"

typedef enum {
    FIELD_END,
    FIELD_SECTION,   // Those that follow are folded away under its label.
    FIELD_REMARK,    // Only its help.
    FIELD_TEXT,      // One line, of at most `high` bytes.
    FIELD_PARAGRAPH, // The same, but long enough to wrap.
    FIELD_LINES,     // Several such lines.
    FIELD_NUMBER,    // From `low` to `high`.
    FIELD_SWITCH,
    FIELD_CHOICE,      // One of `choices`.
    FIELD_LIST,        // Up to `high` of them, each with one of `values` if there are any.
    FIELD_ROUTE,       // The buttons that draw one and remove it.
    FIELD_DESTINATION, // The button that picks one on another map.
    FIELD_COMMANDS,    // Each has command_fields, under a prefix of its own.
} field_kind;

#define IN_LUA "(in Lua)"         // For `only_if`: a data file defines the object,
#define ON_THE_MAP "(on the map)" // or none does.

typedef struct {
    field_kind kind;
    const char *property;
    const char *label; // An underscore comes before its key.
    const char *help;
    const char *choices; // Words with spaces between them, or "@" and the name of one of choices.h's lists.
    const char *usual;   // What its absence means; NULL for nothing.
    int low, high;
    const char *values;
    const char *only_if; // It shows while the property "NAME" is set, or while "NAME=VALUE".
} field;

typedef struct {
    const char *kind;  // Tiled's class: "npc".
    const char *label; // "Character".
    const char *help;
    bool is_area; // Drawn as a rectangle rather than placed as a point.
    const field *fields;
} object_class;

int object_class_count(void);
const object_class *object_class_at(int index);
const object_class *object_class_of(const map_object *o); // NULL for scenery, routes and classes of the author's own.

enum { MAX_COMMANDS = 16 };
extern const field map_fields[], command_fields[];
