// tilesets.c: adds tilesets to a document, each once.
#include "client/editor/document/inside.h"
#include "client/editor/document/layers.h"

#include "shared/base/number.h"

char *path_from_map(const document *d, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    size_t shared = 0;
    for (size_t i = 0; whole[i] && whole[i] == d->path[i]; i++)
        if (whole[i] == '/') shared = i + 1;
    GString *relative = g_string_new("");
    for (const char *slash = strchr(d->path + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        g_string_append(relative, "../");
    return g_string_free(g_string_append(relative, whole + shared), FALSE);
}

int document_tile_count(const document *d, int tileset_index) {
    const tileset *t = document_map(d)->tilesets[tileset_index].set;
    int described = t->entry_count ? t->entries[t->entry_count - 1].id + 1 : 0;
    if (!t->sheet.name) return described;
    return max_int(described,
                   tileset_fit(t, t->sheet.width, t->tile_width) * tileset_fit(t, t->sheet.height, t->tile_height));
}

// Equal for two <tileset>s that hold the same tiles: the file's path, or else the text without its numbering or spaces.
static char *identity_of(const document *d, const element *set) {
    g_autofree char *source = element_attribute(set, "source");
    g_autofree char *folder = g_path_get_dirname(d->path);
    if (source) return g_canonicalize_filename(source, folder);
    g_autofree char *unnumbered = attributes_with(set->attributes, "firstgid", NULL);
    element plain = *set;
    plain.attributes = unnumbered;
    GString *text = g_string_new("");
    element_write(&d->now->markup, &plain, NULL, text);
    char *end = text->str;
    for (const char *at = text->str; *at; at++)
        if (!g_ascii_isspace(*at)) *end++ = *at;
    *end = '\0';
    return g_string_free(text, FALSE);
}

static int find_like(const document *d, const element *set) {
    g_autofree char *wanted = identity_of(d, set);
    for (guint i = 0; i < d->now->tilesets->len; i++) {
        g_autofree char *identity = identity_of(d, d->now->tilesets->pdata[i]);
        if (strcmp(identity, wanted) == 0) return (int)i;
    }
    return -1;
}

// Past the last tileset, and past any tile in use from a sheet whose size is unknown.
static uint32_t free_gid(const document *d) {
    const map *m = document_map(d);
    int last = (int)d->now->tilesets->len - 1;
    if (last < 0) return 1;
    uint32_t gid = m->tilesets[last].first_gid + max_int(1, document_tile_count(d, last));
    for (int i = 0; i < m->layer_count; i++)
        for (int cell = 0; m->layers[i].gids && cell < m->columns * m->rows; cell++)
            gid = MAX(gid, (m->layers[i].gids[cell] & GID_MASK) + 1);
    return gid;
}

int tileset_insert(document *d, element *set, error *err) {
    int index = find_like(d, set);
    if (index >= 0) return index;
    const GPtrArray *others = d->now->tilesets;
    element *root = d->now->markup.root;
    index = (int)others->len;
    int place = index ? element_index(others->pdata[index - 1]) + 1 : 0;
    while (!index && place < root->child_count && !element_is_layer(root->children[place])) place++;
    document_begin(d, "Add tileset");
    tree_insert(d, root, place, set);
    tree_set_number(d, set, "firstgid", free_gid(d));
    return document_finish(d, true, err) ? index : -1;
}

int document_add_tileset(document *d, const char *path, error *err) {
    markup *m = &d->now->markup;
    g_autofree char *relative = path_from_map(d, path);
    element *set = markup_make(m, "<tileset firstgid=\"1\"/>");
    set->attributes =
        markup_keep(m, attributes_with(set->attributes, "source", markup_escape(m, relative, AS_ATTRIBUTE)));
    return tileset_insert(d, set, err);
}
