// ground.c: works out which cells a map's tiles block.
#include "shared/map/ground.h"

#include <math.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

// Cells are tested a hair past their centres, so that a shape holds its top and left edges however it is flipped.
#define CENTRE (CELL_PIXELS / 2.0 + 1e-6)

typedef struct {
    ground *ground;
    bool bridges;      // Which colliders this pass lays.
    int64_t work_left; // Below zero, nothing more is laid.
} stamping;

static void set_cell(ground *g, int column, int row, bool blocked) {
    size_t cell = (size_t)row * (size_t)g->columns + (size_t)column;
    unsigned bit = 1U << cell % 8;
    g->blocked[cell / 8] = (uint8_t)(blocked ? g->blocked[cell / 8] | bit : g->blocked[cell / 8] & ~bit);
}

// The first of `count` cells whose centre is at or past a coordinate.
static int cell_from(double pixels, int count) {
    return (int)fmax(0, fmin(ceil((pixels - CENTRE) / CELL_PIXELS), count));
}

static void stamp_outline(stamping *s, const tile_placement *p, const outline *o) {
    ground *g = s->ground;
    real_box reach = placement_to_map(p, outline_bounds(o));
    int left = cell_from(reach.x, g->columns);
    int right = cell_from(reach.x + reach.width, g->columns);
    int top = cell_from(reach.y, g->rows);
    int bottom = cell_from(reach.y + reach.height, g->rows);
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

static void stamp_layer(stamping *s, const map *m, const map_layer *layer) {
    for (int i = 0; i < layer->object_count; i++) stamp_tile(s, &m->objects[layer->first_object + i].placement);
    tile_placement p;
    for (int row = 0; layer->kind == LAYER_TILES && row < m->rows; row++)
        for (int column = 0; column < m->columns; column++)
            if (map_place_cell(m, layer, column, row, &p)) stamp_tile(s, &p);
}

void ground_build(reading *r, map *m) {
    ground *g = &m->ground;
    g->columns = (m->width_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    g->rows = (m->height_pixels + CELL_PIXELS - 1) / CELL_PIXELS;
    g->blocked = memory_alloc(((size_t)g->columns * g->rows + 7) / 8, 1);
    stamping s = {.ground = g, .work_left = MAP_MAX_COLLISION_WORK};
    for (int i = 0; i < m->layer_count && !r->failed; i++) {
        // A layer's bridges go first, so that its own rails and posts still block.
        s.bridges = true;
        stamp_layer(&s, m, &m->layers[i]);
        s.bridges = false;
        stamp_layer(&s, m, &m->layers[i]);
        if (s.work_left < 0)
            reading_fail(r, m->layers[i].written_at, "the collision shapes so far need more than the limit of %d tests",
                         MAP_MAX_COLLISION_WORK);
    }
}
