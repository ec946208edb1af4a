// properties.c: sets custom properties as Tiled writes them: sorted by name, with a text of several lines as content.
#include "client/editor/document/inside.h"

// The last, which is the one that counts.
static element *find_property(const element *list, const char *name) {
    for (int i = list ? list->child_count : 0; i > 0; i--)
        if (element_is(list->children[i - 1], "property") && element_has(list->children[i - 1], "name", name))
            return list->children[i - 1];
    return NULL;
}

void property_remove(document *d, element *owner, const char *name) {
    element *list = element_child(owner, "properties");
    if (!find_property(list, name)) return;
    for (element *e = NULL; (e = find_property(list, name));) tree_remove(d, e);
    if (list->child_count == 0 && text_is_blank(list->inside)) tree_remove(d, list);
}

static element *add_property(document *d, element *owner, const char *name) {
    markup *m = &d->now->markup;
    element *list = element_child(owner, "properties");
    if (!list) {
        list = markup_make(m, "<properties/>");
        tree_insert(d, owner, owner->child_count > 0 && element_is(owner->children[0], "editorsettings"), list);
    }
    int place = 0;
    for (; place < list->child_count; place++) {
        g_autofree char *other = element_attribute(list->children[place], "name");
        if (g_strcmp0(other, name) > 0) break;
    }
    element *e = markup_make(m, "<property/>");
    tree_insert(d, list, place, e);
    tree_set(d, e, "name", name);
    return e;
}

void property_write(document *d, element *owner, const char *name, property_type type, const char *value) {
    static const char *const type_names[] = {NULL, "int", "bool", "object"};
    element *e = find_property(element_child(owner, "properties"), name);
    if (!e) e = add_property(d, owner, name);
    bool holds_text =
        element_has(e, "type", "string") || element_has(e, "type", "file") || element_has(e, "type", "color");
    if (type != PROPERTY_TEXT || !holds_text) tree_set(d, e, "type", type_names[type]);
    bool has_lines = strchr(value, '\n') != NULL;
    while (e->child_count > 0) tree_remove(d, e->children[0]);
    tree_set(d, e, "value", has_lines ? NULL : value);
    history_set_text(&d->now->history, &e->inside, has_lines ? markup_escape(&d->now->markup, value, AS_TEXT) : "");
    if (!has_lines) history_set_text(&d->now->history, &e->end_tag, NULL);
}

const properties *document_properties(const document *d, int id) {
    const map_object *o = map_object_by_id(document_map(d), id);
    return o ? &o->properties : id == THE_MAP ? &document_map(d)->properties : NULL;
}

static bool is_plain_text(const char *text) {
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' && *at != '\n' && *at != '\t') return false;
    return g_utf8_validate(text, -1, NULL);
}

bool document_set_property(document *d, int id, const char *name, property_type type, const char *value, error *err) {
    element *owner = object_element(d, id);
    if (!owner) return error_set(err, "there is no such object");
    if (value && !is_plain_text(value)) return error_set(err, "a text cannot hold control characters");
    if (value && g_strcmp0(value, properties_string(document_properties(d, id), name, NULL)) == 0) return true;
    document_begin(d, "Change property");
    if (value)
        property_write(d, owner, name, type, value);
    else
        property_remove(d, owner, name);
    return document_finish(d, true, err);
}
