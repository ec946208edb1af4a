// xml.c: builds our tree from libxml2's events. Its own tree would take five times the memory for a large map.
#include "shared/map/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>
#include <string.h>

#include "shared/base/memory.h"

typedef struct {
    const char *file;
    xml_element *open[XML_MAX_DEPTH + 1]; // From the document down to the element being read.
    int depth, element_count;
    error *err;
    bool failed;
} builder;

static builder *builder_of(void *parser) { return ((xmlParserCtxt *)parser)->_private; }
static source_pos here(void *parser) { return (source_pos){builder_of(parser)->file, xmlSAX2GetLineNumber(parser)}; }

static void stop(void *parser) {
    builder_of(parser)->failed = true;
    xmlStopParser(parser);
}

static void append_string(buffer *strings, bytes string) {
    buffer_append(strings, string);
    buffer_append(strings, (bytes){(const uint8_t *)"", 1});
}

static char *pack_tag(const xmlChar *name, const xmlChar **attributes, int count) {
    enum { NAME, PREFIX, URI, VALUE, VALUE_END, FIELDS };
    buffer strings = {0};
    append_string(&strings, bytes_of_string((const char *)name));
    for (int i = 0; i < count; i++, attributes += FIELDS) {
        append_string(&strings, bytes_of_string((const char *)attributes[NAME]));
        append_string(&strings, (bytes){attributes[VALUE], (size_t)(attributes[VALUE_END] - attributes[VALUE])});
    }
    append_string(&strings, (bytes){0});
    return (char *)strings.data;
}

static void on_start(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
                     const xmlChar **namespaces, int attribute_count, int default_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces;
    builder *b = builder_of(parser);
    if (b->failed) return;
    if (b->depth == XML_MAX_DEPTH || ++b->element_count > XML_MAX_ELEMENTS) {
        error_at(b->err, here(parser), "past the limit of %d XML elements, nested %d deep", XML_MAX_ELEMENTS,
                 XML_MAX_DEPTH);
        stop(parser);
        return;
    }
    xml_element *parent = b->open[b->depth];
    xml_element *e = APPEND(parent->children, parent->child_count);
    e->name = pack_tag(name, attributes, attribute_count - default_count);
    e->at = here(parser);
    b->open[++b->depth] = e;
}

static void on_end(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    builder *b = builder_of(parser);
    if (b->failed) return;
    xml_element *e = b->open[b->depth--];
    if (e->text.size) append_string(&e->text, (bytes){0});
}

static void on_text(void *parser, const xmlChar *characters, int size) {
    builder *b = builder_of(parser);
    if (!b->failed) buffer_append(&b->open[b->depth]->text, (bytes){characters, (size_t)size});
}

static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
                      xmlChar *content) {
    (void)type, (void)public_id, (void)system_id, (void)content;
    builder *b = builder_of(parser);
    if (!b->failed) error_at(b->err, here(parser), "XML entities such as '%s' are not supported", (const char *)name);
    stop(parser);
}

// Only the first error is kept: the later ones are its echoes.
static void on_error(void *parser, const char *format, ...) {
    (void)format;
    builder *b = builder_of(parser);
    const xmlError *cause = xmlCtxtGetLastError(parser);
    if (b->failed || !cause || !cause->message) return;
    b->failed = true;
    error_at(b->err, (source_pos){b->file, cause->line}, "broken XML: %.*s", (int)strcspn(cause->message, "\n"),
             cause->message);
}

// libxml2 compares each attribute of a tag with every other before we hear of any, so they are counted first.
static bool check_attribute_counts(const char *file, bytes content, error *err) {
    source_pos at = {file, 1};
    int signs = 0;
    int awaited = '<'; // What ends the text, tag or value that this is in. No value can hold a '<'.
    for (size_t i = 0; i < content.size; i++) {
        int c = content.data[i];
        at.line += c == '\n';
        if (c == '<') signs = 0;
        if (c == '<' || c == awaited)
            awaited = c == '>' ? '<' : '>';
        else if (awaited == '>' && (c == '"' || c == '\''))
            awaited = c;
        else if (awaited == '>' && c == '=' && ++signs > XML_MAX_ATTRIBUTES)
            return error_at(err, at, "past the limit of %d attributes an element", XML_MAX_ATTRIBUTES);
    }
    return true;
}

bool xml_parse(const char *file, bytes content, xml_element *root, error *err) {
    *root = (xml_element){0};
    if (content.size == 0) return error_at(err, (source_pos){file, 1}, "the file is empty");
    if (!check_attribute_counts(file, content, err)) return false;
    xml_element document = {0};
    builder b = {.file = file, .open = {&document}, .err = err};
    xmlParserCtxt *parser = xmlCreateMemoryParserCtxt((const char *)content.data, (int)content.size);
    if (!parser) abort(); // Out of memory.
    // NOENT only resolves &amp; and its kin: without the handlers for them, no DTD or other entity is ever loaded.
    xmlCtxtUseOptions(parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
    *parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                   .startElementNs = on_start,
                                   .endElementNs = on_end,
                                   .characters = on_text,
                                   .ignorableWhitespace = on_text,
                                   .entityDecl = on_entity,
                                   .error = on_error};
    parser->_private = &b;
    bool ok = xmlParseDocument(parser) == 0 && !b.failed && document.child_count == 1;
    if (!ok && !b.failed) error_at(err, here(parser), "broken XML");
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
    if (ok) *root = document.children[--document.child_count];
    xml_free(&document);
    return ok;
}

void xml_free(xml_element *root) {
    for (int i = 0; i < root->child_count; i++) xml_free(&root->children[i]);
    free(root->children);
    free(root->name);
    buffer_free(&root->text);
    *root = (xml_element){0};
}

bool xml_is(const xml_element *e, const char *name) { return strcmp(e->name, name) == 0; }

const xml_element *xml_child(const xml_element *e, const char *name) {
    for (int i = 0; i < e->child_count; i++)
        if (xml_is(&e->children[i], name)) return &e->children[i];
    return NULL;
}

static const char *next_string(const char *string) { return string + strlen(string) + 1; }

const char *xml_attribute(const xml_element *e, const char *name, const char *fallback) {
    for (const char *key = next_string(e->name); *key; key = next_string(next_string(key)))
        if (strcmp(key, name) == 0) return next_string(key);
    return fallback;
}

const char *xml_text(const xml_element *e) { return e->text.size ? (const char *)e->text.data : ""; }
