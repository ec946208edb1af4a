// catalog.c: keeps a PO file's usable entries, sorted for searching.
#include "client/locale/catalog.h"

#include <string.h>

#include "client/locale/plural.h"
#include "shared/base/memory.h"
#include "shared/base/po.h"

struct catalog {
    plural_rule plural;
    po_entry *entries;
    int entry_count;
};

static int compare_entries(const void *left, const void *right) {
    const po_entry *a = left;
    const po_entry *b = right;
    int by_id = strcmp(a->id, b->id);
    if (by_id != 0) return by_id;
    return a->context && b->context ? strcmp(a->context, b->context) : !b->context - !a->context;
}

static bool is_translated(const po_entry *e) {
    for (int i = 0; i < e->form_count; i++)
        if (*e->forms[i]) return !e->is_fuzzy;
    return false;
}

// The header counts even when it is fuzzy, as gettext's tools often leave it.
static bool read_header(catalog *c, const char *name, const po_entry *header, error *err) {
    static const char field[] = "Plural-Forms:";
    const char *line = strstr(header->forms[0], field);
    if (!line || plural_parse(line + strlen(field), &c->plural)) return true;
    return error_at(err, (source_pos){name, header->line},
                    "Plural-Forms must be like 'nplurals=2; plural=n != 1;', within %d forms and %d bytes",
                    PLURAL_MAX_FORMS, PLURAL_MAX_BYTES);
}

static bool read_entries(catalog *c, const char *name, bytes po, error *err) {
    po_reader reader = po_open(name, po, err);
    for (po_entry e; po_next(&reader, &e);) {
        bool is_header = !e.context && !*e.id;
        if (is_header && !read_header(c, name, &e, err)) reader.failed = true;
        if (!is_header && is_translated(&e))
            *APPEND(c->entries, c->entry_count) = e;
        else
            po_entry_free(&e);
    }
    return !reader.failed;
}

static bool sort_and_check(catalog *c, const char *name, error *err) {
    if (c->entry_count) qsort(c->entries, c->entry_count, sizeof *c->entries, compare_entries);
    for (int i = 0; i < c->entry_count; i++) {
        const po_entry *e = &c->entries[i];
        source_pos at = {name, e->line};
        if (e->is_plural && e->form_count != c->plural.form_count)
            return error_at(err, at, "the entry has %d plural forms, but the language has %d", e->form_count,
                            c->plural.form_count);
        if (i > 0 && compare_entries(e - 1, e) == 0)
            return error_at(err, at, "the same msgid is also translated on line %d", e[-1].line);
    }
    return true;
}

catalog *catalog_parse(const char *name, bytes po, error *err) {
    if (po.size > CATALOG_MAX_BYTES) {
        error_at(err, (source_pos){name, 1}, "the catalogue is past the limit of %d MiB", CATALOG_MAX_BYTES >> 20);
        return NULL;
    }
    catalog *c = memory_alloc(1, sizeof *c);
    c->plural = (plural_rule){2, "n != 1"};
    if (read_entries(c, name, po, err) && sort_and_check(c, name, err)) return c;
    catalog_destroy(c);
    return NULL;
}

void catalog_destroy(catalog *c) {
    if (!c) return;
    for (int i = 0; i < c->entry_count; i++) po_entry_free(&c->entries[i]);
    free(c->entries);
    free(c);
}

const char *catalog_find(const catalog *c, const char *context, const char *id, uint32_t count) {
    if (c->entry_count == 0) return NULL;
    const po_entry wanted = {.context = (char *)context, .id = (char *)id};
    const po_entry *e = bsearch(&wanted, c->entries, c->entry_count, sizeof *c->entries, compare_entries);
    if (!e) return NULL;
    const char *form = e->forms[e->is_plural ? plural_form(&c->plural, count) : 0];
    return *form ? form : NULL;
}
