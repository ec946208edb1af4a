// form.h: reads the Lua table of one definition, field by field. A missing, mistyped or unknown field is reported at
// its line, and reads as its fallback. What leaves the rest of the definition meaningless raises a Lua error instead.
#pragma once

#include "server/adventure/loading.h"
#include "server/adventure/tokens.h"
#include "server/script/sandbox.h"

#define REQUIRED INT32_MIN // In place of a fallback.

enum { FORM_MAX_KEYS = 64, FORM_MAX_PAIRS = 16 };

typedef struct {
    bool is_faulty;
    const char *asked[FORM_MAX_KEYS + 1]; // The keys that it could have had. Ends with NULL.
    int asked_count;
} form_notes;

typedef struct {
    loading *loading;
    const char *kind, *id;
    source_pos written_at;
    const tokens *source; // Of its file.
    form_notes *notes;
    lua_State *lua; // form_open sets these two.
    int unread;     // Where on the stack the fields not yet read are.
} form;

void form_open(form *f, lua_State *lua, int table);
void form_close(const form *f); // Reports the fields that were never read.

source_pos form_position(const form *f, const char *key); // That of the definition, if the field is not written in it.
void form_problem(const form *f, const char *key, const char *format, ...) PRINTF_LIKE(3);

// Reports an id that names no `kind`, unless its own definition is to blame.
void form_unknown(const form *f, const char *key, const char *kind, guess meant);

// Gives the definition up, by raising a Lua error that is not a string. Says why only if it had no problem yet, since
// a fallback may be the reason.
_Noreturn void form_fail(const form *f, const char *format, ...) PRINTF_LIKE(2);
_Noreturn void form_abandon(const form *f); // Without a word.

int32_t form_int(const form *f, const char *key, int32_t low, int32_t high, int32_t fallback);
bool form_bool(const form *f, const char *key, bool fallback);

// One printable line that fits. A NULL fallback makes the field required.
void form_string(const form *f, const char *key, char *out, size_t capacity, const char *fallback);
#define FORM_STRING(f, key, array, fallback) form_string((f), (key), (array), sizeof(array), (fallback))

// The same, for words that a player will read.
void form_text(const form *f, const char *key, char *out, size_t capacity, const char *fallback);
#define FORM_TEXT(f, key, array, fallback) form_text((f), (key), (array), sizeof(array), (fallback))

// The index of the field's value among `words`, which ends with NULL. Any other value gives the definition up.
int form_word(const form *f, const char *key, const char *const *words, int fallback);
int form_word_index(const form *f, const char *key, const char *word, const char *const *words);

bool form_is_string(const form *f, const char *key);

// A list of at most `limit` ids, or one by itself; returns how many.
int form_ids(const form *f, const char *key, char (*ids)[ID_BYTES], int limit);
int form_lines(const form *f, const char *key, char *lines, size_t capacity, int limit); // Of `capacity` bytes each.

typedef struct {
    char id[ID_BYTES];
    char word[LABEL_BYTES]; // Empty when the value is a number or a boolean ...
    int32_t number;         // ... which is here, true as 1.
} form_pair;

// A table such as { lamp = "lit", alarm = true }, sorted by id; returns how many.
int form_pairs(const form *f, const char *key, form_pair pairs[FORM_MAX_PAIRS]);
