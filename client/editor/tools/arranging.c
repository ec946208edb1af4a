// arranging.c: selects objects, and drags them or their handles.
#include <math.h>

#include "client/editor/tools/gestures.h"
#include "shared/base/memory.h"
#include "shared/map/limits.h"

static int place_in_selection(const drafter *d, int id) {
    for (int i = 0; i < d->selected_count; i++)
        if (d->selected[i] == id) return i;
    return -1;
}

bool drafter_is_selected(const drafter *d, int id) { return place_in_selection(d, id) >= 0; }

void selection_add(drafter *d, int id) {
    if (id && !drafter_is_selected(d, id)) *APPEND(d->selected, d->selected_count) = id;
}

void drafter_select(drafter *d, int id) {
    d->selected_count = 0;
    selection_add(d, id);
}

int drafter_subject(const drafter *d) {
    const map *m = map_of(d);
    const map_object *chosen = d->selected_count == 1 ? map_object_by_id(m, d->selected[0]) : NULL;
    if (!chosen) return THE_MAP;
    for (int i = 0; object_is_line(chosen) && i < m->object_count; i++)
        if (m->objects[i].shape == SHAPE_POINT && document_route(d->document, m->objects[i].id) == chosen)
            return m->objects[i].id;
    return chosen->id;
}

void drafter_nudge(drafter *d, real_point by) {
    if (d->selected_count && !d->pressed)
        document_move_objects(d->document, d->selected, d->selected_count, by, &d->failure);
}

static int line_handles(const map_object *o, handle **out) {
    int count = 0;
    for (int i = 0; i < o->point_count; i++) {
        real_point here = pixels_of(o->points[i]);
        real_point next = pixels_of(o->points[(i + 1) % o->point_count]);
        *APPEND(*out, count) = (handle){HANDLE_CORNER, here, o->id, i};
        if (i + 1 < o->point_count || o->shape == SHAPE_POLYGON)
            *APPEND(*out, count) =
                (handle){HANDLE_NEW_CORNER, {(here.x + next.x) / 2, (here.y + next.y) / 2}, o->id, i + 1};
    }
    return count;
}

// A prop has only its corners, and none if they would leave nothing to move it by.
static int side_handles(const map_object *o, double reach, handle **out) {
    real_box b = object_bounds(o);
    bool is_prop = o->shape == SHAPE_TILE;
    int count = 0;
    if (o->is_turned || (is_prop && fmax(b.width, b.height) < 4 * reach)) return 0;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            real_point at = {b.x + b.width * (across + 1) / 2, b.y + b.height * (down + 1) / 2};
            if (is_prop ? across && down : across || down)
                *APPEND(*out, count) = (handle){HANDLE_SIDE, at, o->id, .across = across, .down = down};
        }
    }
    return count;
}

int drafter_handles(const drafter *d, double reach, handle **out) {
    *out = NULL;
    if (d->tool != TOOL_SELECT || d->selected_count != 1) return 0;
    const map_object *o = map_object_by_id(map_of(d), d->selected[0]);
    if (o && o->shape == SHAPE_POINT) o = document_route(d->document, o->id);
    if (!o || o->shape == SHAPE_TEXT || o->shape == SHAPE_POINT) return 0;
    return object_is_line(o) ? line_handles(o, out) : side_handles(o, reach, out);
}

// A route often starts under its walker's feet, and it is the walker that a press there means.
static bool grab_handle(drafter *d) {
    handle *all = NULL;
    int count = drafter_handles(d, d->start.reach, &all);
    const map_object *chosen = count ? map_object_by_id(map_of(d), d->selected[0]) : NULL;
    if (chosen && chosen->shape == SHAPE_POINT && box_holds(object_body(chosen), d->start.at)) count = 0;
    double nearest = d->start.reach;
    for (int i = 0; i < count; i++) {
        double distance = fmax(fabs(all[i].at.x - d->start.at.x), fabs(all[i].at.y - d->start.at.y));
        if (distance > nearest) continue;
        nearest = distance;
        d->held = all[i];
        d->drag = DRAG_HANDLE;
    }
    free(all);
    return d->drag == DRAG_HANDLE;
}

// Puts the held corner there, or takes it out for NULL.
static void change_corner(drafter *d, const real_point *to) {
    const map_object *o = map_object_by_id(map_of(d), d->held.object_id);
    real_point *points = memory_alloc(o->point_count + 1, sizeof *points);
    int count = 0;
    for (int i = 0; i <= o->point_count; i++) {
        if (i == d->held.index && to) points[count++] = *to;
        if (i < o->point_count && (i != d->held.index || d->held.kind == HANDLE_NEW_CORNER))
            points[count++] = pixels_of(o->points[i]);
    }
    if (count < 2)
        document_delete_objects(d->document, &d->held.object_id, 1, &d->failure);
    else if (document_set_points(d->document, o->id, points, count, &d->failure))
        d->held.kind = HANDLE_CORNER;
    free(points);
}

static void move_side(double *start, double *length, int side, double to) {
    double end = *start + *length;
    if (side < 0) *start = fmin(to, end - SNAP_PIXELS);
    if (side > 0) end = fmax(to, *start + SNAP_PIXELS);
    *length = end - *start;
}

static void drag_handle(drafter *d) {
    real_point to = snapped(d->now.at, SNAP_PIXELS);
    if (to.x == d->held.at.x && to.y == d->held.at.y) return;
    d->held.at = to;
    if (d->held.kind != HANDLE_SIDE) {
        change_corner(d, &to);
        return;
    }
    real_box b = object_bounds(map_object_by_id(map_of(d), d->held.object_id));
    move_side(&b.x, &b.width, d->held.across, to.x);
    move_side(&b.y, &b.height, d->held.down, to.y);
    document_resize_object(d->document, d->held.object_id, b, &d->failure);
}

void select_press(drafter *d) {
    d->last = (real_point){0};
    if (grab_handle(d)) {
        step_cancel(d);
        step_begin(d, d->held.kind == HANDLE_SIDE ? "Resize" : "Route");
        if (d->start.secondary && d->held.kind == HANDLE_CORNER) change_corner(d, NULL);
        if (d->start.secondary) d->drag = DRAG_NOTHING;
        return;
    }
    const map_object *o = object_at(map_of(d), d->start.at, d->start.reach, false);
    int place = o ? place_in_selection(d, o->id) : -1;
    if (place >= 0 && d->start.shift) {
        REMOVE_AT(d->selected, d->selected_count, place);
        return;
    }
    if (place < 0 && !d->start.shift) d->selected_count = 0;
    if (o) selection_add(d, o->id);
    d->drag = o ? DRAG_OBJECTS : DRAG_BAND;
}

void select_drag(drafter *d) {
    real_point pulled = {d->now.at.x - d->start.at.x, d->now.at.y - d->start.at.y};
    if (hypot(pulled.x, pulled.y) >= d->start.reach / 2) d->start.reach = 0; // Until then it is a click that shook.
    if (d->start.reach > 0) return;
    if (d->drag == DRAG_HANDLE) drag_handle(d);
    pulled = snapped(pulled, d->now.shift ? SNAP_PIXELS : 1);
    real_point by = {pulled.x - d->last.x, pulled.y - d->last.y};
    if (d->drag == DRAG_OBJECTS && (by.x != 0 || by.y != 0) &&
        document_move_objects(d->document, d->selected, d->selected_count, by, &d->failure))
        d->last = pulled;
}

static void select_within(drafter *d, real_box band) {
    const map *m = map_of(d);
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++)
        if (box_holds(band, pixels_of(map_object_foot(o))) && object_shows(m, o)) selection_add(d, o->id);
}

void select_release(drafter *d) {
    if (d->drag == DRAG_BAND) select_within(d, drafter_outline(d));
}

void drafter_select_all(drafter *d) {
    drafter_take_tool(d, d->tool == TOOL_SELECT ? TOOL_SELECT : TOOL_AREA);
    const map *m = map_of(d);
    if (d->tool == TOOL_AREA)
        d->area = (cell_box){0, 0, m->columns, m->rows};
    else
        select_within(
            d, (real_box){-MAP_MAX_COORDINATE, -MAP_MAX_COORDINATE, 2 * MAP_MAX_COORDINATE, 2 * MAP_MAX_COORDINATE});
}
