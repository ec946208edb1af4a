// markup.h: XML as a tree that keeps every byte, so that writing it gives back what was read. Private to the document.
//
// It finds where tags begin and end, and no more: shared/map has judged the same text first. All strings are as they
// stand in the file, and last as long as the markup; so do elements, in or out of the tree.
#pragma once

#include <glib.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct element {
    const char *before; // Spaces, text and comments since the last tag.
    const char *name;
    const char *attributes; // All between the name and ">" or "/>".
    const char *inside;     // What follows its last child.
    const char *end_tag;    // NULL if it closed itself, which it does again while it is empty.
    struct element *parent, **children;
    int child_count;

    struct grid *grid; // Of a tile layer's <data>: the cells as they are now.
    int stand_in_id;   // Of an <object> without an id of its own.
} element;

typedef struct {
    GStringChunk *strings;
    GPtrArray *elements;
    element *root;
    const char *epilogue;
    // The file's habits, for what is added to it.
    const char *newline, *indent, *before_slash;
    bool is_utf8;
} markup;

bool markup_parse(markup *m, const char *file, bytes content, error *err); // Free it either way.
void markup_free(markup *m);

// An element outside the tree, from well-formed text. Strings that the format takes are escaped.
element *markup_make(markup *m, const char *format, ...) PRINTF_LIKE(2);
element *markup_adopt(markup *m, const char *text); // NULL unless it is one element.
const char *markup_keep(markup *m, char *text);     // Frees `text`, and returns a copy that lasts.

typedef enum { AS_ATTRIBUTE, AS_TEXT } escaping;
const char *markup_escape(markup *m, const char *text, escaping how);

// A hook writes an element itself, all but its `before`, and returns true; or leaves it to the caller.
typedef bool element_hook(const markup *m, const element *e, GString *out);
void markup_write(const markup *m, element_hook *hook, GString *out); // The hook may be NULL.
void element_write(const markup *m, const element *e, element_hook *hook, GString *out);

bool element_is(const element *e, const char *name);
element *element_child(const element *e, const char *name); // The first, or NULL. Accepts NULL.
int element_index(const element *e);                        // Among its parent's children.
void element_attach(element *parent, int index, element *child);
void element_detach(element *child);

char *element_attribute(const element *e, const char *name); // Unescaped, for the caller to free; NULL if absent.
bool element_has(const element *e, const char *name, const char *value); // A NULL value stands for any.
double element_number(const element *e, const char *name, double fallback);

// `attributes` with one of them changed where it stands, added at the end, or removed for a NULL value, which is
// escaped already. The caller frees it.
char *attributes_with(const char *attributes, const char *name, const char *value);

static inline bool text_is_blank(const char *text) { return text[strspn(text, " \t\r\n")] == '\0'; }
