// markup.c: splits XML at its tags, and joins it again.
#include "client/editor/document/markup.h"

#include <math.h>

#include "shared/base/memory.h"

#define SPACES " \t\r\n"

enum { MAX_DEPTH = 100 };

static const char *keep_span(markup *m, const char *from, const char *to) {
    return from == to ? "" : g_string_chunk_insert_len(m->strings, from, to - from);
}

const char *markup_keep(markup *m, char *text) {
    const char *kept = g_string_chunk_insert(m->strings, text);
    g_free(text);
    return kept;
}

// These skippers return NULL if the text ends first.
static const char *past(const char *at, const char *mark) {
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : NULL;
}

// To the first of `stops` that is not in quotes.
static const char *skip_quoted(const char *at, const char *stops) {
    while (at && *at && !strchr(stops, *at))
        at = *at == '"' ? past(at + 1, "\"") : *at == '\'' ? past(at + 1, "'") : at + 1;
    return at && *at ? at : NULL;
}

// To the next tag, or the end. What a DOCTYPE's brackets hold is skipped as more text.
static const char *skip_text(const char *at) {
    while (at) {
        at += strcspn(at, "<");
        if (!*at || (at[1] != '!' && at[1] != '?')) break;
        if (at[1] == '?')
            at = past(at + 2, "?>");
        else if (strncmp(at, "<!--", 4) == 0)
            at = past(at + 4, "-->");
        else if (strncmp(at, "<![CDATA[", 9) == 0)
            at = past(at, "]]>");
        else
            at = skip_quoted(at, "[>");
    }
    return at;
}

static element *read_element(markup *m, const char **cursor, int depth) {
    const char *tag = skip_text(*cursor);
    const char *close = tag && *tag && tag[1] != '/' ? skip_quoted(tag, ">") : NULL;
    if (!close || depth == MAX_DEPTH) return NULL;
    bool is_empty = close[-1] == '/';
    const char *name_end = tag + 1 + strcspn(tag + 1, SPACES "/>\"'");
    element *e = memory_alloc(1, sizeof *e);
    g_ptr_array_add(m->elements, e);
    *e = (element){keep_span(m, *cursor, tag), keep_span(m, tag + 1, name_end),
                   keep_span(m, name_end, close - is_empty), .inside = ""};
    *cursor = close + 1;
    while (!is_empty) {
        tag = skip_text(*cursor);
        if (tag && *tag && tag[1] == '/') {
            close = past(tag, ">");
            if (!close) return NULL;
            e->inside = keep_span(m, *cursor, tag);
            e->end_tag = keep_span(m, tag, close);
            *cursor = close;
            break;
        }
        element *child = read_element(m, cursor, depth + 1);
        if (!child) return NULL;
        element_attach(e, e->child_count, child);
    }
    return e;
}

static void note_habits(markup *m, const char *text) {
    const char *line_end = strchr(text, '\n');
    m->newline = line_end && line_end > text && line_end[-1] == '\r' ? "\r\n" : "\n";
    const char *line = m->root->child_count ? strrchr(m->root->children[0]->before, '\n') : NULL;
    m->indent = line && text_is_blank(line) ? line + 1 : " ";
    const char *slash = strstr(text, "/>");
    m->before_slash = slash && slash > text && slash[-1] == ' ' ? " " : "";
    m->is_utf8 = !g_regex_match_simple("<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf-8)", m->root->before,
                                       G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void element_free(void *e) {
    free(((element *)e)->children);
    free(e);
}

bool markup_parse(markup *m, const char *file, bytes content, error *err) {
    *m = (markup){g_string_chunk_new(1 << 14), g_ptr_array_new_with_free_func(element_free)};
    if (content.size == 0 || memchr(content.data, '\0', content.size))
        return error_at(err, (source_pos){file, 1}, "the file is not UTF-8 text: save it again in Tiled");
    g_autofree char *text = g_strndup((const char *)content.data, content.size);
    const char *cursor = text;
    m->root = read_element(m, &cursor, 0);
    if (!m->root) return error_at(err, (source_pos){file, 1}, "broken XML");
    m->epilogue = g_string_chunk_insert(m->strings, cursor);
    note_habits(m, text);
    return true;
}

void markup_free(markup *m) {
    g_clear_pointer(&m->strings, g_string_chunk_free);
    g_clear_pointer(&m->elements, g_ptr_array_unref);
}

element *markup_adopt(markup *m, const char *text) { return read_element(m, &text, 0); }

element *markup_make(markup *m, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    return markup_adopt(m, text);
}

const char *markup_escape(markup *m, const char *text, escaping how) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '&' || c == '<' || c == '>' || c == '"')
            g_string_append(out, c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;");
        else if (c == '\n' && how == AS_TEXT)
            g_string_append(out, m->newline);
        else if (c < ' ' || (c > '~' && !m->is_utf8))
            g_string_append_printf(out, "&#%u;", c);
        else
            g_string_append_unichar(out, c);
    }
    return markup_keep(m, g_string_free(out, FALSE));
}

static void write_with_lead(const markup *m, const element *e, element_hook *hook, GString *out) {
    g_string_append(out, e->before);
    element_write(m, e, hook, out);
}

void element_write(const markup *m, const element *e, element_hook *hook, GString *out) {
    if (hook && hook(m, e, out)) return;
    bool is_empty = !e->end_tag && e->child_count == 0 && !*e->inside;
    g_string_append(g_string_append(g_string_append_c(out, '<'), e->name), e->attributes);
    if (!is_empty && !e->end_tag && out->str[out->len - 1] == ' ') g_string_truncate(out, out->len - 1);
    g_string_append(out, is_empty ? "/>" : ">");
    for (int i = 0; i < e->child_count; i++) write_with_lead(m, e->children[i], hook, out);
    g_string_append(out, e->inside);
    if (e->end_tag) g_string_append(out, e->end_tag);
    if (!e->end_tag && !is_empty) g_string_append_printf(out, "</%s>", e->name);
}

void markup_write(const markup *m, element_hook *hook, GString *out) {
    write_with_lead(m, m->root, hook, out);
    g_string_append(out, m->epilogue);
}

bool element_is(const element *e, const char *name) {
    const char *colon = strchr(e->name, ':');
    return strcmp(colon ? colon + 1 : e->name, name) == 0;
}

element *element_child(const element *e, const char *name) {
    for (int i = 0; e && i < e->child_count; i++)
        if (element_is(e->children[i], name)) return e->children[i];
    return NULL;
}

int element_index(const element *e) {
    int index = e->parent->child_count - 1;
    while (e->parent->children[index] != e) index--;
    return index;
}

void element_attach(element *parent, int index, element *child) {
    *APPEND(parent->children, parent->child_count) = child;
    memmove(&parent->children[index + 1], &parent->children[index], (parent->child_count - 1 - index) * sizeof child);
    parent->children[index] = child;
    child->parent = parent;
}

void element_detach(element *child) {
    int index = element_index(child);
    REMOVE_AT(child->parent->children, child->parent->child_count, index);
    child->parent = NULL;
}

// `start` includes the spaces before its name. When there is no such attribute, it is where one would be added.
typedef struct {
    const char *start, *value, *closing_quote;
} attribute_place;

static attribute_place find_attribute(const char *at, const char *name) {
    for (;;) {
        const char *key = at + strspn(at, SPACES);
        const char *quote = strpbrk(key, "\"'");
        const char *closing = quote ? strchr(quote + 1, *quote) : NULL;
        if (!closing) return (attribute_place){at};
        size_t length = strcspn(key, SPACES "=");
        if (length == strlen(name) && memcmp(key, name, length) == 0) return (attribute_place){at, quote + 1, closing};
        at = closing + 1;
    }
}

// Returns where the reference ends.
static const char *unescape_one(const char *at, GString *out) {
    static const char *const named[] = {"&amp;&", "&lt;<", "&gt;>", "&quot;\"", "&apos;'"};
    for (int i = 0; i < COUNT_OF(named); i++) {
        size_t length = strlen(named[i]) - 1;
        if (strncmp(at, named[i], length) != 0) continue;
        g_string_append_c(out, named[i][length]);
        return at + length;
    }
    char *end = NULL;
    guint64 code = at[1] == '#' ? g_ascii_strtoull(at + 2 + (at[2] == 'x'), &end, at[2] == 'x' ? 16 : 10) : 0;
    if (code == 0 || *end != ';') return at + 1;
    g_string_append_unichar(out, (gunichar)MIN(code, 0x10ffff));
    return end + 1;
}

char *element_attribute(const element *e, const char *name) {
    attribute_place found = find_attribute(e->attributes, name);
    if (!found.value) return NULL;
    GString *out = g_string_new("");
    for (const char *at = found.value; at < found.closing_quote;) {
        if (*at == '&')
            at = unescape_one(at, out);
        else
            g_string_append_len(out, at++, 1);
    }
    return g_string_free(out, FALSE);
}

bool element_has(const element *e, const char *name, const char *value) {
    g_autofree char *found = element_attribute(e, name);
    return found && (!value || strcmp(found, value) == 0);
}

double element_number(const element *e, const char *name, double fallback) {
    attribute_place found = find_attribute(e->attributes, name);
    double number = found.value ? g_ascii_strtod(found.value, NULL) : fallback;
    return isfinite(number) ? number : fallback;
}

char *attributes_with(const char *attributes, const char *name, const char *value) {
    attribute_place found = find_attribute(attributes, name);
    int lead = (int)(found.start - attributes);
    if (!found.value && !value) return g_strdup(attributes);
    if (!found.value) return g_strdup_printf("%.*s %s=\"%s\"%s", lead, attributes, name, value, found.start);
    if (!value) return g_strdup_printf("%.*s%s", lead, attributes, found.closing_quote + 1);
    int quote = strchr(value, '\'') ? '"' : *found.closing_quote;
    return g_strdup_printf("%.*s%c%s%c%s", (int)(found.value - 1 - attributes), attributes, quote, value, quote,
                           found.closing_quote + 1);
}
