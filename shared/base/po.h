// po.h: the syntax of a gettext PO file, one entry at a time.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { PLURAL_MAX_FORMS = 8 };

typedef struct {
    char *context; // NULL without a msgctxt.
    char *id;
    char *forms[PLURAL_MAX_FORMS]; // Its msgstr, or each msgstr[N].
    int form_count;
    bool is_plural, is_fuzzy;
    int line; // Of its msgid.
} po_entry;

typedef struct {
    bytes rest;
    source_pos at;
    error *err;
    bool failed;
} po_reader;

po_reader po_open(const char *name, bytes content, error *err); // Borrows all three.

// Skips comments and obsolete entries. False at the end, or with `failed` set. Otherwise the caller owns the entry.
bool po_next(po_reader *r, po_entry *entry);
void po_entry_free(po_entry *entry);
