// ground.c: works out which cells a map's tiles block.
#include "shared/map/ground.h"

#include <math.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/parts.h"

// Cells are tested a hair past their centres, so that a shape holds its top and left edges however it is flipped.
#define CENTRE (CELL_PIXELS / 2.0 + 1e-6)

typedef struct {
    ground *ground;
    box cells, tiles;  // The part of the ground to lay, and the tiles that may reach it.
    bool bridges;      // Which colliders this pass lays.
    int64_t work_left; // Below zero, nothing more is laid.
} stamping;

static void set_cell(ground *g, int column, int row, bool blocked) {
    size_t cell = (size_t)row * (size_t)g->columns + (size_t)column;
    unsigned bit = 1U << cell % 8;
    g->blocked[cell / 8] = (uint8_t)(blocked ? g->blocked[cell / 8] | bit : g->blocked[cell / 8] & ~bit);
}

// The first cell whose centre is at or past a coordinate, kept within `count` cells of `first`.
static int cell_from(double pixels, int first, int count) {
    return (int)fmax(first, fmin(ceil((pixels - CENTRE) / CELL_PIXELS), first + count));
}

static void stamp_outline(stamping *s, const tile_placement *p, const outline *o) {
    ground *g = s->ground;
    real_box reach = placement_to_map(p, outline_bounds(o));
    int left = cell_from(reach.x, s->cells.x, s->cells.width);
    int right = cell_from(reach.x + reach.width, s->cells.x, s->cells.width);
    int top = cell_from(reach.y, s->cells.y, s->cells.height);
    int bottom = cell_from(reach.y + reach.height, s->cells.y, s->cells.height);
    s->work_left -= (1 + (int64_t)(right - left) * (bottom - top)) * (1 + o->point_count);
    for (int row = top; row < bottom && s->work_left >= 0; row++) {
        for (int column = left; column < right; column++) {
            real_point centre = {column * CELL_PIXELS + CENTRE, row * CELL_PIXELS + CENTRE};
            if (outline_covers(o, placement_to_tile(p, centre))) set_cell(g, column, row, !s->bridges);
        }
    }
}

static void stamp_tile(stamping *s, const tile_placement *p) {
    const tile_entry *entry = p->tile.entry;
    for (int i = 0; entry && i < entry->collider_count && --s->work_left >= 0; i++)
        if (entry->colliders[i].is_bridge == s->bridges) stamp_outline(s, p, &entry->colliders[i].outline);
}

static void stamp_pass(stamping *s, const map *m, const map_layer *layer) {
    for (int i = 0; i < layer->object_count; i++) stamp_tile(s, &m->objects[layer->first_object + i].placement);
    tile_placement p;
    for (int row = s->tiles.y; layer->kind == LAYER_TILES && row < s->tiles.y + s->tiles.height; row++)
        for (int column = s->tiles.x; column < s->tiles.x + s->tiles.width; column++)
            if (map_place_cell(m, layer, column, row, &p)) stamp_tile(s, &p);
}

// A layer's bridges go first, so that its own rails and posts still block.
static void stamp_layer(stamping *s, const map *m, const map_layer *layer) {
    s->bridges = true;
    stamp_pass(s, m, layer);
    s->bridges = false;
    stamp_pass(s, m, layer);
}

void ground_build(reading *r, map *m) {
    ground *g = &m->ground;
    g->columns = (m->width_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    g->rows = (m->height_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    g->blocked = memory_alloc(((size_t)g->columns * g->rows + 7) / 8, 1);
    stamping s = {g, {0, 0, g->columns, g->rows}, {0, 0, m->columns, m->rows}, .work_left = MAP_MAX_COLLISION_WORK};
    for (int i = 0; i < m->layer_count && !r->failed; i++) {
        stamp_layer(&s, m, &m->layers[i]);
        if (s.work_left < 0)
            reading_fail(r, m->layers[i].written_at, "the collision shapes so far need more than the limit of %d tests",
                         MAP_MAX_COLLISION_WORK);
    }
}

// No collision shape of the tile gets farther from its cell than this, however it is flipped.
static double reach_of(const map *m, const tileset *set, const tile_entry *e) {
    double farthest = 0;
    for (int i = 0; i < e->collider_count; i++) {
        real_box b = outline_bounds(&e->colliders[i].outline);
        farthest = fmax(farthest, fmax(fabs(b.x) + b.width, fabs(b.y) + b.height));
    }
    if (farthest == 0 || e->width == 0) return 0;
    double scale = set->fits_grid ? fmax((double)m->tile_width / e->width, (double)m->tile_height / e->height) : 1;
    return scale * (farthest + max_int(e->width, e->height) + max_int(abs(set->offset_x), abs(set->offset_y)));
}

static double farthest_reach(const map *m) {
    double farthest = 0;
    for (const map_tileset *t = m->tilesets; t < END_OF(m->tilesets, m->tileset_count); t++)
        for (int i = 0; i < t->set->entry_count; i++)
            farthest = fmax(farthest, reach_of(m, t->set, &t->set->entries[i]));
    return farthest;
}

// The squares of a grid that an area touches.
static box squares_under(real_box area, real_point square, int columns, int rows) {
    int left = (int)fmin(fmax(0, floor(area.x / square.x)), columns);
    int top = (int)fmin(fmax(0, floor(area.y / square.y)), rows);
    int right = (int)fmax(left, fmin(ceil((area.x + area.width) / square.x), columns));
    int bottom = (int)fmax(top, fmin(ceil((area.y + area.height) / square.y), rows));
    return (box){left, top, right - left, bottom - top};
}

void map_refresh_ground(map *m, int column, int row, int columns, int rows) {
    real_point tile = {m->tile_width, m->tile_height};
    real_box area = {column * tile.x, row * tile.y, columns * tile.x, rows * tile.y};
    ground *g = &m->ground;
    stamping s = {g, squares_under(area, (real_point){CELL_PIXELS, CELL_PIXELS}, g->columns, g->rows),
                  .work_left = MAP_MAX_COLLISION_WORK};
    for (int y = 0; y < s.cells.height; y++)
        for (int x = 0; x < s.cells.width; x++) set_cell(g, s.cells.x + x, s.cells.y + y, false);
    double reach = farthest_reach(m) + CELL_PIXELS;
    for (const map_layer *layer = m->layers; layer < END_OF(m->layers, m->layer_count); layer++) {
        real_box around = {area.x - layer->look.offset.x - reach, area.y - layer->look.offset.y - reach,
                           area.width + 2 * reach, area.height + 2 * reach};
        s.tiles = squares_under(around, tile, m->columns, m->rows);
        stamp_layer(&s, m, layer);
    }
}
