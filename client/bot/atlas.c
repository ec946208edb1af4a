// atlas.c: for each landmark, a breadth-first flood of the cells where feet fit.
#include "client/bot/atlas.h"

#include "shared/base/memory.h"
#include "shared/motion/motion.h"

enum {
    NPC_CLEARANCE = PIXELS(20),
    NPC_RANGE = PIXELS(32),
    POST_RANGE = PIXELS(16),
    DOORWAY_RANGE = PIXELS(64),
    EXIT_CLEARANCE = PIXELS(8),
    DEAD_ZONE = PIXELS(4),
    LOOK_AHEAD_CELLS = 2
};

struct atlas {
    content *maps;
    chart **charts;
    int count;
};

typedef struct {
    int column, row;
} cell;

// Straight ones first, so that a straight way is preferred.
static const cell neighbours[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
enum { STRAIGHT_NEIGHBOURS = 4 };

atlas *atlas_create(content *maps) { return memory_copy(&(atlas){maps}, 1, sizeof(atlas)); }

void atlas_destroy(atlas *a) {
    if (!a) return;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < a->charts[i]->landmark_count; j++) free(a->charts[i]->landmarks[j].distances);
        free(a->charts[i]->landmarks);
        free(a->charts[i]->open);
        free(a->charts[i]);
    }
    free(a->charts);
    free(a);
}

static point centre_of(cell c) {
    return (point){c.column * CELL_UNITS + CELL_UNITS / 2, c.row * CELL_UNITS + CELL_UNITS / 2};
}
static cell beside(cell c, cell offset) { return (cell){c.column + offset.column, c.row + offset.row}; }

static bool is_standing_npc(const map_object *o) {
    return map_object_is(o, "npc") && properties_find(&o->properties, "sprite") &&
           !properties_find(&o->properties, "route") && !properties_find(&o->properties, "length") &&
           !properties_find(&o->properties, "hidden");
}

static bool leads_to_monsters(const atlas *a, const map_object *way) {
    const map *there = content_map(a->maps, properties_string(&way->properties, "map", ""), &(error){0});
    for (int i = 0; there && i < there->object_count; i++)
        if (map_object_is(&there->objects[i], "monsters")) return true;
    return false;
}

// A door or a gate, which may be open; any other object is walked round.
static bool stands_in_a_way(const map *m, const map_object *thing) {
    for (const map_object *o = m->objects; o < m->objects + m->object_count; o++)
        if (map_object_is(o, "exit") && point_is_within(map_object_foot(o), map_object_foot(thing), DOORWAY_RANGE))
            return true;
    return false;
}

static bool *find_open_cells(const map *m) {
    const ground *g = &m->ground;
    bool *open = memory_alloc((size_t)g->columns * g->rows, sizeof *open);
    for (int i = 0; i < g->columns * g->rows; i++)
        open[i] = motion_fits(g, centre_of((cell){i % g->columns, i / g->columns}));
    for (const map_object *o = m->objects; o < m->objects + m->object_count; o++) {
        if (!is_standing_npc(o) && !(map_object_is(o, "object") && !stands_in_a_way(m, o))) continue;
        for (int i = 0; i < g->columns * g->rows; i++)
            if (point_is_within(centre_of((cell){i % g->columns, i / g->columns}), map_object_foot(o), NPC_CLEARANCE))
                open[i] = false;
    }
    return open;
}

static bool has_arrived(const map_object *o, landmark_kind kind, point at) {
    if (kind == LANDMARK_EXIT) return box_contains(o->bounds, at);
    return point_is_within(at, map_object_foot(o), kind == LANDMARK_NPC ? NPC_RANGE : POST_RANGE);
}

static uint16_t *flood(const ground *g, const bool *open, const map_object *o, landmark_kind kind) {
    int cells = g->columns * g->rows;
    uint16_t *distances = memory_alloc(cells, sizeof *distances);
    int *queue = memory_alloc(cells, sizeof *queue);
    int queued = 0;
    for (int i = 0; i < cells; i++) {
        distances[i] =
            open[i] && has_arrived(o, kind, centre_of((cell){i % g->columns, i / g->columns})) ? 0 : UNREACHABLE;
        if (distances[i] == 0) queue[queued++] = i;
    }
    for (int next = 0; next < queued && distances[queue[next]] < UNREACHABLE - 1; next++) {
        for (int n = 0; n < STRAIGHT_NEIGHBOURS; n++) {
            cell c = beside((cell){queue[next] % g->columns, queue[next] / g->columns}, neighbours[n]);
            int i = c.row * g->columns + c.column;
            if (ground_blocked(g, c.column, c.row) || !open[i] || distances[i] != UNREACHABLE) continue;
            distances[i] = (uint16_t)(distances[queue[next]] + 1);
            queue[queued++] = i;
        }
    }
    free(queue);
    return distances;
}

static void close_exit(const ground *g, box bounds, bool *open) {
    box wide = {bounds.x - EXIT_CLEARANCE, bounds.y - EXIT_CLEARANCE, bounds.width + 2 * EXIT_CLEARANCE,
                bounds.height + 2 * EXIT_CLEARANCE};
    for (int i = 0; i < g->columns * g->rows; i++)
        if (box_contains(wide, centre_of((cell){i % g->columns, i / g->columns}))) open[i] = false;
}

// The way to one thing must not lead through an exit to somewhere else.
landmark chart_landmark(const chart *c, const map_object *o, landmark_kind kind) {
    const map *m = c->map;
    bool *open = memory_copy(c->open, (size_t)m->ground.columns * m->ground.rows, sizeof *open);
    for (const map_object *other = m->objects; other < m->objects + m->object_count; other++)
        if (other != o && map_object_is(other, "exit")) close_exit(&m->ground, other->bounds, open);
    landmark made = {kind, map_object_foot(o), .distances = flood(&m->ground, open, o, kind)};
    free(open);
    return made;
}

const chart *atlas_chart(atlas *a, const map *m) {
    for (int i = 0; i < a->count; i++)
        if (a->charts[i]->map == m) return a->charts[i];
    chart *c = memory_alloc(1, sizeof *c);
    *APPEND(a->charts, a->count) = c;
    c->map = m;
    c->open = find_open_cells(m);
    for (const map_object *o = m->objects; o < m->objects + m->object_count; o++) {
        bool talks = is_standing_npc(o) && properties_find(&o->properties, "script");
        if (!talks && !map_object_is(o, "exit") && !map_object_is(o, "monsters")) continue;
        landmark_kind kind = talks ? LANDMARK_NPC : map_object_is(o, "exit") ? LANDMARK_EXIT : LANDMARK_MONSTERS;
        landmark *l = APPEND(c->landmarks, c->landmark_count);
        *l = chart_landmark(c, o, kind);
        l->leads_to_monsters = kind == LANDMARK_EXIT && leads_to_monsters(a, o);
    }
    return c;
}

static int distance_at(const chart *c, const landmark *to, cell at) {
    const ground *g = &c->map->ground;
    return ground_blocked(g, at.column, at.row) ? UNREACHABLE : to->distances[at.row * g->columns + at.column];
}

static cell downhill(const chart *c, const landmark *to, cell from) {
    cell best = from;
    for (int n = 0; n < COUNT_OF(neighbours); n++)
        if (distance_at(c, to, beside(from, neighbours[n])) < distance_at(c, to, best))
            best = beside(from, neighbours[n]);
    return best;
}

static cell cell_under(point p) { return (cell){p.x / CELL_UNITS, p.y / CELL_UNITS}; }

// Feet against a wall may be over a cell whose centre is too near it, so the best neighbour counts.
int chart_distance(const chart *c, const landmark *to, point from) {
    return distance_at(c, to, downhill(c, to, cell_under(from)));
}

point chart_heading(const chart *c, const landmark *to, point from) {
    cell ahead = cell_under(from);
    for (int i = 0; i < LOOK_AHEAD_CELLS; i++) ahead = downhill(c, to, ahead);
    return centre_of(ahead);
}

int buttons_towards(point from, point to) {
    int buttons = 0;
    if (abs(to.x - from.x) > DEAD_ZONE) buttons |= to.x < from.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs(to.y - from.y) > DEAD_ZONE) buttons |= to.y < from.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}
