// ways.c: lays out arrivals and exits so that heroes walk straight on, and never arrive inside an exit.
#include "client/editor/tools/ways.h"

#include <glib.h>
#include <math.h>

#include "client/editor/tools/geometry.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

#define LINKING "Link exit"

enum {
    SNAP = 8,
    SAME_SPOT = 14, // A click this near an arrival means it.
    CLEARANCE = 24, // Between an arrival and the exit behind it.
    THICKNESS = 24, // Of a new exit.
    NEAR_EDGE = 80,
    MAX_BREADTH = 128,
};

static const char *const facing_names[] = {"down", "left", "right", "up"};
static const real_point steps[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};

static facing opposite(facing f) { return FACING_COUNT - 1 - f; }

static real_point foot_of(const map_object *o) { return pixels_of(map_object_foot(o)); }

static bool is_way_out(const map_object *o) { return map_object_is(o, "exit") || map_object_is(o, "place"); }

static bool is_free(document *d, real_point p) {
    const map *m = document_map(d);
    if (p.x < 0 || p.y < 0) return false;
    const ground *g = document_ground(d, (cell_box){(int)p.x / m->tile_width, (int)p.y / m->tile_height, 1, 1});
    return !ground_blocked(g, (int)p.x / CELL_PIXELS, (int)p.y / CELL_PIXELS);
}

static bool is_in_exit(const map *m, real_point p) {
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++)
        if (map_object_is(o, "exit") && map_object_covers(o, units_of(p))) return true;
    return false;
}

// The way out of the map by the nearest edge, if an area is near one.
static facing towards_edge(const map *m, real_box b, facing otherwise) {
    double gaps[] = {m->height_pixels - b.y - b.height, b.x, m->width_pixels - b.x - b.width, b.y};
    facing nearest = FACING_DOWN;
    for (facing f = 0; f < FACING_COUNT; f++)
        if (gaps[f] < gaps[nearest]) nearest = f;
    return gaps[nearest] <= NEAR_EDGE ? nearest : otherwise;
}

static real_point before(real_box exit, facing leaving) {
    return (real_point){exit.x + exit.width / 2 - steps[leaving].x * (exit.width / 2 + CLEARANCE),
                        exit.y + exit.height / 2 - steps[leaving].y * (exit.height / 2 + CLEARANCE)};
}

// Heroes leave by the edge of the map, or else upwards as through a door, unless they could not come from that side.
static facing way_of_leaving(document *d, real_box exit) {
    facing likely = towards_edge(document_map(d), exit, FACING_UP);
    for (int turn = 0; turn < FACING_COUNT; turn++)
        if (is_free(d, before(exit, (likely + turn) % FACING_COUNT))) return (likely + turn) % FACING_COUNT;
    return likely;
}

static real_box exit_behind(const map *m, real_point arrival, facing ahead, double breadth) {
    real_point size = steps[ahead].x != 0 ? (real_point){THICKNESS, breadth} : (real_point){breadth, THICKNESS};
    double left = arrival.x - steps[ahead].x * (CLEARANCE + THICKNESS / 2.0) - size.x / 2;
    double top = arrival.y - steps[ahead].y * (CLEARANCE + THICKNESS / 2.0) - size.y / 2;
    return (real_box){fmax(0, fmin(left, m->width_pixels - size.x)), fmax(0, fmin(top, m->height_pixels - size.y)),
                      size.x, size.y};
}

// A new arrival keeps far enough from the edge for an exit to fit behind it.
static double inside(double place, int size) {
    double margin = fmin(CLEARANCE + THICKNESS, size / 2.0);
    return fmax(margin, fmin(round(place / SNAP) * SNAP, size - margin));
}

way_plan way_foresee(const way *w) {
    const map *m = document_map(w->there);
    real_box exit = object_bounds(map_object_by_id(document_map(w->here), w->exit));
    facing leaving = way_of_leaving(w->here, exit);
    way_plan plan = {.arrival = {inside(w->spot.x, m->width_pixels), inside(w->spot.y, m->height_pixels)}};
    for (int i = 0; i < m->object_count; i++) {
        const map_object *o = &m->objects[i];
        if (map_object_is(o, "arrival") && hypot(foot_of(o).x - w->spot.x, foot_of(o).y - w->spot.y) <= SAME_SPOT)
            plan.existing = o;
        if (is_way_out(o) && w->there != w->here)
            plan.has_way_back |= strcmp(properties_string(&o->properties, "map", ""), document_map_id(w->here)) == 0;
    }
    if (plan.existing) plan.arrival = foot_of(plan.existing);
    plan.facing = opposite(towards_edge(m, (real_box){plan.arrival.x, plan.arrival.y}, opposite(leaving)));
    double breadth = fmax(TILE_PIXELS, fmin(steps[leaving].x != 0 ? exit.height : exit.width, MAX_BREADTH));
    for (int turn = 0; turn <= FACING_COUNT; turn++) { // The last turn is the first again.
        facing ahead = (plan.facing + turn) % FACING_COUNT;
        plan.way_back = exit_behind(m, plan.arrival, ahead, breadth);
        real_point middle = real_box_centre(plan.way_back);
        real_point rim = {middle.x + steps[ahead].x * (THICKNESS - SNAP) / 2,
                          middle.y + steps[ahead].y * (THICKNESS - SNAP) / 2};
        if (!is_free(w->there, rim) || is_in_exit(m, middle)) continue;
        plan.facing = ahead;
        break;
    }
    if (!plan.existing && !is_free(w->there, plan.arrival)) plan.refusal = "Heroes cannot stand there.";
    if (!plan.existing && is_in_exit(m, plan.arrival)) plan.refusal = "That is inside an exit.";
    return plan;
}

static int add_named(document *d, const char *kind, const char *prefix, const document *other, real_box area,
                     error *err) {
    char name[ID_BYTES];
    g_snprintf(name, sizeof name, "%s%s", prefix, document_map_id(other));
    return document_add_object(d, kind, name, area, err);
}

static int add_arrival(document *d, const document *from, real_point at, facing ahead, error *err) {
    int id = add_named(d, "arrival", "from_", from, (real_box){at.x, at.y}, err);
    return id && document_set_property(d, id, "facing", PROPERTY_TEXT, facing_names[ahead], err) ? id : 0;
}

static bool lead(document *d, int exit, const document *to, int arrival, error *err) {
    g_autofree char *name = g_strdup(map_object_by_id(document_map(to), arrival)->name);
    return document_set_property(d, exit, "map", PROPERTY_TEXT, document_map_id(to), err) &&
           document_set_property(d, exit, "to", PROPERTY_TEXT, name, err);
}

static bool add_way_back(const way *w, real_box area, error *err) {
    real_box exit = object_bounds(map_object_by_id(document_map(w->here), w->exit));
    facing leaving = way_of_leaving(w->here, exit);
    int arrival = add_arrival(w->here, w->there, before(exit, leaving), opposite(leaving), err);
    int back = arrival ? add_named(w->there, "exit", "to_", w->here, area, err) : 0;
    return back && lead(w->there, back, w->here, arrival, err);
}

bool way_link(const way *w, bool with_way_back, error *err) {
    way_plan plan = way_foresee(w);
    if (plan.refusal) return error_set(err, "%s", plan.refusal);
    document_begin(w->here, LINKING);
    document_begin(w->there, LINKING);
    int arrival = plan.existing ? plan.existing->id : add_arrival(w->there, w->here, plan.arrival, plan.facing, err);
    bool ok = arrival && lead(w->here, w->exit, w->there, arrival, err) &&
              (!with_way_back || add_way_back(w, plan.way_back, err));
    (ok ? document_end : document_cancel)(w->there);
    (ok ? document_end : document_cancel)(w->here);
    return ok;
}

bool way_link_in_time(const way *w, bool with_way_back, timeline *t, error *err) {
    if (w->there == w->here) return way_link(w, with_way_back, err);
    if (document_changed_on_disk(w->there) || document_changed_on_disk(w->here))
        return error_set(err, "Another program has changed one of the two maps. Nothing was linked.");
    document_begin(w->here, LINKING);
    bool ok = way_link(w, with_way_back, err);
    if (!ok || !document_is_modified(w->there)) {
        document_end(w->here);
        return ok;
    }
    changeset *c = changeset_create();
    if (!changeset_carry_out(c, changeset_save(c, w->there, err), err)) {
        document_cancel(w->here);
        return false;
    }
    timeline_end_with_files(t, LINKING, c);
    return document_save(w->here, err);
}
