// translator.h: turns message ids and texts into the player's language.
#pragma once

#include "shared/base/resolver.h"
#include "shared/base/text.h"

enum {
    // In formatted text, this byte begins key words and the next one ends them. An argument cannot forge it.
    EMPHASIS_TOGGLE = '\x01',
    FORMATTED_BYTES = 2048, // A good size for the buffer of a formatted text.
};

typedef struct translator translator;

translator *translator_create(void);    // With no catalogue, it shows the authors' own words.
void translator_destroy(translator *t); // Accepts NULL.

// Adds a PO file, such as "locale/fr.po". Catalogues are searched in the order added: the interface's, then the
// adventure's. On failure, which includes a missing file, the translator is unchanged.
bool translator_load(translator *t, resolver files, const char *name, error *err);

// The translation as written, or `id` itself: for labels without arguments or key words.
const char *translator_find(const translator *t, const char *id);

// Writes UTF-8, terminated and cut at a whole character, and returns `out`. {1} to {4} become the arguments, and each
// pair of *asterisks* becomes a pair of EMPHASIS_TOGGLE; ** is one plain asterisk. What an argument holds is never
// interpreted. A message argument that begins the sentence gets a capital.
//
// The sentence agrees with its first message argument. A translated one has the gender given by its entry with msgctxt
// "gender" (masculine if there is none), and an untranslated one its author's. The sentence's entry with msgctxt
// "feminine" or "neuter" is then preferred to the plain one.
char *translator_format(const translator *t, const text *message, char *out, size_t capacity);
