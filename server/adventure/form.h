// form.h: reads the Lua table of one definition, field by field. A missing, mistyped or unknown field raises a Lua
// error that names it, at the definition's line.
#pragma once

#include "server/script/sandbox.h"
#include "shared/base/text.h"

#define REQUIRED INT32_MIN // In place of a fallback.

typedef struct {
    lua_State *lua;
    int unread; // Where on the stack the fields not yet read are.
    const char *kind, *id;
} form;

form form_open(lua_State *lua, int table, const char *kind, const char *id);
void form_close(const form *f); // Fails if a field was never read.
_Noreturn void form_fail(const form *f, const char *format, ...) PRINTF_LIKE(2);

int32_t form_int(const form *f, const char *key, int32_t low, int32_t high, int32_t fallback);
bool form_bool(const form *f, const char *key, bool fallback);

// One printable line that fits. A NULL fallback makes the field required.
void form_string(const form *f, const char *key, char *out, size_t capacity, const char *fallback);
#define FORM_STRING(f, key, array, fallback) form_string((f), (key), (array), sizeof(array), (fallback))

// The index of the field's value among `words`, which ends with NULL.
int form_word(const form *f, const char *key, const char *const *words, int fallback);

bool form_is_string(const form *f, const char *key);

// A list of at most `limit` ids, or one by itself; returns how many.
int form_ids(const form *f, const char *key, char (*ids)[ID_BYTES], int limit);
int form_lines(const form *f, const char *key, char *lines, size_t capacity,
               int limit); // The same, of `capacity` bytes each.

enum { FORM_MAX_PAIRS = 16 };

typedef struct {
    char id[ID_BYTES];
    char word[LABEL_BYTES]; // Empty when the value is a number or a boolean ...
    int32_t number;         // ... which is here, true as 1.
} form_pair;

// A table such as { lamp = "lit", alarm = true }, sorted by id; returns how many.
int form_pairs(const form *f, const char *key, form_pair pairs[FORM_MAX_PAIRS]);

int form_word_index(const form *f, const char *key, const char *word,
                    const char *const *words); // Fails unless it is one.
source_pos form_position(const form *f, const char *file);
