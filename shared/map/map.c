// map.c: loads a map from its parts, and finds things on it.
#include "shared/map/map.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/parts.h"

// The size that an infinite map states is only used if it has no tile.
static int read_side(reading *r, const xml_element *e, const char *name, const map *m) {
    if (!m->is_infinite) return read_required(r, e, name, 1, MAP_MAX_TILES);
    return clamp_int(read_whole(r, e, name, 0, INT32_MAX, 1), 1, MAP_MAX_TILES);
}

static void read_header(reading *r, const xml_element *e, map *m) {
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    m->written_at = e->at;
    read_choice(r, e, "orientation", (const char *const[]){"orthogonal", NULL});
    m->is_infinite = read_whole(r, e, "infinite", 0, 1, 0);
    m->columns = read_side(r, e, "width", m);
    m->rows = read_side(r, e, "height", m);
    m->tile_width = read_required(r, e, "tilewidth", 1, IMAGE_MAX_PIXELS);
    m->tile_height = read_required(r, e, "tileheight", 1, IMAGE_MAX_PIXELS);
    int order = read_choice(r, e, "renderorder", orders);
    m->draws_leftward = order & 1;
    m->draws_upward = order & 2;
    m->background = read_colour(r, e, "backgroundcolor", 0);
    m->properties = properties_read(r, e);
}

static void read_grid(reading *r, const xml_element *e, map *m) {
    m->pictured_cells = (box){0, 0, m->columns, m->rows};
    if (m->is_infinite) cells_find_extent(r, e, m);
    m->width_pixels = m->columns * m->tile_width;
    m->height_pixels = m->rows * m->tile_height;
    if (m->width_pixels > MAP_MAX_PIXELS || m->height_pixels > MAP_MAX_PIXELS)
        reading_fail(r, e->at, "the map is past the limit of %d pixels a side", MAP_MAX_PIXELS);
    real_point origin = {read_coordinate(r, e, "parallaxoriginx", 0), read_coordinate(r, e, "parallaxoriginy", 0)};
    m->parallax_origin = map_from_tiled(m, origin);
}

const tileset *map_add_tileset(reading *r, const xml_element *e, uint32_t first_gid, map *m) {
    if (m->tileset_count == MAP_MAX_TILESETS) reading_fail(r, e->at, "past the limit of %d tilesets", MAP_MAX_TILESETS);
    char *file = xml_attribute(e, "source", NULL) ? read_path(r, e, "source") : NULL;
    tileset *set = file ? tileset_read_file(r, file, e) : tileset_read_embedded(r, e);
    free(file);
    *APPEND(m->tilesets, m->tileset_count) = (map_tileset){first_gid, set};
    return r->failed ? NULL : set;
}

static void read_tilesets(reading *r, const xml_element *root, map *m) {
    int first_gid = 0;
    for (int i = 0; i < root->child_count && !r->failed; i++) {
        const xml_element *e = &root->children[i];
        if (!xml_is(e, "tileset")) continue;
        first_gid = read_required(r, e, "firstgid", first_gid ? first_gid : 1, GID_MASK);
        map_add_tileset(r, e, (uint32_t)first_gid, m);
    }
}

static map *load(reading r, const char *name) {
    map *m = memory_alloc(1, sizeof *m);
    m->file = memory_copy_string(name);
    xml_element root;
    if (reading_open(&r, m->file, NULL, "map", &root)) {
        read_header(&r, &root, m);
        read_tilesets(&r, &root, m);
        read_grid(&r, &root, m);
        layers_read(&r, &root, m);
    }
    xml_free(&root);
    images_forget(&r);
    if (!r.failed && !r.skips_rules) ground_build(&r, m);
    if (!r.failed) return m;
    map_destroy(m);
    return NULL;
}

map *map_load(resolver files, const char *name, error *err) { return map_load_sharing(files, name, NULL, err); }

map *map_load_sharing(resolver files, const char *name, tileset_shelf *shelf, error *err) {
    return load((reading){.files = files, .err = err, .shelf = shelf}, name);
}

map *map_load_to_draw(resolver disk, const char *path, bool with_rules, error *err) {
    return load((reading){.files = disk, .err = err, .reaches_anywhere = true, .skips_rules = !with_rules}, path);
}

void map_destroy(map *m) {
    if (!m) return;
    objects_free(m);
    for (int i = 0; i < m->layer_count; i++) {
        free(m->layers[i].name);
        free(m->layers[i].gids);
        image_free(&m->layers[i].image);
        properties_free(&m->layers[i].properties);
    }
    free(m->layers);
    for (int i = 0; i < m->tileset_count; i++) tileset_destroy(m->tilesets[i].set);
    free(m->tilesets);
    free(m->ground.blocked);
    properties_free(&m->properties);
    free(m->file);
    free(m);
}

real_point map_from_tiled(const map *m, real_point pixels) {
    return (real_point){pixels.x - m->first_column * m->tile_width, pixels.y - m->first_row * m->tile_height};
}

const map_object *map_object_by_id(const map *m, int id) {
    for (int i = 0; id != 0 && i < m->object_count; i++)
        if (m->objects[i].id == id) return &m->objects[i];
    return NULL;
}

tile_ref tile_of(const tileset *set, uint32_t first_gid, uint32_t gid) {
    int id = (int)(gid & GID_MASK) - (int)first_gid;
    if (id < 0 || !tileset_has(set, id)) return (tile_ref){0};
    unsigned flips = gid >> GID_FLAG_SHIFT & (FLIP_DIAGONAL | FLIP_VERTICAL | FLIP_HORIZONTAL);
    return (tile_ref){set, id, tileset_entry(set, id), flips};
}

tile_ref map_tile(const map *m, uint32_t gid) {
    for (int i = m->tileset_count - 1; i >= 0; i--)
        if (m->tilesets[i].first_gid <= (gid & GID_MASK))
            return tile_of(m->tilesets[i].set, m->tilesets[i].first_gid, gid);
    return (tile_ref){0};
}

bool map_place_cell(const map *m, const map_layer *layer, int column, int row, tile_placement *out) {
    uint32_t gid = layer->gids[row * m->columns + column];
    if (gid == 0) return false;
    tile_ref t = map_tile(m, gid);
    if (!t.set) return false;
    real_point corner = {layer->look.offset.x + column * m->tile_width,
                         layer->look.offset.y + (row + 1) * m->tile_height};
    *out = placement_make(t, corner, t.set->fits_grid ? (real_point){m->tile_width, m->tile_height} : tile_size(&t));
    return true;
}
