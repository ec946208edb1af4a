// edition.c: reads a map's text, and keeps a `map` that shows it.
//
// Only shared/map says what a map means, so each change to the tree is loaded again by it. To make that cheap it is
// given the map as one cell wide and high; the result is then given its real size and the document's own cells.
#include "client/editor/document/inside.h"

#include "shared/base/memory.h"
#include "shared/map/limits.h"

typedef struct {
    const document *document;
    edition *edition;
    bytes text;            // Of the map itself.
    GPtrArray *first_read; // The names that this load has added to the cache.
} sources;

static bool read_source(const void *context, const char *name, buffer *out, error *err) {
    const sources *from = context;
    if (strcmp(name, from->document->name) == 0) {
        buffer_append(out, from->text);
        return true;
    }
    cached_file *file = g_hash_table_lookup(from->edition->file_cache, name);
    if (!file) {
        file = g_new0(cached_file, 1);
        if (!resolver_read(document_files(from->document), name, &file->content, err))
            file->failure = g_strdup(err->message);
        g_hash_table_insert(from->edition->file_cache, g_strdup(name), file);
        g_ptr_array_add(from->first_read, g_strdup(name));
    }
    if (file->failure) return error_set(err, "%s", file->failure);
    buffer_append(out, buffer_bytes(&file->content));
    return true;
}

static void cached_file_destroy(void *old) {
    cached_file *file = old;
    buffer_free(&file->content);
    g_free(file->failure);
    g_free(file);
}

// What a refused map has read is forgotten, since the author may mend it and try again.
static map *load(const document *d, edition *e, bytes text, error *err) {
    g_autoptr(GPtrArray) first_read = g_ptr_array_new_with_free_func(g_free);
    map *m = map_load_sharing((resolver){read_source, &(sources){d, e, text, first_read}}, d->name, &e->shelf, err);
    for (guint i = 0; !m && i < first_read->len; i++)
        if (!lookup_find(&e->shelf.by_file, bytes_of_string(first_read->pdata[i])))
            g_hash_table_remove(e->file_cache, first_read->pdata[i]);
    return m;
}

bool element_is_layer(const element *e) {
    return element_is(e, "layer") || element_is(e, "objectgroup") || element_is(e, "imagelayer") ||
           element_is(e, "group");
}

static void list_children(const element *parent, const char *name, GPtrArray *out) {
    for (int i = 0; i < parent->child_count; i++)
        if (element_is(parent->children[i], name)) g_ptr_array_add(out, parent->children[i]);
}

static void list_layers(edition *e, const element *group) {
    for (int i = 0; i < group->child_count; i++) {
        element *child = group->children[i];
        if (element_is(child, "group"))
            list_layers(e, child);
        else if (element_is_layer(child))
            g_ptr_array_add(e->layers, child);
        if (element_is(child, "objectgroup")) list_children(child, "object", e->objects);
    }
}

static void list_elements(edition *e) {
    g_ptr_array_set_size(e->layers, 0);
    g_ptr_array_set_size(e->objects, 0);
    g_ptr_array_set_size(e->tilesets, 0);
    list_layers(e, e->markup.root);
    list_children(e->markup.root, "tileset", e->tilesets);
}

grid *edition_grid(const edition *e, int layer) {
    const element *data =
        layer >= 0 && layer < (int)e->layers->len ? element_child(e->layers->pdata[layer], "data") : NULL;
    return data ? data->grid : NULL;
}

grid *edition_add_grid(edition *e, cell_box frame, bool is_chunked, const uint32_t *as_read) {
    grid *g = grid_create(frame, is_chunked, as_read);
    g_ptr_array_add(e->grids, g);
    return g;
}

bool edition_is_infinite(const edition *e) { return element_number(e->markup.root, "infinite", 0) != 0; }

cell_box edition_frame(const edition *e) {
    const element *root = e->markup.root;
    if (edition_is_infinite(e)) return e->infinite_frame;
    return (cell_box){0, 0, (int)element_number(root, "width", 1), (int)element_number(root, "height", 1)};
}

static bool write_one_cell(const markup *m, const element *e, GString *out) {
    if (e->grid) g_string_append(out, "<data encoding=\"csv\">0</data>");
    const element *data = element_is(e, "layer") ? element_child(e, "data") : NULL;
    if (e != m->root && !(data && data->grid)) return e->grid != NULL;
    g_autofree char *narrow = attributes_with(e->attributes, "width", "1");
    g_autofree char *small = attributes_with(narrow, "height", "1");
    g_autofree char *finite = attributes_with(small, "infinite", NULL);
    g_string_append_printf(out, "<%s%s>", e->name, finite);
    for (int i = 0; i < e->child_count; i++) element_write(m, e->children[i], write_one_cell, out);
    g_string_append_printf(out, "</%s>", e->name);
    return true;
}

// As the loader does for an infinite map, whose first cell is not Tiled's (0, 0).
static void move_to_frame(map *m) {
    point by = {-m->first_column * m->tile_width, -m->first_row * m->tile_height};

    for (int i = 0; i < m->object_count; i++) {
        map_object *o = &m->objects[i];
        o->bounds.x += PIXELS(by.x);
        o->bounds.y += PIXELS(by.y);
        o->placement.area.x += by.x;
        o->placement.area.y += by.y;
        o->order_y += by.y;
        for (int k = 0; k < o->point_count; k++)
            o->points[k] = (point){o->points[k].x + PIXELS(by.x), o->points[k].y + PIXELS(by.y)};
    }
}

static void give_cells(const edition *e, map *m) {
    cell_box frame = edition_frame(e);
    m->is_infinite = edition_is_infinite(e);
    m->first_column = frame.column;
    m->first_row = frame.row;
    m->columns = frame.columns;
    m->rows = frame.rows;
    m->width_pixels = m->columns * m->tile_width;
    m->height_pixels = m->rows * m->tile_height;
    free(m->ground.blocked);
    m->ground.columns = (m->width_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    m->ground.rows = (m->height_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    m->ground.blocked = memory_alloc((size_t)m->ground.columns * m->ground.rows / 8 + 1, 1);
    for (int i = 0; i < m->layer_count; i++) {
        grid *g = edition_grid(e, i);
        if (!g) continue;
        free(m->layers[i].gids);
        m->layers[i].gids = g->cells;
        g->touched = (cell_box){0};
    }
    move_to_frame(m);
}

// Old maps have no ids, and merged ones repeat them. Those objects are known by negative numbers.
static void give_ids(edition *e, map *m) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int_hash, g_int_equal);
    for (int i = 0; i < m->object_count; i++) {
        element *written = e->objects->pdata[i];
        int *id = &m->objects[i].id;
        if (!written->stand_in_id && (*id == 0 || !g_hash_table_add(seen, id)))
            written->stand_in_id = --e->stand_in_ids;
    }
    for (int i = 0; i < m->object_count; i++) {
        const element *written = e->objects->pdata[i];
        if (written->stand_in_id) m->objects[i].id = written->stand_in_id;
    }
}

// The lines of the text that the loader was given are not the file's.
static void drop_position(const document *d, error *err) {
    const char *words = strstr(err->message, ": ");
    if (words && g_str_has_prefix(err->message, d->name)) error_set(err, "%s", words + 2);
}

map *edition_renew_map(const document *d, edition *e, error *err) {
    g_autoptr(GString) text = g_string_new("");
    markup_write(&e->markup, write_one_cell, text);
    map *fresh = load(d, e, (bytes){(const uint8_t *)text->str, text->len}, err);
    if (!fresh) {
        drop_position(d, err);
        return NULL;
    }
    list_elements(e);
    give_cells(e, fresh);
    give_ids(e, fresh);
    e->history.tree_moved = false;
    map *old = e->map;
    e->map = fresh;
    return old;
}

void edition_release_map(map *m) {
    for (int i = 0; m && i < m->layer_count; i++) m->layers[i].gids = NULL;
    map_destroy(m);
}

static bool is_irregular(const map *m, const element *layer, const element *data) {
    if (element_number(layer, "x", 0) != 0 || element_number(layer, "y", 0) != 0) return true;
    if (element_child(data, "chunk")) return !m->is_infinite;
    if (m->is_infinite) return data->child_count > 0 || !text_is_blank(data->inside);
    return element_number(layer, "width", m->columns) != m->columns ||
           element_number(layer, "height", m->rows) != m->rows;
}

static bool take_cells(const document *d, edition *e, error *err) {
    const map *m = e->map;
    list_elements(e);
    if ((int)e->layers->len != m->layer_count || (int)e->objects->len != m->object_count)
        return error_at(err, (source_pos){d->name, 1}, "the file is not UTF-8 text: save it again in Tiled");
    e->infinite_frame = (cell_box){m->first_column, m->first_row, m->columns, m->rows};
    for (int i = 0; i < m->layer_count; i++) {
        element *data = element_child(e->layers->pdata[i], "data");
        if (m->layers[i].kind != LAYER_TILES) continue;
        if (!data) return error_at(err, m->layers[i].written_at, "the layer has no data");
        data->grid = edition_add_grid(e, e->infinite_frame, m->is_infinite, m->layers[i].gids);
        data->grid->is_irregular = is_irregular(m, data->parent, data);
    }
    return true;
}

edition *edition_read(const document *d, bytes text, error *err) {
    edition *e = memory_alloc(1, sizeof *e);
    *e = (edition){.grids = g_ptr_array_new_with_free_func(grid_destroy),
                   .file_cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cached_file_destroy),
                   .layers = g_ptr_array_new(),
                   .objects = g_ptr_array_new(),
                   .tilesets = g_ptr_array_new()};
    history_init(&e->history);
    map *whole = e->map = load(d, e, text, err);
    bool ok =
        whole && markup_parse(&e->markup, d->name, text, err) && take_cells(d, e, err) && edition_renew_map(d, e, err);
    map_destroy(whole);
    if (ok) return e;
    e->map = NULL;
    edition_destroy(e);
    return NULL;
}

void edition_destroy(edition *e) {
    if (!e) return;
    terrain_list_destroy(e->terrains);
    edition_release_map(e->map);
    tileset_shelf_free(&e->shelf);
    g_hash_table_unref(e->file_cache);
    g_ptr_array_unref(e->layers);
    g_ptr_array_unref(e->objects);
    g_ptr_array_unref(e->tilesets);
    g_ptr_array_unref(e->grids);
    history_free(&e->history);
    markup_free(&e->markup);
    free(e);
}
