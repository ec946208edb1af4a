// cells.c: lays a tile layer's data, whole or in chunks, on the map's grid; and finds the grid of an infinite map.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/parts.h"

enum { TILED_BLOCK = 16 }; // Tiled keeps cells in blocks of this side, whatever the size of the file's chunks.

typedef struct survey survey;

// A pass over the tiles of some layers. Columns and rows are Tiled's.
struct survey {
    reading *r;
    const map *map;
    void (*visit)(survey *s, int column, int row, uint32_t gid);
    uint32_t *gids;  // Of the layer being laid.
    point low, high; // Around the tiles met so far, both included.
};

static void survey_patch(survey *s, const xml_element *data, const xml_element *holder, box area) {
    reading *r = s->r;
    r->cell_bytes += sizeof(uint32_t) * area.width * area.height;
    if (r->cell_bytes > MAP_MAX_BYTES)
        reading_fail(r, holder->at, "the tile layers together pass the limit of %d MiB", MAP_MAX_BYTES >> 20);
    if (r->failed) return;
    uint32_t *gids = gids_read(r, data, holder, area, s->map);
    const uint32_t *gid = gids;
    for (int row = area.y; row < area.y + area.height && !r->failed; row++)
        for (int column = area.x; column < area.x + area.width; column++, gid++)
            if (*gid & GID_MASK) s->visit(s, column, row, *gid);
    free(gids);
}

static point read_corner(reading *r, const xml_element *e) {
    return (point){read_whole(r, e, "x", -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, 0),
                   read_whole(r, e, "y", -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE, 0)};
}

static void survey_chunks(survey *s, const xml_element *data, point corner) {
    for (int i = 0; i < data->child_count && !s->r->failed; i++) {
        const xml_element *chunk = &data->children[i];
        if (!xml_is(chunk, "chunk")) continue;
        point at = read_corner(s->r, chunk);
        survey_patch(s, data, chunk,
                     (box){corner.x + at.x, corner.y + at.y, read_required(s->r, chunk, "width", 1, MAP_MAX_TILES),
                           read_required(s->r, chunk, "height", 1, MAP_MAX_TILES)});
    }
}

static bool is_blank(const xml_element *data) {
    const char *content = xml_text(data);
    return data->child_count == 0 && !content[strspn(content, XML_SPACES)];
}

static void survey_layer(survey *s, const xml_element *layer) {
    const xml_element *data = xml_child(layer, "data");
    if (s->map->is_infinite && (!data || is_blank(data))) return;
    point corner = read_corner(s->r, layer);
    if (!data)
        reading_fail(s->r, layer->at, "the layer has no data");
    else if (xml_child(data, "chunk"))
        survey_chunks(s, data, corner);
    else
        survey_patch(s, data, data,
                     (box){corner.x, corner.y, read_whole(s->r, layer, "width", 0, MAP_MAX_TILES, s->map->columns),
                           read_whole(s->r, layer, "height", 0, MAP_MAX_TILES, s->map->rows)});
}

static void lay(survey *s, int column, int row, uint32_t gid) {
    const map *m = s->map;
    column -= m->first_column;
    row -= m->first_row;
    if (column >= 0 && row >= 0 && column < m->columns && row < m->rows) s->gids[row * m->columns + column] = gid;
}

uint32_t *cells_read(reading *r, const xml_element *layer, const map *m) {
    survey s = {r, m, lay, .gids = memory_alloc((size_t)m->columns * m->rows, sizeof *s.gids)};
    survey_layer(&s, layer);
    return s.gids;
}

static void enclose(survey *s, int column, int row, uint32_t gid) {
    (void)gid;
    s->low = (point){min_int(s->low.x, column), min_int(s->low.y, row)};
    s->high = (point){max_int(s->high.x, column), max_int(s->high.y, row)};
}

static void survey_group(survey *s, const xml_element *group) {
    for (int i = 0; i < group->child_count && !s->r->failed; i++) {
        const xml_element *e = &group->children[i];
        if (xml_is(e, "group")) survey_group(s, e);
        if (xml_is(e, "layer")) survey_layer(s, e);
    }
}

static int block_start(int cell) { return cell - (cell % TILED_BLOCK + TILED_BLOCK) % TILED_BLOCK; }

void cells_find_extent(reading *r, const xml_element *root, map *m) {
    survey s = {r, m, enclose, .low = {INT32_MAX, INT32_MAX}, .high = {INT32_MIN, INT32_MIN}};
    survey_group(&s, root);
    r->cell_bytes = 0; // The same data is about to be read again.
    m->pictured_cells = (box){0, 0, 1, 1};
    if (s.low.x > s.high.x) return;
    box used = {s.low.x, s.low.y, s.high.x - s.low.x + 1, s.high.y - s.low.y + 1};
    if (used.width > MAP_MAX_TILES || used.height > MAP_MAX_TILES)
        reading_fail(r, root->at, "the tiles spread over %d x %d cells, past the limit of %d a side", used.width,
                     used.height, MAP_MAX_TILES);
    if ((int64_t)abs(used.x) * m->tile_width > MAP_MAX_COORDINATE ||
        (int64_t)abs(used.y) * m->tile_height > MAP_MAX_COORDINATE)
        reading_fail(r, root->at, "the tiles start past the limit of %d pixels from zero", MAP_MAX_COORDINATE);
    if (r->failed) return;
    m->first_column = used.x;
    m->first_row = used.y;
    m->columns = used.width;
    m->rows = used.height;
    point start = {block_start(s.low.x), block_start(s.low.y)};
    m->pictured_cells = (box){start.x - used.x, start.y - used.y, block_start(s.high.x) + TILED_BLOCK - start.x,
                              block_start(s.high.y) + TILED_BLOCK - start.y};
}
