// markup_fuzz.c: any bytes that the editor's XML splitter accepts are written back unchanged, and can be edited.
#include "client/editor/document/markup.h"
#include "tests/fuzz/steps.h"

void fuzz_seeds(seed_sink *sink) {
    static const char *const seeds[] = {
        "\xef\xbb\xbf<?xml version='1.0' encoding='latin1'?>\r\n<!DOCTYPE a [<!-- ' --><!ATTLIST a b CDATA "
        "'>'>]>\r\n<a/>",
        "<map  name = 'a>&amp;&#10;&#xe9;' x=\"1e3\">\n\t<!-- <b> --><c name=\"\" />text<![CDATA[<]]><d></d "
        ">\n</map>\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) fuzz_seed(sink, bytes_of_string(seeds[i]));
}

static void read_and_set(markup *m, element *e) {
    static const char words[] = "'\"<é>\n&amp;";
    g_free(element_attribute(e, "name"));
    element_number(e, "x", 0);
    if (element_has(e, "name", NULL)) {
        e->attributes = markup_keep(m, attributes_with(e->attributes, "name", markup_escape(m, words, AS_ATTRIBUTE)));
        REQUIRE(element_has(e, "name", words));
    }
    for (int i = 0; i < e->child_count; i++) read_and_set(m, e->children[i]);
}

void fuzz_one(bytes input) {
    markup m;
    if (markup_parse(&m, "m.tmx", input, &(error){0})) {
        g_autoptr(GString) out = g_string_new("");
        markup_write(&m, NULL, out);
        REQUIRE(out->len == input.size && memcmp(out->str, input.data, input.size) == 0);
        read_and_set(&m, m.root);
    }
    markup_free(&m);
}
