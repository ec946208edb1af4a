// xml.h: an XML document as a small tree whose elements remember their lines.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/error.h"

#define XML_SPACES " \t\r\n"

enum { XML_MAX_DEPTH = 80, XML_MAX_ELEMENTS = 1 << 21, XML_MAX_ATTRIBUTES = 1024 };

typedef struct xml_element {
    char *name; // Followed by each attribute's name and value, then an empty string.
    buffer text;
    struct xml_element *children;
    int child_count;
    source_pos at;
} xml_element;

// Borrows `file`, which only names the document. It opens nothing, and refuses a document that declares entities.
bool xml_parse(const char *file, bytes content, xml_element *root, error *err);
void xml_free(xml_element *root); // Leaves it all zero, and accepts that.

bool xml_is(const xml_element *e, const char *name);
const xml_element *xml_child(const xml_element *e, const char *name); // The first, or NULL.
const char *xml_attribute(const xml_element *e, const char *name, const char *fallback);
const char *xml_text(const xml_element *e);
