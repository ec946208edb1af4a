// catalog.h: one language's translations, read from a gettext PO file in UTF-8.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { CATALOG_MAX_BYTES = 16 << 20 };

typedef struct catalog catalog;

// Fuzzy, obsolete and untranslated entries are left out. NULL on failure, with "NAME:LINE: cause".
catalog *catalog_parse(const char *name, bytes po, error *err);
void catalog_destroy(catalog *c); // Accepts NULL.

// The translation of a msgid, or NULL. `context` is its msgctxt, NULL for none. `count` chooses among plural forms.
const char *catalog_find(const catalog *c, const char *context, const char *id, uint32_t count);
