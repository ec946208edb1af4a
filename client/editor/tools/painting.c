// painting.c: the tools that change cells.
#include <math.h>

#include "client/editor/tools/gestures.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

static bool has_terrain(const drafter *d) { return d->terrain < document_terrain_count(d->document); }

// The terrain that a layer is known to hold, or is named after; or -1.
static int terrain_of_layer(const drafter *d, int layer) {
    if (layer == d->layer && d->layer_has_terrain && has_terrain(d)) return d->terrain;
    for (int i = 0; layer >= 0 && i < document_terrain_count(d->document); i++)
        if (strcmp(document_terrain(d->document, i).name, map_of(d)->layers[layer].name) == 0) return i;
    return -1;
}

bool drafter_is_on_corners(const drafter *d) {
    if (d->tool == TOOL_ERASER) return d->lays_terrain && terrain_of_layer(d, d->layer) >= 0;
    return d->tool == TOOL_TERRAIN || (d->tool == TOOL_RECTANGLE && d->lays_terrain);
}

// So many cells, or corners, around a point. An area of cells has one corner more each way.
static cell_box around(const drafter *d, real_point p, int columns, int rows) {
    const map *m = map_of(d);
    int fewer = drafter_is_on_corners(d);
    columns -= fewer;
    rows -= fewer;
    return (cell_box){(int)floor(p.x / m->tile_width - columns / 2.0 + 0.5),
                      (int)floor(p.y / m->tile_height - rows / 2.0 + 0.5), columns, rows};
}

static cell_box footprint_at(const drafter *d, real_point p) {
    if (d->tool == TOOL_BRUSH) return around(d, p, max_int(1, d->tiles.columns), max_int(1, d->tiles.rows));
    bool is_sized = d->tool == TOOL_TERRAIN || d->tool == TOOL_ERASER || d->tool == TOOL_WALK;
    return around(d, p, is_sized ? d->brush_size : 1, is_sized ? d->brush_size : 1);
}

cell_box drafter_footprint(const drafter *d) {
    cell_box here = footprint_at(d, d->now.at);
    bool spans = d->pressed && (d->tool == TOOL_RECTANGLE || d->tool == TOOL_PICKER);
    return spans ? cells_between(footprint_at(d, d->start.at), here) : here;
}

static bool check_layer(drafter *d) {
    const map_layer *layer = d->layer < 0 ? NULL : &map_of(d)->layers[d->layer];
    if (!layer || layer->kind != LAYER_TILES) return error_set(&d->failure, "Choose a layer of tiles first.");
    return layer->look.visible || error_set(&d->failure, "The layer '%s' is hidden.", layer->name);
}

// Checks that there is something to lay, and somewhere. A terrain goes to a layer of its own.
static bool get_ready(drafter *d) {
    if (d->tool == TOOL_WALK) return true;
    if (d->tool == TOOL_ERASER) return check_layer(d);
    if (!d->lays_terrain)
        return (d->tiles.gids || d->start.secondary || error_set(&d->failure, "Choose tiles in the palette first.")) &&
               check_layer(d);
    if (!has_terrain(d)) return error_set(&d->failure, "This map has no terrains: add a tileset that has some.");
    int layer = document_terrain_layer(d->document, d->terrain, &d->failure);
    if (layer < 0) return false;
    drafter_choose_layer(d, layer);
    d->layer_has_terrain = true;
    return check_layer(d);
}

static void lay(drafter *d, cell_box area) {
    document *doc = d->document;
    bool erases = d->start.secondary || d->tool == TOOL_ERASER;
    if (d->tool == TOOL_WALK)
        document_set_walkability(doc, area, d->mark, &d->failure);
    else if (d->tool == TOOL_ERASER && drafter_is_on_corners(d))
        document_erase_terrain(doc, d->layer, terrain_of_layer(d, d->layer), area);
    else if (d->tool != TOOL_ERASER && d->lays_terrain)
        (erases ? document_erase_terrain : document_paint_terrain)(doc, d->layer, d->terrain, area);
    else if (erases)
        document_erase(doc, d->layer, area);
    else
        document_rectangle(doc, d->layer, area, d->tiles);
}

static walkability opposite_of_ground(drafter *d, real_point p) {
    cell_box cell = cells_within(map_of(d), cell_at(map_of(d), p));
    bool is_blocked = cell.columns && ground_blocked(document_ground(d->document, cell), (int)p.x / CELL_PIXELS,
                                                     (int)p.y / CELL_PIXELS);
    return is_blocked ? WALK_FREE : WALK_BLOCKED;
}

void stroke_press(drafter *d) {
    if (!get_ready(d)) {
        drafter_settle(d);
        return;
    }
    if (d->tool == TOOL_WALK) d->mark = d->start.secondary ? WALK_AS_TILES : opposite_of_ground(d, d->start.at);
    if (!d->start.shift) d->last = d->start.at;
    d->start.at = d->last;
    lay(d, footprint_at(d, d->last));
    stroke_drag(d);
}

// Tiles repeat side by side from where the stroke began, rather than smear over one another.
static cell_box dab_at(const drafter *d, real_point p) {
    cell_box here = footprint_at(d, p);
    if (d->tool != TOOL_BRUSH) return here;
    cell_box first = footprint_at(d, d->start.at);
    here.column = first.column + (int)lround((double)(here.column - first.column) / here.columns) * here.columns;
    here.row = first.row + (int)lround((double)(here.row - first.row) / here.rows) * here.rows;
    return here;
}

// A fast pointer skips cells, so the way from its last place is walked in quarters of a tile.
void stroke_drag(drafter *d) {
    real_point from = d->last;
    real_point by = {d->now.at.x - from.x, d->now.at.y - from.y};
    int steps = 1 + (int)(4 * fmax(fabs(by.x) / map_of(d)->tile_width, fabs(by.y) / map_of(d)->tile_height));
    cell_box laid = dab_at(d, from);
    for (int i = 1; i <= steps; i++) {
        cell_box next = dab_at(d, (real_point){from.x + by.x * i / steps, from.y + by.y * i / steps});
        if (next.column != laid.column || next.row != laid.row) lay(d, next);
        laid = next;
    }
    d->last = d->now.at;
}

void rectangle_release(drafter *d) {
    if (get_ready(d)) lay(d, drafter_footprint(d));
}

// Lays the terrain over the cells that join one and were like it, a run of a row at a time.
static void flood_terrain(drafter *d, cell_box seed) {
    int columns = map_of(d)->columns;
    int count = columns * map_of(d)->rows;
    const uint32_t *gids = map_of(d)->layers[d->layer].gids;
    bool *open = memory_alloc(count, sizeof *open);
    int *waiting = NULL;
    int waiting_count = 0;
    int first = seed.row * columns + seed.column;
    for (int i = 0; i < count; i++) open[i] = gids[i] == gids[first];
    *APPEND(waiting, waiting_count) = first;
    while (waiting_count > 0) {
        int left = waiting[--waiting_count];
        if (!open[left]) continue;
        while (left % columns > 0 && open[left - 1]) left--;
        int end = left;
        do {
            open[end] = false;
            for (int next = end - columns; next <= end + columns; next += 2 * columns)
                if (next >= 0 && next < count && open[next] && (end == left || !open[next - 1]))
                    *APPEND(waiting, waiting_count) = next;
        } while (++end % columns > 0 && open[end]);
        lay(d, (cell_box){left % columns, left / columns, end - left, 1});
    }
    free(waiting);
    free(open);
}

void fill_press(drafter *d) {
    cell_box cell = cells_within(map_of(d), cell_at(map_of(d), d->start.at));
    if (!cell.columns || d->start.secondary || !get_ready(d)) return;
    if (d->lays_terrain)
        flood_terrain(d, cell);
    else
        document_fill(d->document, d->layer, cell.column, cell.row, d->tiles);
}

static uint32_t gid_of(const map *m, const tile_ref *t) {
    for (int i = 0; i < m->tileset_count; i++)
        if (m->tilesets[i].set == t->set) return (m->tilesets[i].first_gid + t->id) | t->flips << GID_FLAG_SHIFT;
    return 0;
}

static int top_layer_at(const map *m, cell_box cell) {
    for (int i = m->layer_count - 1; i >= 0; i--) {
        const map_layer *layer = &m->layers[i];
        if (layer->kind == LAYER_TILES && layer->look.visible && layer->gids[cell.row * m->columns + cell.column])
            return i;
    }
    return -1;
}

static void pick_tiles(drafter *d, cell_box area) {
    const map *m = map_of(d);
    uint32_t *gids = memory_alloc((size_t)area.columns * area.rows, sizeof *gids);
    for (int row = 0; row < area.rows; row++)
        memcpy(&gids[row * area.columns], &m->layers[d->layer].gids[(area.row + row) * m->columns + area.column],
               area.columns * sizeof *gids);
    drafter_take_tiles(d, (stamp){area.columns, area.rows, gids});
    free(gids);
}

void picker_release(drafter *d) {
    const map *m = map_of(d);
    cell_box area = cells_within(m, drafter_footprint(d));
    cell_box first = cells_within(m, cell_at(m, d->start.at));
    bool is_click = area.columns * area.rows == 1;
    const map_object *prop = is_click ? object_at(m, d->start.at, 0, true) : NULL;
    if (prop) {
        drafter_take_prop(d, gid_of(m, &prop->placement.tile));
        return;
    }
    int layer = first.columns ? top_layer_at(m, first) : -1;
    if (layer < 0) return;
    drafter_choose_layer(d, layer);
    if (is_click && d->lays_terrain && terrain_of_layer(d, layer) >= 0)
        drafter_take_terrain(d, terrain_of_layer(d, layer));
    else
        pick_tiles(d, area);
}
