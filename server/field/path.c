// path.c: a breadth-first search over a square of coarse cells around the walker.
#include "server/field/path.h"

#include "shared/base/memory.h"

enum {
    STRIDE_PIXELS = 16,
    HALF = PATH_REACH_PIXELS / STRIDE_PIXELS,
    SIDE = 2 * HALF + 1,
    CENTRE = HALF * SIDE + HALF,
    UNSEEN = -1,
};

static point spot_of(point centre, int cell) {
    return (point){centre.x + PIXELS(STRIDE_PIXELS) * (cell % SIDE - HALF),
                   centre.y + PIXELS(STRIDE_PIXELS) * (cell / SIDE - HALF)};
}

static bool is_clear(const ground *g, point from, point to) {
    point reached = motion_reach(g, from, to);
    return reached.x == to.x && reached.y == to.y;
}

// Fills in where each cell was reached from, and returns the one nearest to the goal.
static int search(const ground *g, point from, point to, int16_t came_from[SIDE * SIDE]) {
    static const int neighbours[] = {-1, 1, -SIDE, SIDE};
    int16_t queue[SIDE * SIDE] = {CENTRE};
    int nearest = CENTRE;
    int32_t least = point_distance(from, to);
    came_from[CENTRE] = CENTRE;
    for (int next = 0, queued = 1; next < queued && least > PIXELS(STRIDE_PIXELS); next++) {
        int cell = queue[next];
        point here = spot_of(from, cell);
        if (point_is_within(here, to, least - 1)) {
            least = point_distance(here, to);
            nearest = cell;
        }
        if (abs(cell % SIDE - HALF) == HALF || abs(cell / SIDE - HALF) == HALF) continue;
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            int beside = cell + neighbours[i];
            if (came_from[beside] != UNSEEN || !motion_fits(g, spot_of(from, beside)) ||
                !motion_fits(g, point_between(here, spot_of(from, beside), 1, 2)))
                continue;
            came_from[beside] = (int16_t)cell;
            queue[queued++] = (int16_t)beside;
        }
    }
    return nearest;
}

point path_next(const ground *g, point from, point to) {
    if (is_clear(g, from, to)) return to;
    int16_t came_from[SIDE * SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) came_from[cell] = UNSEEN;
    int cell = search(g, from, to, came_from);
    while (came_from[cell] != CENTRE && !is_clear(g, from, spot_of(from, cell))) cell = came_from[cell];
    return spot_of(from, cell);
}
