// placing.c: the tools that add props, objects and routes.
#include <math.h>

#include "client/editor/tools/gestures.h"
#include "shared/base/memory.h"

static real_point corner_for(const drafter *d, real_point at) {
    tile_ref t = map_tile(map_of(d), d->prop);
    real_point size = t.set ? tile_size(&t) : (real_point){0};
    real_point corner = {at.x - size.x / 2, at.y + fmin(size.y / 2, TILE_PIXELS / 2.0)};
    return snapped(corner, d->now.shift ? SNAP_PIXELS : 1);
}

real_point drafter_prop_corner(const drafter *d) { return corner_for(d, d->now.at); }

// A tree may stand just past the edge. Any further out, it would be lost from sight.
static bool is_near_map(const map *m, real_point p) {
    return box_holds(
        (real_box){-TILE_PIXELS, -TILE_PIXELS, m->width_pixels + 2 * TILE_PIXELS, m->height_pixels + 2 * TILE_PIXELS},
        p);
}

static void lay_prop(drafter *d, real_point at) {
    const map *m = map_of(d);
    d->last = at;
    if (d->start.secondary) {
        const map_object *o = object_at(m, at, 0, true);
        if (o) document_delete_objects(d->document, &(int){o->id}, 1, &d->failure);
    } else if (d->prop) {
        if (!is_near_map(m, at)) return;
        int layer = d->layer >= 0 && m->layers[d->layer].kind == LAYER_OBJECTS ? d->layer : -1;
        document_add_prop(d->document, layer, d->prop, corner_for(d, at), &d->failure);
    } else {
        error_set(&d->failure, "Choose a prop in the palette first.");
    }
}

void prop_press(drafter *d) { lay_prop(d, d->now.at); }

// One more each time that the pointer has gone most of the prop's width, so that trees just overlap.
void prop_drag(drafter *d) {
    tile_ref t = map_tile(map_of(d), d->prop);
    double gap = t.set && !d->start.secondary ? fmax(0.7 * tile_size(&t).x, TILE_PIXELS / 2.0) : SNAP_PIXELS;
    real_point from = d->last;
    real_point by = {d->now.at.x - from.x, d->now.at.y - from.y};
    double length = hypot(by.x, by.y);
    for (int i = 1; i * gap <= length && !*d->failure.message; i++)
        lay_prop(d, (real_point){from.x + by.x * i * gap / length, from.y + by.y * i * gap / length});
}

real_box drafter_outline(const drafter *d) {
    if (d->tool != TOOL_OBJECT) return box_between(d->start.at, d->now.at);
    real_point to = snapped(d->now.at, SNAP_PIXELS);
    if (!d->placing->is_area) return box_between(to, to);
    real_box drawn = box_between(d->pressed ? snapped(d->start.at, SNAP_PIXELS) : to, to);
    return drawn.width > 0 && drawn.height > 0 ? drawn : cells_in_pixels(map_of(d), cell_at(map_of(d), d->now.at));
}

void object_release(drafter *d) {
    const map *m = map_of(d);
    real_box area = drafter_outline(d);
    if (d->start.secondary || !boxes_meet(area, (real_box){0, 0, m->width_pixels, m->height_pixels})) return;
    int id = document_add_object(d->document, d->placing->kind, NULL, area, &d->failure);
    if (!id) return;
    d->tool = TOOL_SELECT;
    drafter_select(d, id);
}

void drafter_finish_route(drafter *d, bool loops) {
    if (d->tool != TOOL_ROUTE) return;
    if (d->route_count > 1)
        document_set_route(d->document, drafter_subject(d), d->route, d->route_count, loops, &d->failure);
    d->route_count = 0;
    d->tool = TOOL_SELECT;
}

static bool is_near(real_point a, pointer p) { return hypot(a.x - p.at.x, a.y - p.at.y) <= fmax(p.reach, SNAP_PIXELS); }

void route_press(drafter *d) {
    if (d->route_count == 0) {
        const map_object *o = object_at(map_of(d), d->start.at, d->start.reach, false);
        drafter_select(d, o ? o->id : 0);
        drafter_take_tool(d, TOOL_ROUTE);
    } else if (d->route_count > 2 && is_near(d->route[0], d->start)) {
        drafter_finish_route(d, true);
    } else if (d->start.secondary || (d->start.twice && d->route_count > 1)) {
        drafter_finish_route(d, false);
    } else if (!is_near(d->route[d->route_count - 1], d->start)) {
        *APPEND(d->route, d->route_count) = snapped(d->start.at, SNAP_PIXELS);
    }
}
