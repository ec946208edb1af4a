// motion.c: collision and sliding.
#include "shared/motion/motion.h"

#include <stdlib.h>

#include "shared/base/number.h"

enum {
    FEET_HALF_WIDTH = PIXELS(7),
    FEET_HALF_HEIGHT = PIXELS(4),
    SOLID_HALF_WIDTH = PIXELS(10),
    SOLID_HALF_HEIGHT = PIXELS(6),
    SLIDE_UNITS = PIXELS(12), // A corner this close to the hero's line is walked round.
    GRAIN = PIXELS(1) / 2,    // How finely a blocked step is shortened.
};

typedef struct {
    const ground *ground;
    const solids *near;
    point start;
} obstacles;

static const point directions[FACING_COUNT] = {
    [FACING_DOWN] = {0, 1}, [FACING_LEFT] = {-1, 0}, [FACING_RIGHT] = {1, 0}, [FACING_UP] = {0, -1}};

static point moved(point p, point direction, int32_t units) {
    return (point){p.x + direction.x * units, p.y + direction.y * units};
}

bool motion_fits(const ground *g, point feet) {
    if (feet.x < FEET_HALF_WIDTH || feet.y < FEET_HALF_HEIGHT) return false;
    for (int row = (feet.y - FEET_HALF_HEIGHT) / CELL_UNITS; row * CELL_UNITS < feet.y + FEET_HALF_HEIGHT; row++)
        for (int column = (feet.x - FEET_HALF_WIDTH) / CELL_UNITS; column * CELL_UNITS < feet.x + FEET_HALF_WIDTH;
             column++)
            if (ground_blocked(g, column, row)) return false;
    return true;
}

static bool touches(point solid, point feet) {
    return abs(solid.x - feet.x) < SOLID_HALF_WIDTH + FEET_HALF_WIDTH &&
           abs(solid.y - feet.y) < SOLID_HALF_HEIGHT + FEET_HALF_HEIGHT;
}

void solids_offer(solids *s, point solid, point hero) {
    bool matters = abs(solid.x - hero.x) < PIXELS(TILE_PIXELS) && abs(solid.y - hero.y) < PIXELS(TILE_PIXELS);
    if (matters && s->count < MAX_SOLIDS) s->at[s->count++] = solid;
}

static bool is_free(const obstacles *o, point feet) {
    for (int i = 0; i < o->near->count; i++)
        if (touches(o->near->at[i], feet) && !touches(o->near->at[i], o->start)) return false;
    return motion_fits(o->ground, feet);
}

bool motion_allows(const ground *g, const solids *near, point from, point to) {
    return is_free(&(obstacles){g, near, from}, to);
}

// Moves as much of the way as is free, and says whether that was any.
static bool advance(const obstacles *o, point *feet, point direction, int32_t units) {
    for (; units > 0; units -= GRAIN) {
        if (!is_free(o, moved(*feet, direction, units))) continue;
        *feet = moved(*feet, direction, units);
        return true;
    }
    return false;
}

static void slide(const obstacles *o, point *feet, point direction, int32_t units) {
    for (int32_t offset = GRAIN; offset <= SLIDE_UNITS; offset += GRAIN) {
        for (int side = -1; side <= 1; side += 2) {
            point aside = {direction.y * side, direction.x * side};
            point opening = moved(moved(*feet, aside, offset), direction, units);
            if (is_free(o, opening) && advance(o, feet, aside, min_int(units, offset))) return;
        }
    }
}

static point held_direction(int buttons) {
    return (point){!!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT),
                   !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP)};
}

bool buttons_move(int buttons) {
    point held = held_direction(buttons);
    return held.x || held.y;
}

stance motion_step(const ground *g, const solids *near, stance from, int buttons) {
    if (!buttons_move(buttons)) return from;
    const obstacles o = {g, near, from.at};
    point held = held_direction(buttons);
    int32_t units = buttons & BUTTON_RUN ? RUN_UNITS_PER_STEP : WALK_UNITS_PER_STEP;
    stance to = from;
    if (held.x && held.y) {
        units = (units * 181 + 128) / 256; // Over the root of 2.
        advance(&o, &to.at, (point){held.x, 0}, units);
        advance(&o, &to.at, (point){0, held.y}, units);
    } else if (!advance(&o, &to.at, held, units) && !motion_fits(g, moved(to.at, held, units))) {
        slide(&o, &to.at, held, units); // Not round a solid: whoever walks up to one wants to talk to it.
    }
    // On a diagonal, the hero keeps a facing that is still part of it.
    point faced = directions[from.facing];
    if (faced.x * held.x + faced.y * held.y <= 0) to.facing = facing_towards((point){0}, held);
    return to;
}

point motion_reach(const ground *g, point from, point to) {
    int32_t parts = point_distance(from, to) / PIXELS(2) + 1;
    int32_t part = 0;
    while (part < parts && motion_fits(g, point_between(from, to, part + 1, parts))) part++;
    return point_between(from, to, part, parts);
}

// Searches squares of cells around the feet, from the inside out.
bool motion_nearest_fit(const ground *g, point *feet) {
    point centre = {clamp_int(feet->x, 0, g->columns * CELL_UNITS), clamp_int(feet->y, 0, g->rows * CELL_UNITS)};
    if (!motion_fits(g, centre)) centre = (point){centre.x - centre.x % CELL_UNITS, centre.y - centre.y % CELL_UNITS};
    int32_t best = INT32_MAX;
    for (int ring = 0; ring <= max_int(g->columns, g->rows) && ring * CELL_UNITS < best; ring++) {
        for (int row = -ring; row <= ring; row++) {
            for (int column = -ring; column <= ring; column += abs(row) == ring ? 1 : 2 * ring) {
                point spot = {centre.x + column * CELL_UNITS, centre.y + row * CELL_UNITS};
                if (!motion_fits(g, spot) || point_distance(centre, spot) >= best) continue;
                best = point_distance(centre, spot);
                *feet = spot;
            }
        }
    }
    return best != INT32_MAX;
}

int32_t point_distance(point a, point b) {
    int64_t across = a.x - b.x;
    int64_t down = a.y - b.y;
    return square_root(across * across + down * down);
}

bool point_is_within(point a, point b, int32_t units) {
    return abs(a.x - b.x) <= units && abs(a.y - b.y) <= units && point_distance(a, b) <= units;
}

point point_ahead(stance s, int32_t units) { return moved(s.at, directions[s.facing], units); }

point point_between(point from, point to, int32_t part, int32_t whole) {
    return (point){from.x + (int32_t)((int64_t)(to.x - from.x) * part / whole),
                   from.y + (int32_t)((int64_t)(to.y - from.y) * part / whole)};
}

facing facing_towards(point from, point to) {
    if (abs(to.x - from.x) >= abs(to.y - from.y)) return to.x < from.x ? FACING_LEFT : FACING_RIGHT;
    return to.y < from.y ? FACING_UP : FACING_DOWN;
}

bool box_contains(box b, point p) { return p.x >= b.x && p.x < b.x + b.width && p.y >= b.y && p.y < b.y + b.height; }
