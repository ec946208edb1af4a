// objects.c: adds, moves and removes a document's objects and their routes.
#include "client/editor/document/objects.h"

#include "client/editor/document/inside.h"
#include "client/editor/document/layers.h"
#include "shared/base/text.h"

static double in_pixels(int32_t units) { return (double)units / UNITS_PER_PIXEL; }

static element *element_of(const document *d, const map_object *o) {
    return d->now->objects->pdata[o - document_map(d)->objects];
}

element *object_element(const document *d, int id) {
    const map_object *o = map_object_by_id(document_map(d), id);
    return o ? element_of(d, o) : id == THE_MAP ? d->now->markup.root : NULL;
}

static const map_object *find_object(const document *d, int id, error *err) {
    const map_object *o = map_object_by_id(document_map(d), id);
    if (!o) error_set(err, "there is no such object");
    return o;
}

GHashTable *object_names(const map *m) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < m->object_count; i++) g_hash_table_add(names, g_strdup(m->objects[i].name));
    return names;
}

const char *object_take_name(GHashTable *names, const char *wish) {
    enum { ROOM_FOR_A_NUMBER = 6 };
    char stem[ID_BYTES - ROOM_FOR_A_NUMBER];
    TEXT_COPY(stem, wish);
    char *bar = strrchr(stem, '_');
    if (bar && bar[1] && bar[1 + strspn(bar + 1, "0123456789")] == '\0') *bar = '\0';
    char *name = g_strdup(wish);
    for (int number = 2; g_hash_table_contains(names, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", stem, number);
    }
    g_hash_table_add(names, name);
    return name;
}

real_point layer_origin(const map *m, int layer) {
    real_point offset = m->layers[layer].look.offset;
    return (real_point){offset.x - m->first_column * m->tile_width, offset.y - m->first_row * m->tile_height};
}

// Attributes are set in the order in which Tiled writes them, so its next save moves none.
static element *begin_object(document *d, int layer, const char *name, int *id) {
    *id = tree_take_ids(d, OBJECT_IDS, 1);
    element *group = d->now->layers->pdata[layer];
    element *e = markup_make(&d->now->markup, "<object id=\"%d\"/>", *id);
    tree_insert(d, group, group->child_count, e);
    g_autoptr(GHashTable) names = name ? object_names(document_map(d)) : NULL;
    if (name) tree_set(d, e, "name", object_take_name(names, name));
    return e;
}

static void set_area(document *d, element *e, int layer, real_box area) {
    real_point origin = layer_origin(document_map(d), layer);
    tree_set_number(d, e, "x", area.x - origin.x);
    tree_set_number(d, e, "y", area.y - origin.y);
    if (area.width > 0) tree_set_number(d, e, "width", area.width);
    if (area.height > 0) tree_set_number(d, e, "height", area.height);
}

int document_add_object(document *d, const char *kind, const char *name, real_box area, error *err) {
    document_begin(d, "Add object");
    int id = 0;
    int layer = document_actors_layer(d, err);
    if (layer >= 0) {
        element *e = begin_object(d, layer, name && *name ? name : kind, &id);
        tree_set(d, e, "type", kind);
        set_area(d, e, layer, area);
        if (area.width <= 0 && area.height <= 0) tree_insert(d, e, 0, markup_make(&d->now->markup, "<point/>"));
    }
    return document_finish(d, layer >= 0, err) ? id : 0;
}

static bool add_prop(document *d, int layer, uint32_t gid, real_point corner, int *id, error *err) {
    const map *m = document_map(d);
    tile_ref t = map_tile(m, gid);
    if (!t.set) return error_set(err, "that tile is in none of the map's tilesets");
    if (layer >= m->layer_count || m->layers[layer].kind != LAYER_OBJECTS)
        return error_set(err, "that layer holds no objects");
    real_point size = tile_size(&t);
    real_point hold = t.set->anchor;
    element *e = begin_object(d, layer, NULL, id);
    tree_set_number(d, e, "gid", gid);
    set_area(d, e, layer, (real_box){corner.x + hold.x * size.x, corner.y - (1 - hold.y) * size.y, size.x, size.y});
    return true;
}

int document_add_prop(document *d, int layer, uint32_t gid, real_point bottom_left, error *err) {
    document_begin(d, "Add scenery");
    int id = 0;
    if (layer < 0) layer = document_actors_layer(d, err);
    return document_finish(d, layer >= 0 && add_prop(d, layer, gid, bottom_left, &id, err), err) ? id : 0;
}

static int route_id(const map_object *o) {
    int id = 0;
    error ignored;
    properties_int(&o->properties, "route", 0, INT32_MAX, &id, &ignored);
    return id;
}

const map_object *document_route(const document *d, int id) {
    const map_object *o = map_object_by_id(document_map(d), id);
    const map_object *route = o ? map_object_by_id(document_map(d), route_id(o)) : NULL;
    return route && route->point_count > 0 ? route : NULL;
}

bool *objects_with_routes(const document *d, const int *ids, int count, shared_routes shared) {
    const map *m = document_map(d);
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_int_hash, g_int_equal);
    for (int i = 0; i < count; i++) g_hash_table_add(wanted, (int *)&ids[i]);
    bool *chosen = g_new0(bool, m->object_count + 1);
    bool *needed_elsewhere = g_new0(bool, m->object_count + 1);
    for (int i = 0; i < m->object_count; i++) {
        const map_object *route = route_id(&m->objects[i]) ? document_route(d, m->objects[i].id) : NULL;
        if (route)
            (g_hash_table_contains(wanted, &m->objects[i].id) ? chosen : needed_elsewhere)[route - m->objects] = true;
    }
    for (int i = 0; i < m->object_count; i++)
        chosen[i] = g_hash_table_contains(wanted, &m->objects[i].id) ||
                    (chosen[i] && (shared == WITH_SHARED_ROUTES || !needed_elsewhere[i]));
    g_free(needed_elsewhere);
    return chosen;
}

static void shift_object(document *d, element *e, real_point by) {
    tree_shift(d, e, "x", by.x);
    tree_shift(d, e, "y", by.y);
}

bool document_move_objects(document *d, const int *ids, int count, real_point by, error *err) {
    bool *moves = objects_with_routes(d, ids, count, WITHOUT_SHARED_ROUTES);
    document_begin(d, "Move");
    for (int i = 0; i < document_map(d)->object_count; i++)
        if (moves[i]) shift_object(d, d->now->objects->pdata[i], by);
    g_free(moves);
    return document_finish(d, true, err);
}

bool document_delete_objects(document *d, const int *ids, int count, error *err) {
    const map *m = document_map(d);
    bool *goes = objects_with_routes(d, ids, count, WITHOUT_SHARED_ROUTES);
    document_begin(d, "Delete");
    for (int i = m->object_count - 1; i >= 0; i--) {
        const map_object *route = route_id(&m->objects[i]) ? document_route(d, m->objects[i].id) : NULL;
        if (goes[i])
            tree_remove(d, d->now->objects->pdata[i]);
        else if (route && goes[route - m->objects])
            property_remove(d, d->now->objects->pdata[i], "route");
    }
    g_free(goes);
    return document_finish(d, true, err);
}

bool document_flip_prop(document *d, int id, unsigned flips, error *err) {
    const map_object *o = find_object(d, id, err);
    if (!o) return false;
    const map *m = document_map(d);
    tile_ref t = o->placement.tile;
    int set = 0;
    while (set < (int)d->now->tilesets->len && m->tilesets[set].set != t.set) set++;
    if (set == (int)d->now->tilesets->len)
        return error_set(err, "only a tile of the map's own tilesets can be flipped");
    flips = t.flips ^ (flips & (FLIP_HORIZONTAL | FLIP_VERTICAL));
    document_begin(d, "Flip");
    tree_set_number(d, object_element(d, id), "gid", (m->tilesets[set].first_gid + t.id) | flips << GID_FLAG_SHIFT);
    return document_finish(d, true, err);
}

bool document_resize_object(document *d, int id, real_box bounds, error *err) {
    const map_object *o = find_object(d, id, err);
    element *e = object_element(d, id);
    if (!o) return false;
    if (o->is_turned) return error_set(err, "an object that is turned can only be resized in Tiled");
    if (o->shape == SHAPE_POINT || o->point_count > 0) return error_set(err, "that object has no size");
    if (bounds.width < 1 || bounds.height < 1) return error_set(err, "an object is at least one pixel wide and high");
    document_begin(d, "Resize");
    document_begin(d, "Resize");
    tree_set_number(d, e, "width", bounds.width);
    tree_set_number(d, e, "height", bounds.height);
    bool ok = document_finish(d, true, err);
    // Which corner stays put depends on the object's kind and tileset, so it is measured afterwards.
    box now = map_object_by_id(document_map(d), id)->bounds;
    shift_object(d, e, (real_point){bounds.x - in_pixels(now.x), bounds.y - in_pixels(now.y)});
    return document_finish(d, ok, err);
}

bool document_rename_object(document *d, int id, const char *name, error *err) {
    if (!find_object(d, id, err)) return false;
    document_begin(d, "Rename");
    tree_set(d, object_element(d, id), "name", *name ? name : NULL);
    return document_finish(d, true, err);
}

static int layer_of(const document *d, const element *object) {
    guint layer = 0;
    g_ptr_array_find(d->now->layers, object->parent, &layer);
    return (int)layer;
}

static void write_points(document *d, element *e, const real_point *points, int count, bool loops) {
    g_autoptr(GString) pairs = g_string_new("");
    for (int i = 0; i < count; i++) {
        char x[G_ASCII_DTOSTR_BUF_SIZE];
        char y[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(pairs, "%s%s,%s", i ? " " : "", number_text(x, points[i].x - points[0].x),
                               number_text(y, points[i].y - points[0].y));
    }
    set_area(d, e, layer_of(d, e), (real_box){points[0].x, points[0].y});
    if (element_number(e, "rotation", 0) != 0) tree_set(d, e, "rotation", NULL);
    element *other = element_child(e, loops ? "polyline" : "polygon");
    if (other) tree_remove(d, other);
    const char *wanted = loops ? "polygon" : "polyline";
    if (!element_child(e, wanted)) tree_insert(d, e, e->child_count, markup_make(&d->now->markup, "<%s/>", wanted));
    tree_set(d, element_child(e, wanted), "points", pairs->str);
}

bool document_set_points(document *d, int id, const real_point *points, int count, error *err) {
    const map_object *o = find_object(d, id, err);
    if (!o) return false;
    if (o->point_count == 0 || count < 2) return error_set(err, "only a line of two points or more has points to set");
    document_begin(d, "Reshape");
    write_points(d, element_of(d, o), points, count, o->shape == SHAPE_POLYGON);
    return document_finish(d, true, err);
}

bool document_set_route(document *d, int id, const real_point *points, int count, bool loops, error *err) {
    const map_object *o = find_object(d, id, err);
    if (!o) return false;
    element *walker = element_of(d, o);
    const map_object *old = document_route(d, id);
    bool *is_own = objects_with_routes(d, &id, 1, WITHOUT_SHARED_ROUTES);
    element *route = old && old != o && is_own[old - document_map(d)->objects] ? element_of(d, old) : NULL;
    g_free(is_own);
    document_begin(d, count < 2 ? "Remove route" : "Draw route");
    if (count < 2) {
        if (route) tree_remove(d, route);
        property_remove(d, walker, "route");
        return document_finish(d, true, err);
    }
    if (!route) {
        g_autofree char *name = g_strconcat(o->name, "_route", NULL);
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        int new_id = 0;
        route = begin_object(d, layer_of(d, walker), name, &new_id);
        property_write(d, walker, "route", PROPERTY_OBJECT, number_text(digits, new_id));
    }
    write_points(d, route, points, count, loops);
    return document_finish(d, true, err);
}
