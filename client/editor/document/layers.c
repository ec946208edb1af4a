// layers.c: adds, orders and resizes a document's layers.
#include "client/editor/document/layers.h"

#include "client/editor/document/inside.h"
#include "shared/map/limits.h"

static element *layer_element(const document *d, int layer) { return d->now->layers->pdata[layer]; }

static bool check_layer(const document *d, int layer, error *err) {
    return (layer >= 0 && layer < document_map(d)->layer_count) || error_set(err, "there is no such layer");
}

int layer_named(const map *m, layer_kind kind, const char *name) {
    for (int i = m->layer_count - 1; i >= 0; i--)
        if (m->layers[i].kind == kind && strcmp(m->layers[i].name, name) == 0) return i;
    return -1;
}

int layer_above_ground(const map *m) {
    int at = m->actors_layer;
    while (at > 0 && (m->layers[at - 1].kind == LAYER_OBJECTS || !m->layers[at - 1].look.visible)) at--;
    return at;
}

// The loader never sees the document's cells, so their limits are checked here.
static bool check_size(const map *m, int columns, int rows, int more_layers, error *err) {
    if (columns < 1 || rows < 1 || columns > MAP_MAX_TILES || rows > MAP_MAX_TILES ||
        columns * m->tile_width > MAP_MAX_PIXELS || rows * m->tile_height > MAP_MAX_PIXELS)
        return error_set(err, "a map has from 1 to %d tiles, and up to %d pixels, a side", MAP_MAX_TILES,
                         MAP_MAX_PIXELS);
    size_t layers = more_layers;
    for (int i = 0; i < m->layer_count; i++) layers += m->layers[i].kind == LAYER_TILES;
    return layers * columns * rows * sizeof(uint32_t) <= MAP_MAX_BYTES ||
           error_set(err, "the tile layers together would pass the limit of %d MiB", MAP_MAX_BYTES >> 20);
}

// In the encoding of `model`, or else CSV.
static element *make_data(document *d, const element *model, cell_box frame, bool is_chunked) {
    element *data = markup_make(&d->now->markup, "<data encoding=\"csv\"></data>");
    if (model) data->attributes = model->attributes;
    data->grid = edition_add_grid(d->now, frame, is_chunked, NULL);
    return data;
}

static void resize_layer(document *d, element *layer, cell_box frame, point by) {
    element *old = element_child(layer, "data");
    const grid *from = old->grid;
    element *data = make_data(d, old, frame, false);
    cell_box kept =
        cell_box_within((cell_box){by.x, by.y, from->frame.columns, from->frame.rows}, frame.columns, frame.rows);
    for (int row = kept.row; row < kept.row + kept.rows && kept.columns > 0; row++)
        memcpy(&data->grid->cells[row * frame.columns + kept.column],
               &from->cells[(row - by.y) * from->frame.columns + kept.column - by.x], kept.columns * sizeof(uint32_t));
    tree_insert(d, layer, element_index(old) + 1, data);
    tree_remove(d, old);
    tree_set(d, layer, "x", NULL);
    tree_set(d, layer, "y", NULL);
    tree_set_number(d, layer, "width", frame.columns);
    tree_set_number(d, layer, "height", frame.rows);
}

static int shift_for(anchor side, int growth) {
    return side == ANCHOR_END ? growth : side == ANCHOR_MIDDLE ? growth / 2 : 0;
}

bool document_resize(document *d, int columns, int rows, anchor across, anchor down, error *err) {
    const map *m = document_map(d);
    if (!check_size(m, columns, rows, 0, err)) return false;
    if (columns == m->columns && rows == m->rows) return true;
    point by = {shift_for(across, columns - m->columns), shift_for(down, rows - m->rows)};
    point pixels = {(by.x - m->first_column) * m->tile_width, (by.y - m->first_row) * m->tile_height};
    element *root = d->now->markup.root;
    document_begin(d, "Resize map");
    if (m->is_infinite) tree_set(d, root, "infinite", "0");
    tree_set_number(d, root, "width", columns);
    tree_set_number(d, root, "height", rows);
    for (int i = 0; i < m->layer_count; i++) {
        if (m->layers[i].kind == LAYER_TILES) resize_layer(d, layer_element(d, i), (cell_box){0, 0, columns, rows}, by);
        if (m->layers[i].kind != LAYER_IMAGE) continue;
        tree_shift(d, layer_element(d, i), "offsetx", pixels.x);
        tree_shift(d, layer_element(d, i), "offsety", pixels.y);
    }
    for (int i = 0; i < m->object_count; i++) {
        tree_shift(d, d->now->objects->pdata[i], "x", pixels.x);
        tree_shift(d, d->now->objects->pdata[i], "y", pixels.y);
    }
    return document_finish(d, true, err);
}

static element *make_layer(document *d, layer_kind kind) {
    int id = tree_take_ids(d, LAYER_IDS, 1);
    if (kind == LAYER_OBJECTS) return markup_make(&d->now->markup, "<objectgroup id=\"%d\" name=\"\"/>", id);
    const element *root = d->now->markup.root;
    element *layer = markup_make(&d->now->markup, "<layer id=\"%d\" name=\"\" width=\"%d\" height=\"%d\"></layer>", id,
                                 (int)element_number(root, "width", 1), (int)element_number(root, "height", 1));
    const element *model = NULL;
    for (int i = 0; !model && i < document_map(d)->layer_count; i++)
        if (edition_grid(d->now, i)) model = element_child(layer_element(d, i), "data");
    element_attach(layer, 0, make_data(d, model, edition_frame(d->now), edition_is_infinite(d->now)));
    return layer;
}

bool document_add_layer(document *d, layer_kind kind, const char *name, int at, error *err) {
    const map *m = document_map(d);
    if (at != m->layer_count && !check_layer(d, at, err)) return false;
    if (!check_size(m, m->columns, m->rows, kind != LAYER_OBJECTS, err)) return false;
    document_begin(d, "Add layer");
    element *layer = make_layer(d, kind);
    element *parent = at < m->layer_count ? layer_element(d, at)->parent : d->now->markup.root;
    tree_insert(d, parent, at < m->layer_count ? element_index(layer_element(d, at)) : parent->child_count, layer);
    tree_set(d, layer, "name", name);
    return document_finish(d, true, err);
}

bool document_remove_layer(document *d, int layer, error *err) {
    if (!check_layer(d, layer, err)) return false;
    document_begin(d, "Remove layer");
    tree_remove(d, layer_element(d, layer));
    return document_finish(d, true, err);
}

bool document_rename_layer(document *d, int layer, const char *name, error *err) {
    if (!check_layer(d, layer, err)) return false;
    document_begin(d, "Rename layer");
    tree_set(d, layer_element(d, layer), "name", name);
    return document_finish(d, true, err);
}

bool document_show_layer(document *d, int layer, bool visible, error *err) {
    if (!check_layer(d, layer, err)) return false;
    document_begin(d, visible ? "Show layer" : "Hide layer");
    element *e = layer_element(d, layer);
    if (!visible) tree_set(d, e, "visible", "0");
    for (; visible && e->parent; e = e->parent) // A hidden group would go on hiding it.
        if (element_has(e, "visible", "0")) tree_set(d, e, "visible", NULL);
    return document_finish(d, true, err);
}

bool document_move_layer(document *d, int layer, int to, error *err) {
    if (!check_layer(d, layer, err) || !check_layer(d, to, err)) return false;
    if (layer == to) return true;
    element *moved = layer_element(d, layer);
    const element *there = layer_element(d, to);
    document_begin(d, "Move layer");
    tree_move(d, moved, there->parent, element_index(there) + (to > layer && moved->parent != there->parent));
    return document_finish(d, true, err);
}

int document_actors_layer(document *d, error *err) {
    const map *m = document_map(d);
    if (m->actors_layer < m->layer_count) return m->actors_layer;
    return document_add_layer(d, LAYER_OBJECTS, "actors", m->layer_count, err) ? document_map(d)->actors_layer : -1;
}

int document_set_layer_above(document *d, int layer, bool above, error *err) {
    if (!check_layer(d, layer, err)) return -1;
    int actors = document_map(d)->actors_layer;
    if (layer == actors || (layer > actors) == above) return layer;
    document_begin(d, "Move layer");
    actors = document_actors_layer(d, err);
    return document_finish(d, actors >= 0 && document_move_layer(d, layer, actors, err), err) ? actors : -1;
}
