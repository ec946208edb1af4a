// tree.c: changes the tree through the history, in the layout that the file has.
#include "client/editor/document/inside.h"

#include <math.h>

static void set_text(document *d, const char **slot, const char *text) {
    history_set_text(&d->now->history, slot, text);
}

void tree_set(document *d, element *e, const char *name, const char *value) {
    markup *m = &d->now->markup;
    if (value ? element_has(e, name, value) : !element_has(e, name, NULL)) return;
    const char *escaped = value ? markup_escape(m, value, AS_ATTRIBUTE) : NULL;
    set_text(d, &e->attributes, markup_keep(m, attributes_with(e->attributes, name, escaped)));
}

char *number_text(char out[G_ASCII_DTOSTR_BUF_SIZE], double value) {
    return g_ascii_formatd(out, G_ASCII_DTOSTR_BUF_SIZE, "%.12g", round(value * 1e4) / 1e4 + 0.0); // Never "-0".
}

void tree_set_number(document *d, element *e, const char *name, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (element_number(e, name, NAN) != value) tree_set(d, e, name, number_text(digits, value));
}

void tree_shift(document *d, element *e, const char *name, double by) {
    if (by != 0) tree_set_number(d, e, name, element_number(e, name, 0) + by);
}

// A line break, and the indent of an element that has so many around it.
static const char *new_line(markup *m, int depth) {
    GString *line = g_string_new(m->newline);
    for (int i = 0; i < depth; i++) g_string_append(line, m->indent);
    return markup_keep(m, g_string_free(line, FALSE));
}

static int depth_of(const element *e) { return e->parent ? 1 + depth_of(e->parent) : 0; }

static const char *with_own_newlines(markup *m, const char *text) {
    if (!strchr(text, '\n')) return text;
    GString *changed = g_string_new(text);
    g_string_replace(changed, "\r\n", "\n", 0);
    g_string_replace(changed, "\n", m->newline, 0);
    return markup_keep(m, g_string_free(changed, FALSE));
}

static void lay_out(markup *m, element *made, int depth) {
    made->before = text_is_blank(made->before) ? new_line(m, depth) : with_own_newlines(m, made->before);
    bool ends_a_list = made->child_count > 0 && text_is_blank(made->inside);
    made->inside = ends_a_list ? new_line(m, depth) : with_own_newlines(m, made->inside);
    if (!made->end_tag) {
        g_autofree char *bare = g_strchomp(g_strdup(made->attributes));
        made->attributes = markup_keep(m, g_strconcat(bare, m->before_slash, NULL));
    }
    for (int i = 0; i < made->child_count; i++) lay_out(m, made->children[i], depth + 1);
}

static void attach(document *d, element *parent, int index, element *child) {
    if (parent->child_count == 0 && text_is_blank(parent->inside))
        set_text(d, &parent->inside, new_line(&d->now->markup, depth_of(parent)));
    history_attach(&d->now->history, parent, index, child);
}

static void detach(document *d, element *e) {
    element *parent = e->parent;
    history_detach(&d->now->history, e);
    if (parent->child_count > 0 || !text_is_blank(parent->inside)) return;
    set_text(d, &parent->inside, "");
    set_text(d, &parent->end_tag, NULL);
}

void tree_insert(document *d, element *parent, int index, element *made) {
    lay_out(&d->now->markup, made, depth_of(parent) + 1);
    attach(d, parent, index, made);
}

void tree_move(document *d, element *e, element *parent, int index) {
    if (e->parent != parent && text_is_blank(e->before))
        set_text(d, &e->before, new_line(&d->now->markup, depth_of(parent) + 1));
    detach(d, e);
    attach(d, parent, index, e);
}

void tree_remove(document *d, element *e) {
    element *parent = e->parent;
    if (!text_is_blank(e->before)) {
        int next = element_index(e) + 1;
        const char **heir = next < parent->child_count ? &parent->children[next]->before : &parent->inside;
        g_autofree char *remarks = g_strchomp(g_strdup(e->before));
        set_text(d, heir, markup_keep(&d->now->markup, g_strconcat(remarks, *heir, NULL)));
    }
    detach(d, e);
}

static double highest_id(const element *group, bool of_objects) {
    double highest = 0;
    for (int i = 0; i < group->child_count; i++) {
        const element *e = group->children[i];
        if (of_objects ? element_is(e, "object") : element_is_layer(e))
            highest = fmax(highest, element_number(e, "id", 0));
        if (element_is_layer(e)) highest = fmax(highest, highest_id(e, of_objects));
    }
    return highest;
}

int tree_take_ids(document *d, id_kind kind, int count) {
    element *root = d->now->markup.root;
    const char *counter = kind == OBJECT_IDS ? "nextobjectid" : "nextlayerid";
    double first = fmax(element_number(root, counter, 1), highest_id(root, kind == OBJECT_IDS) + 1);
    first = fmin(first, INT32_MAX - count);
    tree_set_number(d, root, counter, first + count);
    return (int)first;
}
