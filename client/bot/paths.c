// paths.c: breadth-first floods.
#include "client/bot/paths.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/motion/motion.h"

enum { EXIT_CLEARANCE = PIXELS(8), DEAD_ZONE = PIXELS(4), LOOK_AHEAD_CELLS = 2, STRAIGHT_NEIGHBOURS = 4 };

typedef struct {
    int column, row;
} cell;

typedef struct {
    cell first, last;
} span;

// Straight ones first, so that a straight way is preferred.
static const cell neighbours[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static point centre_of(cell c) {
    return (point){c.column * CELL_UNITS + CELL_UNITS / 2, c.row * CELL_UNITS + CELL_UNITS / 2};
}

static cell cell_under(point p) { return (cell){p.x / CELL_UNITS, p.y / CELL_UNITS}; }
static cell beside(cell c, cell offset) { return (cell){c.column + offset.column, c.row + offset.row}; }
static int index_of(const ground *g, cell c) { return c.row * g->columns + c.column; }
static size_t cell_count(const ground *g) { return (size_t)g->columns * g->rows; }

zone zone_around(point centre, int32_t range) { return (zone){{centre.x, centre.y}, range}; }

zone zone_of(const map_object *o) { return (zone){o->bounds, .shape = o->rim ? o : NULL}; }

bool zone_contains(zone z, point at) {
    if (z.shape) return map_object_covers(z.shape, at);
    return z.bounds.width ? box_contains(z.bounds, at) : point_is_within(at, (point){z.bounds.x, z.bounds.y}, z.range);
}

static span span_of(const ground *g, zone z) {
    cell first = cell_under((point){z.bounds.x - z.range, z.bounds.y - z.range});
    cell last = cell_under((point){z.bounds.x + z.bounds.width + z.range, z.bounds.y + z.bounds.height + z.range});
    return (span){{max_int(first.column, 0), max_int(first.row, 0)},
                  {min_int(last.column, g->columns - 1), min_int(last.row, g->rows - 1)}};
}

bool *paths_open_cells(const ground *g) {
    bool *open = memory_alloc(cell_count(g), sizeof *open);
    for (cell c = {0}; c.row < g->rows; c.row++)
        for (c.column = 0; c.column < g->columns; c.column++) open[index_of(g, c)] = motion_fits(g, centre_of(c));
    return open;
}

bool *paths_copy_cells(const ground *g, const bool *open) { return memory_copy(open, cell_count(g), sizeof *open); }

void paths_close_zone(const ground *g, bool *open, zone z) {
    span near = span_of(g, z);
    for (cell c = near.first; c.row <= near.last.row; c.row++)
        for (c.column = near.first.column; c.column <= near.last.column; c.column++)
            if (zone_contains(z, centre_of(c))) open[index_of(g, c)] = false;
}

uint16_t *paths_flood(const ground *g, const bool *open, zone goal) {
    uint16_t *distances = memory_resize(NULL, cell_count(g), sizeof *distances);
    cell *queue = memory_resize(NULL, cell_count(g), sizeof *queue);
    int queued = 0;
    for (size_t i = 0; i < cell_count(g); i++) distances[i] = UNREACHABLE;
    span near = span_of(g, goal);
    for (cell c = near.first; c.row <= near.last.row; c.row++) {
        for (c.column = near.first.column; c.column <= near.last.column; c.column++) {
            if (!open[index_of(g, c)] || !zone_contains(goal, centre_of(c))) continue;
            distances[index_of(g, c)] = 0;
            queue[queued++] = c;
        }
    }
    for (int next = 0; next < queued && distances[index_of(g, queue[next])] < UNREACHABLE - 1; next++) {
        for (int n = 0; n < STRAIGHT_NEIGHBOURS; n++) {
            cell c = beside(queue[next], neighbours[n]);
            int i = index_of(g, c);
            if (ground_blocked(g, c.column, c.row) || !open[i] || distances[i] != UNREACHABLE) continue;
            distances[i] = (uint16_t)(distances[index_of(g, queue[next])] + 1);
            queue[queued++] = c;
        }
    }
    free(queue);
    return distances;
}

// Round another shape, a box could close off far more than it, so that has no clearance.
zone paths_round_exit(const map_object *way) {
    if (way->rim) return zone_of(way);
    return (zone){{way->bounds.x - EXIT_CLEARANCE, way->bounds.y - EXIT_CLEARANCE,
                   way->bounds.width + 2 * EXIT_CLEARANCE, way->bounds.height + 2 * EXIT_CLEARANCE}};
}

static int distance_at(const ground *g, const uint16_t *distances, cell at) {
    return ground_blocked(g, at.column, at.row) ? UNREACHABLE : distances[index_of(g, at)];
}

static cell downhill(const ground *g, const uint16_t *distances, cell from) {
    cell best = from;
    for (int n = 0; n < COUNT_OF(neighbours); n++)
        if (distance_at(g, distances, beside(from, neighbours[n])) < distance_at(g, distances, best))
            best = beside(from, neighbours[n]);
    return best;
}

// Feet against a wall may be over a cell whose centre is too near it, so the best neighbour counts.
int paths_distance(const ground *g, const uint16_t *distances, point from) {
    return distance_at(g, distances, downhill(g, distances, cell_under(from)));
}

point paths_heading(const ground *g, const uint16_t *distances, point from) {
    cell ahead = cell_under(from);
    for (int i = 0; i < LOOK_AHEAD_CELLS; i++) ahead = downhill(g, distances, ahead);
    return centre_of(ahead);
}

int buttons_towards(point from, point to) {
    int buttons = 0;
    if (abs(to.x - from.x) > DEAD_ZONE) buttons |= to.x < from.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs(to.y - from.y) > DEAD_ZONE) buttons |= to.y < from.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}
