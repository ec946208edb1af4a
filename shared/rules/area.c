// area.c: the geometry of techs.
#include "shared/rules/area.h"

#include <stdlib.h>

#include "shared/base/number.h"

static int32_t length(int64_t x, int64_t y) { return square_root(x * x + y * y); }

point area_line_end(point caster, point target) {
    int64_t x = target.x - caster.x;
    int64_t y = target.y - caster.y;
    int32_t so_far = length(x, y);
    if (so_far == 0) return caster;
    return (point){caster.x + (int32_t)(x * AREA_LINE_UNITS / so_far),
                   caster.y + (int32_t)(y * AREA_LINE_UNITS / so_far)};
}

static bool is_on_line(int32_t reach, point caster, point target, point other) {
    point end = area_line_end(caster, target);
    int64_t line_x = end.x - caster.x;
    int64_t line_y = end.y - caster.y;
    int64_t along = (line_x * (other.x - caster.x) + line_y * (other.y - caster.y)) / AREA_LINE_UNITS;
    int64_t across = (line_x * (other.y - caster.y) - line_y * (other.x - caster.x)) / AREA_LINE_UNITS;
    return along > 0 && along <= AREA_LINE_UNITS && llabs(across) <= reach;
}

bool area_covers(move_area a, point caster, point target, point other) {
    if (other.x == target.x && other.y == target.y) return true;
    if (a.shape == AREA_LINE) return is_on_line(a.reach, caster, target, other);
    return a.shape == AREA_CIRCLE &&
           length(other.x - target.x, (int64_t)(other.y - target.y) * 100 / AREA_DEPTH_PERCENT) <= a.reach;
}
