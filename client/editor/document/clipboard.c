// clipboard.c: copies cells as numbers and objects as their own text, and fits both to the map that they are pasted in.
#include "client/editor/document/clipboard.h"

#include <math.h>

#include "client/editor/document/cells.h"
#include "client/editor/document/inside.h"
#include "client/editor/document/layers.h"
#include "shared/base/memory.h"
#include "shared/map/limits.h"

typedef struct {
    uint32_t first_gid;
    char *text;
} copied_tileset;

typedef struct {
    char *name;
    layer_kind kind;
    bool is_above, is_visible;
    bool gives_something; // The others only tell where those that do belong.
    real_point origin;    // Of its objects' coordinates.
    uint32_t *gids;
} copied_layer;

typedef struct {
    int layer, id;
    char *text;
} copied_object;

struct clip {
    char *folder; // Of the map that it came from, which its paths start at.
    cell_box area;
    point corner; // Of the area, in pixels.
    bool is_one_layer;
    copied_tileset *tilesets;
    copied_layer *layers;
    copied_object *objects;
    int tileset_count, layer_count, object_count;
};

void clip_destroy(clip *c) {
    if (!c) return;
    for (int i = 0; i < c->tileset_count; i++) g_free(c->tilesets[i].text);
    for (int i = 0; i < c->object_count; i++) g_free(c->objects[i].text);
    for (int i = 0; i < c->layer_count; i++) {
        g_free(c->layers[i].name);
        free(c->layers[i].gids);
    }
    free(c->tilesets);
    free(c->layers);
    free(c->objects);
    g_free(c->folder);
    free(c);
}

cell_box clip_area(const clip *c) { return c->area; }
int clip_object_count(const clip *c) { return c->object_count; }

static char *text_of(const document *d, const element *e) {
    GString *text = g_string_new("");
    element_write(&d->now->markup, e, NULL, text);
    return g_string_free(text, FALSE);
}

static clip *clip_create(const document *d, cell_box area) {
    const map *m = document_map(d);
    clip *c = memory_alloc(1, sizeof *c);
    *c = (clip){g_path_get_dirname(d->path), area, {area.column * m->tile_width, area.row * m->tile_height}};
    for (guint i = 0; i < d->now->tilesets->len; i++)
        *APPEND(c->tilesets, c->tileset_count) =
            (copied_tileset){m->tilesets[i].first_gid, text_of(d, d->now->tilesets->pdata[i])};
    c->layers = memory_alloc(c->layer_count = m->layer_count, sizeof *c->layers);
    for (int i = 0; i < m->layer_count; i++)
        c->layers[i] = (copied_layer){g_strdup(m->layers[i].name), m->layers[i].kind, i > m->actors_layer,
                                      m->layers[i].look.visible, .origin = layer_origin(m, i)};
    return c;
}

static void copy_cells(clip *c, const map *m, int layer) {
    cell_box a = c->area;
    uint32_t *gids = memory_alloc((size_t)a.columns * a.rows, sizeof *gids);
    bool any = false;
    for (int i = 0; i < a.columns * a.rows; i++) {
        gids[i] = m->layers[layer].gids[(a.row + i / a.columns) * m->columns + a.column + i % a.columns];
        any |= gids[i] != 0;
    }
    c->layers[layer].gives_something = any;
    if (any)
        c->layers[layer].gids = gids;
    else
        free(gids);
}

static void copy_objects(clip *c, const document *d, const bool *chosen) {
    const map *m = document_map(d);
    for (int layer = 0; layer < m->layer_count; layer++) {
        for (int k = 0, i = m->layers[layer].first_object; k < m->layers[layer].object_count; k++, i++) {
            if (!chosen[i]) continue;
            *APPEND(c->objects, c->object_count) =
                (copied_object){layer, m->objects[i].id, text_of(d, d->now->objects->pdata[i])};
            c->layers[layer].gives_something = true;
        }
    }
}

static clip *unless_empty(clip *c) {
    for (int i = 0; i < c->layer_count; i++)
        if (c->layers[i].gives_something) return c;
    clip_destroy(c);
    return NULL;
}

static point cell_of(const map *m, point units) {
    return (point){(int)floor((double)units.x / PIXELS(m->tile_width)),
                   (int)floor((double)units.y / PIXELS(m->tile_height))};
}

static void copy_standing_objects(clip *c, const document *d) {
    const map *m = document_map(d);
    int *ids = g_new(int, m->object_count + 1);
    int count = 0;
    for (int i = 0; i < m->object_count; i++) {
        point foot = map_object_foot(&m->objects[i]);
        foot.y -= m->objects[i].bounds.height > 0; // A bottom edge belongs to the cell above it.
        point at = cell_of(m, foot);
        cell_box with = cell_box_with(c->area, at.x, at.y);
        if (m->objects[i].point_count == 0 && memcmp(&with, &c->area, sizeof with) == 0)
            ids[count++] = m->objects[i].id;
    }
    g_autofree bool *chosen = objects_with_routes(d, ids, count, WITH_SHARED_ROUTES);
    copy_objects(c, d, chosen);
    g_free(ids);
}

clip *document_copy_cells(const document *d, int layer, cell_box area) {
    const map *m = document_map(d);
    area = cell_box_within(area, m->columns, m->rows);
    if (area.columns == 0 || area.rows == 0) return NULL;
    clip *c = clip_create(d, area);
    c->is_one_layer = layer != EVERY_LAYER;
    for (int i = 0; i < m->layer_count; i++)
        if (m->layers[i].kind == LAYER_TILES && (i == layer || layer == EVERY_LAYER)) copy_cells(c, m, i);
    if (layer == EVERY_LAYER) copy_standing_objects(c, d);
    return unless_empty(c);
}

clip *document_copy_objects(const document *d, const int *ids, int count) {
    const map *m = document_map(d);
    cell_box area = {0};
    for (int i = 0; i < count; i++) {
        const map_object *o = map_object_by_id(m, ids[i]);
        if (!o) continue;
        box b = o->bounds;
        point first = cell_of(m, (point){b.x, b.y});
        point last = cell_of(m, (point){b.x + MAX(b.width - 1, 0), b.y + MAX(b.height - 1, 0)});
        area = cell_box_with(cell_box_with(area, first.x, first.y), last.x, last.y);
    }
    clip *c = clip_create(d, area);
    g_autofree bool *chosen = objects_with_routes(d, ids, count, WITH_SHARED_ROUTES);
    copy_objects(c, d, chosen);
    return unless_empty(c);
}

typedef struct {
    document *into;
    const clip *clip;
    uint32_t *first_gids; // In this map, of each of the clip's tilesets; 0 until it is needed.
    error *err;
} pasting;

static void rebase_paths(const pasting *p, element *e) {
    markup *m = &p->into->now->markup;
    const char *name = element_is(e, "object") ? "template" : element_has(e, "type", "file") ? "value" : "source";
    g_autofree char *old = element_attribute(e, name);
    if (old && *old) {
        g_autofree char *whole = g_canonicalize_filename(old, p->clip->folder);
        g_autofree char *relative = path_from_map(p->into, whole);
        e->attributes = markup_keep(m, attributes_with(e->attributes, name, markup_escape(m, relative, AS_ATTRIBUTE)));
    }
    for (int i = 0; i < e->child_count; i++) rebase_paths(p, e->children[i]);
}

static element *adopt(const pasting *p, const char *text) {
    element *e = markup_adopt(&p->into->now->markup, text);
    g_autofree char *folder = g_path_get_dirname(p->into->path);
    if (strcmp(folder, p->clip->folder) != 0) rebase_paths(p, e);
    return e;
}

static bool renumber(const pasting *p, uint32_t *gid) {
    const clip *c = p->clip;
    int set = c->tileset_count - 1;
    while (set >= 0 && c->tilesets[set].first_gid > (*gid & GID_MASK)) set--;
    if (set < 0) return true;
    if (!p->first_gids[set]) {
        int index = tileset_insert(p->into, adopt(p, c->tilesets[set].text), p->err);
        if (index < 0) return false;
        p->first_gids[set] = document_map(p->into)->tilesets[index].first_gid;
    }
    *gid = *gid - c->tilesets[set].first_gid + p->first_gids[set];
    return true;
}

// The layer of the same name, and of the same rank among those that share it; or -1.
static int namesake_of(const pasting *p, const copied_layer *from) {
    int rank = 0;
    for (const copied_layer *other = p->clip->layers; other < from; other++)
        rank += other->kind == from->kind && strcmp(other->name, from->name) == 0;
    const map *m = document_map(p->into);
    for (int i = 0; i < m->layer_count; i++)
        if (m->layers[i].kind == from->kind && strcmp(m->layers[i].name, from->name) == 0 && rank-- == 0) return i;
    return -1;
}

// The lowest of the namesakes of the layers that covered it, on its side of the heroes; or else the top of that side.
static int place_for(const pasting *p, const copied_layer *from) {
    const map *m = document_map(p->into);
    int at = from->is_above ? m->layer_count : from->kind == LAYER_TILES ? layer_above_ground(m) : m->actors_layer;
    for (const copied_layer *over = from + 1; over < END_OF(p->clip->layers, p->clip->layer_count); over++) {
        int there = namesake_of(p, over);
        if (there >= 0 && there < at && (there > m->actors_layer) == from->is_above) at = there;
    }
    return at;
}

// Two maps may have different names for the ground that lies under all the rest.
static bool is_base_of_both(const pasting *p, const copied_layer *from) {
    const map *m = document_map(p->into);
    return from == p->clip->layers && from->kind == LAYER_TILES && from->is_visible && place_for(p, from) > 0 &&
           m->layers[0].kind == LAYER_TILES && m->layers[0].look.visible;
}

// Adds it if the map has none. -1 on failure.
static int home_of(const pasting *p, const copied_layer *from) {
    document *d = p->into;
    if (from->kind == LAYER_OBJECTS && strcmp(from->name, "actors") == 0) return document_actors_layer(d, p->err);
    int at = namesake_of(p, from);
    if (at >= 0) return at;
    if (is_base_of_both(p, from)) return 0;
    at = place_for(p, from);
    bool ok = document_add_layer(d, from->kind, from->name, at, p->err) &&
              (from->is_visible || document_show_layer(d, at, false, p->err));
    return ok ? at : -1;
}

static bool paste_cells(const pasting *p, const copied_layer *from, int layer, int column, int row) {
    cell_box a = p->clip->area;
    if (!edition_grid(p->into->now, layer)) return error_set(p->err, "tiles can only be pasted on a layer of tiles");
    g_autofree uint32_t *gids = g_memdup2(from->gids, sizeof *gids * a.columns * a.rows);
    for (int i = 0; i < a.columns * a.rows; i++)
        if (!renumber(p, &gids[i])) return false;
    document_stamp(p->into, layer, column, row, (stamp){a.columns, a.rows, gids});
    return true;
}

// A reference to an object that is not pasted with it would name a stranger in another map.
static void relink(const pasting *p, element *object, int first_id) {
    const element *list = element_child(object, "properties");
    for (int i = 0; list && i < list->child_count; i++) {
        element *e = list->children[i];
        if (!element_has(e, "type", "object") && !element_has(e, "name", "route")) continue;
        double old = element_number(e, "value", 0);
        int id = 0;
        for (int k = 0; k < p->clip->object_count; k++)
            if (p->clip->objects[k].id == old) id = first_id + k;
        tree_set_number(p->into, e, "value", id);
    }
}

static bool paste_objects(const pasting *p, point by, int *ids) {
    document *d = p->into;
    const clip *c = p->clip;
    g_autoptr(GPtrArray) made = g_ptr_array_new();

    for (int i = 0; i < c->object_count; i++) { // Tilesets are added first, since each loads the map again.
        element *e = adopt(p, c->objects[i].text);
        uint32_t gid = (uint32_t)element_number(e, "gid", 0);
        if (!renumber(p, &gid)) return false;
        if (gid) tree_set_number(d, e, "gid", gid);
        g_ptr_array_add(made, e);
    }
    g_autoptr(GHashTable) names = object_names(document_map(d));
    int first_id = tree_take_ids(d, OBJECT_IDS, c->object_count);
    for (int i = 0; i < c->object_count; i++) {
        const copied_layer *from = &c->layers[c->objects[i].layer];
        int layer = home_of(p, from);
        element *e = made->pdata[i];
        element *group = d->now->layers->pdata[layer];
        real_point origin = layer_origin(document_map(d), layer);
        g_autofree char *name = element_attribute(e, "name");
        tree_insert(d, group, group->child_count, e);
        tree_set_number(d, e, "id", first_id + i);
        if (name && *name) tree_set(d, e, "name", object_take_name(names, name));

        tree_shift(d, e, "x", by.x + from->origin.x - origin.x);
        tree_shift(d, e, "y", by.y + from->origin.y - origin.y);
        relink(p, e, first_id);
        if (ids) ids[i] = first_id + i;
    }
    return true;
}

bool document_paste(document *d, const clip *c, int layer, int column, int row, int *ids, error *err) {
    uint32_t first_gids[MAP_MAX_TILESETS] = {0};
    pasting p = {d, c, first_gids, err};
    point by = {column * document_map(d)->tile_width - c->corner.x, row * document_map(d)->tile_height - c->corner.y};
    document_begin(d, "Paste");
    bool ok = true;
    for (int i = 0; ok && i < c->layer_count; i++) {
        if (!c->layers[i].gives_something) continue;
        int home = c->is_one_layer ? layer : home_of(&p, &c->layers[i]);
        ok =
            (c->is_one_layer || home >= 0) && (!c->layers[i].gids || paste_cells(&p, &c->layers[i], home, column, row));
    }
    return document_finish(d, ok && (c->object_count == 0 || paste_objects(&p, by, ids)), err);
}
