// placement.c: the way between a tile's own pixels and the map's.
#include "shared/map/placement.h"

#include <math.h>

real_point tile_size(const tile_ref *t) {
    if (t->entry) return (real_point){t->entry->width, t->entry->height};
    return (real_point){t->set->tile_width, t->set->tile_height};
}

static real_point swapped(real_point p, unsigned flips) { return flips & FLIP_DIAGONAL ? (real_point){p.y, p.x} : p; }

tile_placement placement_make(tile_ref t, real_point corner, real_point size) {
    real_point natural = tile_size(&t);
    real_point scale = {size.x / natural.x, size.y / natural.y};
    real_point drawn = size;
    if (t.set->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        drawn = (real_point){natural.x * scale.x, natural.y * scale.y};
    }
    real_point room = size;
    size = swapped(size, t.flips);
    drawn = swapped(drawn, t.flips);
    corner.x += t.set->offset_x * scale.x + (size.x - drawn.x) / 2;
    corner.y += t.set->offset_y * scale.y - (size.y - drawn.y) / 2;
    return (tile_placement){.tile = t, .area = {corner.x, corner.y - drawn.y, drawn.x, drawn.y}, .room = room};
}

void placement_turn(tile_placement *p, real_point pivot, double degrees) {
    real_point before = real_box_centre(p->area);
    real_point after = real_point_turned(before, pivot, degrees);
    p->area.x += after.x - before.x;
    p->area.y += after.y - before.y;
    p->rotation = degrees;
}

tile_placement placement_of_frame(const tile_placement *p, int id) {
    tile_ref frame = {p->tile.set, id, tileset_entry(p->tile.set, id), p->tile.flips};
    tile_placement shown = placement_make(frame, (real_point){0}, p->room);
    real_box own = placement_make(p->tile, (real_point){0}, p->room).area;
    shown.area.x += p->area.x - own.x;
    shown.area.y += p->area.y - own.y;
    placement_turn(&shown, real_box_centre(p->area), p->rotation);
    return shown;
}

real_box placement_bounds(const tile_placement *p) {
    return real_box_turned(p->area, real_box_centre(p->area), p->rotation);
}

real_box placement_to_map(const tile_placement *p, real_box on_tile) {
    unsigned flips = p->tile.flips;
    real_point whole = swapped(tile_size(&p->tile), flips);
    real_point start = swapped((real_point){on_tile.x, on_tile.y}, flips);
    real_point size = swapped((real_point){on_tile.width, on_tile.height}, flips);
    if (flips & FLIP_HORIZONTAL) start.x = whole.x - start.x - size.x;
    if (flips & FLIP_VERTICAL) start.y = whole.y - start.y - size.y;
    real_point scale = {p->area.width / whole.x, p->area.height / whole.y};
    real_box upright = {p->area.x + start.x * scale.x, p->area.y + start.y * scale.y, size.x * scale.x,
                        size.y * scale.y};
    return real_box_turned(upright, real_box_centre(p->area), p->rotation);
}

real_point placement_to_tile(const tile_placement *p, real_point on_map) {
    unsigned flips = p->tile.flips;
    real_point whole = swapped(tile_size(&p->tile), flips);
    real_point upright = real_point_turned(on_map, real_box_centre(p->area), -p->rotation);
    real_point at = {(upright.x - p->area.x) / p->area.width * whole.x,
                     (upright.y - p->area.y) / p->area.height * whole.y};
    if (flips & FLIP_HORIZONTAL) at.x = whole.x - at.x;
    if (flips & FLIP_VERTICAL) at.y = whole.y - at.y;
    return swapped(at, flips);
}
