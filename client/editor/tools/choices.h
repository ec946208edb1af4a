// choices.h: the lists that a form offers, so that an author picks ids rather than types them.
#pragma once

#include "client/editor/document/objects.h"
#include "client/editor/tools/verdict.h"

typedef struct {
    const document *document;
    int object;           // Whose form it is.
    const cJSON *verdict; // May be NULL.
} choice_context;

// The `choices` of a field, for g_strfreev. A list is one of the verdict's "ids", with what the open map adds to it; or
//   arrivals    on the map that the object leads to
//   groups      the other monsters of the open map
//   directions  of its exits
//   people, things, portraits, pictures    sprites, with those that suit that use first
char **choices_list(const choice_context *c, const char *choices);

bool choices_are_sprites(const char *choices);
bool choices_are_open(const char *choices); // Whether an author may add to them: flags.

// Where a sprite's picture is, and the part of it that stands for the sprite. The caller frees the path; NULL if none.
char *sprite_sample(const char *adventure, const char *name, box *part);

// A list property is "a, b", or with values "a = 1, b", where a name by itself is true.
typedef struct {
    char *name, *value; // The value is NULL in a list without them.
} list_entry;

GArray *list_read(const char *written, bool has_values); // Of list_entry, which it frees with itself.
char *list_write(const GArray *entries);

bool object_is_in_lua(const choice_context *c); // Whether the adventure knows the object, though it has no title here.

// An id for an object with this title: "old_anselme". NULL unless the object still has the name that it was made with.
char *name_from_title(const choice_context *c, const char *title);
