// terrain.c: reads Wang corner sets, and chooses tiles by their corners.
#include "client/editor/document/terrain.h"

#include "client/editor/document/inside.h"
#include "client/editor/document/layers.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"

enum { CORNERS = 4, MAX_COLOURS = 255 };

// Corner `i` is on the right if i & 1, and at the bottom if i & 2. Colours count from 1.
typedef struct {
    uint8_t colour[CORNERS];
} corners;

typedef struct {
    uint32_t gid;
    corners corners;
    double weight;
} wang_tile;

typedef struct {
    char *name;
    int tileset;
    wang_tile *tiles;
    int tile_count;
    bool has_edges;  // Whether any tile has corners that differ,
    bool is_overlay; // and whether any has a corner with no colour.
} wang_set;

typedef struct {
    terrain shown;
    int set;
    uint8_t colour;
} terrain_entry;

typedef struct terrain_list {
    GPtrArray *read_from; // The map's <tileset>s at the time.
    wang_set *sets;
    int set_count;
    terrain_entry *all;
    int count;
    dice dice;
} terrain_list;

void terrain_list_destroy(terrain_list *list) {
    if (!list) return;
    for (int i = 0; i < list->set_count; i++) {
        g_free(list->sets[i].name);
        free(list->sets[i].tiles);
    }
    for (int i = 0; i < list->count; i++) g_free((char *)list->all[i].shown.name);
    g_ptr_array_unref(list->read_from);
    free(list->sets);
    free(list->all);
    free(list);
}

static char *name_of(const element *e, const char *fallback) {
    g_autofree char *name = element_attribute(e, "name");
    return g_utf8_make_valid(name && *name ? name : fallback, -1);
}

static int tile_id(const element *e, const char *attribute) {
    return (int)CLAMP(element_number(e, attribute, -1), -1, GID_MASK);
}

// Tiled lists edges and corners by turns, clockwise from the top edge.
static bool read_corners(const element *e, corners *out) {
    static const int written_at[CORNERS] = {7, 1, 5, 3};
    g_autofree char *text = element_attribute(e, "wangid");
    g_auto(GStrv) numbers = g_strsplit(text ? text : "", ",", 0);
    if (g_strv_length(numbers) != 2 * CORNERS) return false;
    for (int i = 0; i < CORNERS; i++) out->colour[i] = (uint8_t)g_ascii_strtoull(numbers[written_at[i]], NULL, 10);
    return true;
}

static int count_of(corners c, uint8_t colour) {
    int count = 0;
    for (int i = 0; i < CORNERS; i++) count += c.colour[i] == colour;
    return count;
}

static void read_tiles(wang_set *set, const element *e, const map_tileset *from, GHashTable *tile_elements) {
    for (int i = 0; i < e->child_count; i++) {
        int id = tile_id(e->children[i], "tileid");
        corners c;
        if (id < 0 || !tileset_has(from->set, id) || !read_corners(e->children[i], &c)) continue;
        const element *tile = g_hash_table_lookup(tile_elements, tileset_entry(from->set, id));
        double weight = tile ? element_number(tile, "probability", 1) : 1;
        *APPEND(set->tiles, set->tile_count) = (wang_tile){from->first_gid + id, c, CLAMP(weight, 1e-9, 1e9)};
        set->has_edges |= count_of(c, c.colour[0]) < CORNERS;
        set->is_overlay |= count_of(c, 0) > 0;
    }
}

// The likeliest of the tiles that have the most of it; 0 if none has any.
static uint32_t sample_of(const wang_set *set, uint8_t colour) {
    const wang_tile *best = NULL;
    for (const wang_tile *t = set->tiles; t && t < END_OF(set->tiles, set->tile_count); t++) {
        int more = count_of(t->corners, colour) - (best ? count_of(best->corners, colour) : 0);
        if (more > 0 || (best && more == 0 && t->weight > best->weight)) best = t;
    }
    return best ? best->gid : 0;
}

static void read_colours(terrain_list *list, const element *e, int tileset_index) {
    const wang_set *set = &list->sets[list->set_count - 1];
    for (int i = 0, colour = 0; i < e->child_count && colour < MAX_COLOURS; i++) {
        uint32_t gid = element_is(e->children[i], "wangcolor") ? sample_of(set, (uint8_t)++colour) : 0;
        if (!gid) continue;
        terrain shown = {name_of(e->children[i], set->name), tileset_index, gid};
        *APPEND(list->all, list->count) = (terrain_entry){shown, list->set_count - 1, (uint8_t)colour};
    }
}

static void read_sets(terrain_list *list, const element *root, const map *m, int tileset_index) {
    const map_tileset *from = &m->tilesets[tileset_index];
    g_autoptr(GHashTable) tile_elements = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < root->child_count; i++) {
        element *e = root->children[i];
        const tile_entry *entry = element_is(e, "tile") ? tileset_entry(from->set, tile_id(e, "id")) : NULL;
        if (entry) g_hash_table_insert(tile_elements, (void *)entry, e);
    }
    const element *sets = element_child(root, "wangsets");
    for (int i = 0; sets && i < sets->child_count; i++) {
        if (!element_has(sets->children[i], "type", "corner")) continue;
        wang_set *set = APPEND(list->sets, list->set_count);
        set->tileset = tileset_index;
        set->name = name_of(sets->children[i], "terrain");
        read_tiles(set, sets->children[i], from, tile_elements);
        read_colours(list, sets->children[i], tileset_index);
    }
}

static void read_tileset(terrain_list *list, const edition *e, int index) {
    const element *written = e->tilesets->pdata[index];
    const char *file = e->map->tilesets[index].set->file;
    const cached_file *cached = element_has(written, "source", NULL) ? g_hash_table_lookup(e->file_cache, file) : NULL;
    markup own = {0};
    error ignored;
    if (cached && markup_parse(&own, file, buffer_bytes(&cached->content), &ignored)) written = own.root;
    read_sets(list, written, e->map, index);
    markup_free(&own);
}

static terrain_list *terrains_of(document *d) {
    edition *e = d->now;
    const GPtrArray *known = e->terrains ? e->terrains->read_from : NULL;
    if (known && known->len == e->tilesets->len &&
        (known->len == 0 || memcmp(known->pdata, e->tilesets->pdata, known->len * sizeof(void *)) == 0))
        return e->terrains;
    terrain_list_destroy(e->terrains);
    e->terrains = memory_alloc(1, sizeof *e->terrains);
    e->terrains->read_from = g_ptr_array_copy(e->tilesets, NULL, NULL);
    for (guint i = 0; i < e->tilesets->len; i++) read_tileset(e->terrains, e, (int)i);
    return e->terrains;
}

int document_terrain_count(document *d) { return terrains_of(d)->count; }
terrain document_terrain(document *d, int index) { return terrains_of(d)->all[index].shown; }

// No colours for a tile that is not of the set.
static corners corners_of(const wang_set *set, uint32_t gid) {
    unsigned flips = gid >> GID_FLAG_SHIFT;
    corners seen = {0};
    for (int t = 0; gid && t < set->tile_count; t++) {
        if (set->tiles[t].gid != (gid & GID_MASK)) continue;
        for (int i = 0; i < CORNERS; i++) {
            int from = i ^ (flips & FLIP_HORIZONTAL ? 1 : 0) ^ (flips & FLIP_VERTICAL ? 2 : 0);
            if (flips & FLIP_DIAGONAL) from = from >> 1 | (from & 1) << 1;
            seen.colour[i] = set->tiles[t].corners.colour[from];
        }
        break;
    }
    return seen;
}

// A set may lack the tile that is wanted. Then the brush's own corners matter most, and empty ones least.
static int misfit(corners tile, corners wanted, unsigned brushed) {
    int cost = 0;
    for (int i = 0; i < CORNERS; i++)
        if (tile.colour[i] != wanted.colour[i]) cost += brushed >> i & 1 ? 25 : wanted.colour[i] ? 5 : 1;
    return cost;
}

static uint32_t choose_tile(const wang_set *set, corners wanted, unsigned brushed, dice *chance) {
    if (count_of(wanted, 0) == CORNERS) return 0;
    int least = INT32_MAX;
    double total = 0;
    uint32_t chosen = 0;
    for (const wang_tile *t = set->tiles; t < END_OF(set->tiles, set->tile_count); t++) {
        int cost = misfit(t->corners, wanted, brushed);
        if (cost > least) continue;
        total = (cost < least ? 0 : total) + t->weight;
        least = cost;
        if (dice_below(chance, INT32_MAX) * total < t->weight * INT32_MAX) chosen = t->gid;
    }
    return chosen;
}

typedef struct {
    const wang_set *set;
    uint8_t colour;
    bool erases;
    cell_box area;
} brush;

static uint32_t brushed_gid(const brush *b, int column, int row, uint32_t gid, dice *chance) {
    corners was = corners_of(b->set, gid);
    corners wanted = was;
    unsigned brushed = 0;
    for (int i = 0; i < CORNERS; i++) {
        int x = column + (i & 1) - b->area.column;
        int y = row + (i >> 1) - b->area.row;
        if (x < 0 || y < 0 || x > b->area.columns || y > b->area.rows) continue;
        brushed |= 1U << i;
        if (!b->erases || was.colour[i] == b->colour) wanted.colour[i] = b->erases ? 0 : b->colour;
    }
    if (memcmp(&was, &wanted, sizeof was) == 0) return gid;
    bool is_whole = brushed == (1U << CORNERS) - 1;
    bool is_one_corner = b->area.columns == 0 || b->area.rows == 0;
    if (!b->set->has_edges && !is_whole && !is_one_corner) return gid;
    if (b->erases && !b->set->is_overlay) return is_whole || is_one_corner ? 0 : gid;
    return choose_tile(b->set, wanted, brushed, chance);
}

static void use_brush(document *d, int layer, int index, cell_box area, bool erases) {
    terrain_list *list = terrains_of(d);
    grid *g = edition_grid(d->now, layer);
    if (!g || index < 0 || index >= list->count) return;
    brush b = {&list->sets[list->all[index].set], list->all[index].colour, erases, area};
    cell_box ring = {area.column - 1, area.row - 1, area.columns + 2, area.rows + 2};
    ring = cell_box_within(ring, g->frame.columns, g->frame.rows);
    document_begin(d, erases ? "Erase terrain" : "Paint terrain");
    for (int row = ring.row; row < ring.row + ring.rows; row++) {
        for (int column = ring.column; column < ring.column + ring.columns; column++) {
            int place = row * g->frame.columns + column;
            history_set_cell(&d->now->history, g, place, brushed_gid(&b, column, row, g->cells[place], &list->dice));
        }
    }
    document_end(d);
}

void document_paint_terrain(document *d, int layer, int index, cell_box area) {
    use_brush(d, layer, index, area, false);
}
void document_erase_terrain(document *d, int layer, int index, cell_box area) {
    use_brush(d, layer, index, area, true);
}

int document_terrain_layer(document *d, int index, error *err) {
    const terrain_list *list = terrains_of(d);
    const wang_set *set = &list->sets[list->all[index].set];
    const map *m = document_map(d);
    int layer = layer_named(m, LAYER_TILES, set->name);
    if (layer >= 0) return layer;
    layer = set->is_overlay ? layer_above_ground(m) : 0;
    for (const wang_set *later = set + 1; later < END_OF(list->sets, list->set_count); later++) {
        int covering =
            later->is_overlay && later->tileset == set->tileset ? layer_named(m, LAYER_TILES, later->name) : -1;
        if (covering >= 0 && covering < layer) layer = covering;
    }
    if (!set->is_overlay && edition_grid(d->now, 0)) return 0;
    return document_add_layer(d, LAYER_TILES, set->name, layer, err) ? layer : -1;
}

void document_terrain_patch(document *d, int index, uint32_t gids[PATCH_SIDE * PATCH_SIDE]) {
    const terrain_list *list = terrains_of(d);
    const terrain_entry *t = &list->all[index];
    const wang_set *set = &list->sets[t->set];
    brush middle = {set, t->colour, .area = {1, 1, 1, 1}};
    dice chance = {0};
    for (int i = 0; i < PATCH_SIDE * PATCH_SIDE; i++)
        gids[i] = set->is_overlay ? brushed_gid(&middle, i % PATCH_SIDE, i / PATCH_SIDE, 0, &chance) : t->shown.gid;
}
