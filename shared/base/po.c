// po.c: reads the keywords, strings and comments of a PO file.
#include "shared/base/po.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { END = -1 };

static void fail(po_reader *r, const char *cause) {
    if (!r->failed) error_at(r->err, r->at, "%s", cause);
    r->failed = true;
}

// After a failure, the file seems to have ended.
static int peek(const po_reader *r) { return r->rest.size && !r->failed ? r->rest.data[0] : END; }

static void advance(po_reader *r, size_t count) {
    r->rest.data += count;
    r->rest.size -= count;
}

static bool accept(po_reader *r, const char *word) {
    size_t size = strlen(word);
    if (r->failed || r->rest.size < size || memcmp(r->rest.data, word, size) != 0) return false;
    advance(r, size);
    return true;
}

po_reader po_open(const char *name, bytes content, error *err) {
    po_reader r = {.rest = content, .at = {name, 1}, .err = err};
    accept(&r, "\xef\xbb\xbf");
    if (accept(&r, "\xff\xfe") || accept(&r, "\xfe\xff")) fail(&r, "the file is in UTF-16: save it as UTF-8");
    return r;
}

static bool is_line_end(int c) { return c == '\n' || c == '\r' || c == END; }

static void skip_spaces(po_reader *r) {
    for (;;) {
        if (accept(r, "\r\n") || accept(r, "\n") || accept(r, "\r"))
            r->at.line++;
        else if (!accept(r, " ") && !accept(r, "\t"))
            return;
    }
}

// Whether they flag the next entry as fuzzy. Flags before an obsolete entry are that entry's.
static bool read_comments(po_reader *r) {
    bool fuzzy = false;
    for (skip_spaces(r); accept(r, "#"); skip_spaces(r)) {
        bool has_flags = accept(r, ",");
        if (accept(r, "~")) fuzzy = false;
        while (!is_line_end(peek(r))) {
            if (has_flags && accept(r, "fuzzy"))
                fuzzy = true;
            else
                advance(r, 1);
        }
    }
    return fuzzy;
}

// -1 if there is no digit.
static int read_digits(po_reader *r, int base, int max_count) {
    int value = -1;
    for (int count = 0; count < max_count && peek(r) != END; count++) {
        char digit[] = {(char)peek(r), '\0'};
        char *end = NULL;
        int worth = (int)strtol(digit, &end, base);
        if (end == digit) break;
        value = count ? value * base + worth : worth;
        advance(r, 1);
    }
    return value;
}

// What follows a backslash.
static int read_escape(po_reader *r) {
    static const char letters[] = "ntrabfv\\\"";
    static const char meanings[] = "\n\t\r\a\b\f\v\\\"";
    const char *letter = peek(r) > 0 ? strchr(letters, peek(r)) : NULL;
    if (letter) {
        advance(r, 1);
        return meanings[letter - letters];
    }
    int value = accept(r, "x") ? read_digits(r, 16, 2) : read_digits(r, 8, 3);
    if (value < 0 || value > UINT8_MAX) fail(r, "unknown escape after a backslash: write \\\\ for a backslash itself");
    return value;
}

static void read_quoted(po_reader *r, buffer *out) {
    while (!accept(r, "\"")) {
        int c = peek(r);
        if (is_line_end(c)) {
            fail(r, "the string has no closing quote on its line");
            return;
        }
        advance(r, 1);
        uint8_t byte = (uint8_t)(c == '\\' ? read_escape(r) : c);
        if (byte == 0) fail(r, "a string cannot hold a zero byte");
        buffer_append(out, (bytes){&byte, 1});
    }
}

static bool is_utf8(bytes string) {
    return utf8proc_decompose(string.data, (utf8proc_ssize_t)string.size, NULL, 0, 0) >= 0;
}

// Joins the quoted pieces that follow a keyword.
static char *read_string(po_reader *r) {
    buffer string = {0};
    source_pos start = r->at;
    skip_spaces(r);
    if (peek(r) != '"') fail(r, "expected a string in double quotes");
    for (; accept(r, "\""); skip_spaces(r)) read_quoted(r, &string);
    if (!r->failed && !is_utf8(buffer_bytes(&string))) {
        r->at = start;
        fail(r, "the string is not UTF-8: save the file in that encoding");
    }
    buffer_append(&string, (bytes){(const uint8_t *)"", 1});
    return (char *)string.data;
}

static void read_plural_forms(po_reader *r, po_entry *entry) {
    free(read_string(r)); // Entries are found by their singular.
    do {
        char keyword[sizeof "msgstr[2147483647]"];
        snprintf(keyword, sizeof keyword, "msgstr[%d]", entry->form_count);
        if (entry->form_count == PLURAL_MAX_FORMS || !accept(r, keyword)) break;
        entry->forms[entry->form_count++] = read_string(r);
    } while (!r->failed);
    if (entry->form_count == 0 || accept(r, "msgstr"))
        fail(r, "after msgid_plural come msgstr[0], msgstr[1] and so on, in order");
}

static void read_translation(po_reader *r, po_entry *entry) {
    entry->is_plural = accept(r, "msgid_plural");
    if (entry->is_plural) {
        read_plural_forms(r, entry);
        return;
    }
    if (!accept(r, "msgstr")) fail(r, "expected msgstr; a quote inside a string is written \\\"");
    if (peek(r) == '[') fail(r, "msgstr[N] needs a msgid_plural before it");
    entry->forms[entry->form_count++] = read_string(r);
}

bool po_next(po_reader *r, po_entry *entry) {
    *entry = (po_entry){.is_fuzzy = read_comments(r)};
    if (peek(r) == END) return false;
    if (accept(r, "msgctxt")) entry->context = read_string(r);
    entry->line = r->at.line;
    if (!accept(r, "msgid")) fail(r, "expected msgid; a quote inside a string is written \\\"");
    entry->id = read_string(r);
    read_translation(r, entry);
    if (r->failed) po_entry_free(entry);
    return !r->failed;
}

void po_entry_free(po_entry *entry) {
    free(entry->context);
    free(entry->id);
    for (int i = 0; i < entry->form_count; i++) free(entry->forms[i]);
    *entry = (po_entry){0};
}
