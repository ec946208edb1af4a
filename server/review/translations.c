// translations.c: the texts that a catalogue in locale/ lacks.
#include "server/review/parts.h"

#include "shared/base/memory.h"
#include "shared/base/po.h"

enum { QUOTE_BYTES = 64 };

static bool read_translated(loading *l, const char *file, name_set *translated) {
    buffer content = {0};
    bool ok = resolver_read(l->files, file, &content, l->err);
    po_reader entries = po_open(file, buffer_bytes(&content), l->err);
    for (po_entry entry; ok && po_next(&entries, &entry); po_entry_free(&entry))
        if (!entry.context && !entry.is_fuzzy && entry.forms[0][0]) names_add(translated, entry.id);
    buffer_free(&content);
    return loading_expect(l, (source_pos){file, 1}, ok && !entries.failed);
}

static void review_catalogue(loading *l, const char *file) {
    name_set translated = {0};
    bool ok = read_translated(l, file, &translated);
    for (int i = 0; ok && i < l->texts.count; i++) {
        const shown_text *shown = l->texts.all[i].value;
        if (names_have(&translated, shown->words)) continue;
        char quote[QUOTE_BYTES];
        TEXT_COPY(quote, shown->words);
        loading_warning(l, (source_pos){shown->file, shown->line}, "%s has no translation of \"%s%s\"", file, quote,
                        strlen(quote) < strlen(shown->words) ? "..." : "");
    }
    names_free(&translated);
}

void review_translations(review *r) {
    const name_set *listing = r->loading->listing;
    for (int i = 0; i < listing->count; i++) {
        const char *file = names_at(listing, i);
        const char *suffix = strrchr(file, '.');
        if (strncmp(file, "locale/", strlen("locale/")) == 0 && suffix && strcmp(suffix, ".po") == 0)
            review_catalogue(r->loading, file);
    }
}
