// overlay.c: draws the editor's marks with cairo, in the canvas's pixels.
#include "client/editor/overlay.h"

#include <glib.h>
#include <math.h>

#include "client/editor/icons.h"
#include "client/editor/tools/cast.h"
#include "shared/base/memory.h"

typedef struct {
    cairo_t *cr;
    const drafter *drafter;
    easel *easel;
    const viewport *view;
    const map *map;
} sheet;

// The middle of a pixel, where a thin line is sharp.
static real_point sharp(const sheet *s, real_point on_map) {
    real_point p = viewport_to_canvas(s->view, on_map);
    return (real_point){round(p.x) + 0.5, round(p.y) + 0.5};
}

static void line_to(const sheet *s, real_point on_map) {
    real_point p = sharp(s, on_map);
    cairo_line_to(s->cr, p.x, p.y);
}

static void trace_box(const sheet *s, real_box b) {
    real_point from = sharp(s, (real_point){b.x, b.y});
    real_point to = sharp(s, (real_point){b.x + b.width, b.y + b.height});
    cairo_rectangle(s->cr, from.x, from.y, to.x - from.x, to.y - from.y);
}

// In the current colour, edged with black so that it shows on any ground.
static void stroke_edged(cairo_t *cr, double width) {
    cairo_save(cr);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.55);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    cairo_restore(cr);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void frame(const sheet *s, real_box b, double tint) {
    trace_box(s, b);
    cairo_set_source_rgba(s->cr, 1, 1, 1, tint);
    cairo_fill_preserve(s->cr);
    cairo_set_source_rgb(s->cr, 1, 1, 1);
    stroke_edged(s->cr, 1);
}

static void draw_grid(const sheet *s) {
    real_box seen = viewport_seen(s->view);
    cell_box cells =
        cells_within(s->map, cells_between(cell_at(s->map, (real_point){seen.x, seen.y}),
                                           cell_at(s->map, (real_point){seen.x + seen.width, seen.y + seen.height})));
    real_box b = cells_in_pixels(s->map, cells);
    real_point from = sharp(s, (real_point){b.x, b.y});
    real_point to = sharp(s, (real_point){b.x + b.width, b.y + b.height});
    if (s->map->tile_width * s->view->zoom < 12) return;
    cairo_set_source_rgba(s->cr, 0.1, 0.1, 0.16, 0.3);
    for (int i = 1; i < cells.columns; i++) {
        cairo_rectangle(s->cr, floor(sharp(s, (real_point){b.x + i * s->map->tile_width}).x), floor(from.y), 1,
                        to.y - from.y);
        cairo_fill(s->cr);
    }
    for (int i = 1; i < cells.rows; i++) {
        cairo_rectangle(s->cr, floor(from.x), floor(sharp(s, (real_point){0, b.y + i * s->map->tile_height}).y),
                        to.x - from.x, 1);
        cairo_fill(s->cr);
    }
}

static void draw_icon(cairo_t *cr, const char *kind, real_point centre, double scale) {
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -ICON_PIXELS / 2.0, -ICON_PIXELS / 2.0);
    icon_use_class_colour(cr, kind, 1);
    icon_draw(cr, kind);
    cairo_restore(cr);
}

static void draw_badge(const sheet *s, const char *kind, real_point on_map) {
    real_point p = sharp(s, on_map);
    double scale = fmin(1, fmax(0.6, s->view->zoom));
    cairo_new_path(s->cr);
    cairo_arc(s->cr, p.x, p.y, 11 * scale, 0, 2 * M_PI);
    cairo_set_source_rgba(s->cr, 0.06, 0.06, 0.1, 0.8);
    cairo_fill(s->cr);
    draw_icon(s->cr, kind, p, 0.7 * scale);
}

static void draw_label(const sheet *s, const map_object *o) {
    const char *destination = properties_string(&o->properties, "map", NULL);
    g_autofree char *words = destination ? g_strconcat("to ", destination, NULL) : g_strdup(o->name);
    if (!*words || object_is_hollow(o)) return;
    real_box b = object_bounds(o);
    real_point p = sharp(s, real_box_centre(b));
    cairo_text_extents_t size;
    cairo_text_extents(s->cr, words, &size);
    p = (real_point){floor(p.x - size.x_advance / 2), floor(p.y) + (o->shape == SHAPE_POINT ? 12 : -8)};
    cairo_set_source_rgba(s->cr, 0.06, 0.06, 0.1, 0.75);
    cairo_rectangle(s->cr, p.x - 4, p.y, ceil(size.x_advance) + 8, 16);
    cairo_fill(s->cr);
    icon_use_class_colour(s->cr, o->kind, 1);
    cairo_move_to(s->cr, p.x, p.y + 12);
    cairo_show_text(s->cr, words);
    cairo_new_path(s->cr);
}

static void trace_area(const sheet *s, const map_object *o) {
    if (!o->rim) trace_box(s, object_bounds(o));
    for (const point *p = o->rim; p < END_OF(o->rim, o->rim_count); p++)
        line_to(s, pixels_of((point){o->bounds.x + p->x, o->bounds.y + p->y}));
    cairo_close_path(s->cr);
}

// What has been traced.
static void fill_area(const sheet *s, const char *kind) {
    icon_use_class_colour(s->cr, kind, 0.2);
    cairo_fill_preserve(s->cr);
    icon_use_class_colour(s->cr, kind, 1);
    stroke_edged(s->cr, 1);
}

static void stroke_route(cairo_t *cr) {
    cairo_save(cr);
    cairo_set_dash(cr, (const double[]){6, 4}, 2, 0);
    icon_use_class_colour(cr, "route", 1);
    stroke_edged(cr, 2);
    cairo_restore(cr);
}

// The way of one who walks so many tiles straight ahead.
static void draw_stroll(const sheet *s, const map_object *o) {
    int tiles = 0;
    if (!properties_int(&o->properties, "length", 0, MAP_MAX_TILES, &tiles, &(error){0}) || !tiles) return;
    real_point from = pixels_of(map_object_foot(o));
    facing way = facing_of(o);
    line_to(s, from);
    line_to(s, (real_point){from.x + tiles * TILE_PIXELS * ((way == FACING_RIGHT) - (way == FACING_LEFT)),
                            from.y + tiles * TILE_PIXELS * ((way == FACING_DOWN) - (way == FACING_UP))});
    stroke_route(s->cr);
}

static void draw_object(const sheet *s, const map_object *o) {
    if (object_is_hollow(o)) {
        for (int i = 0; i < o->point_count; i++) line_to(s, pixels_of(o->points[i]));
        if (o->shape == SHAPE_POLYGON) cairo_close_path(s->cr);
        stroke_route(s->cr);
        return;
    }
    draw_stroll(s, o);
    if (o->shape != SHAPE_POINT) {
        trace_area(s, o);
        fill_area(s, o->kind);
    } else if (!easel_shows_sprite(s->easel, o)) {
        draw_badge(s, o->kind, pixels_of(map_object_foot(o)));
    }
}

static void draw_objects(const sheet *s) {
    enum { LABEL_ROOM = 100 };
    real_box seen = viewport_seen(s->view);
    seen =
        (real_box){seen.x - LABEL_ROOM, seen.y - LABEL_ROOM, seen.width + 2 * LABEL_ROOM, seen.height + 2 * LABEL_ROOM};
    g_autoptr(GPtrArray) marked = g_ptr_array_new();
    for (const map_object *o = s->map->objects; o < END_OF(s->map->objects, s->map->object_count); o++)
        if ((o->shape != SHAPE_TILE || object_class_of(o)) && boxes_meet(seen, object_bounds(o)) &&
            object_shows(s->map, o))
            g_ptr_array_add(marked, (void *)o);
    for (guint i = 0; i < marked->len; i++) draw_object(s, marked->pdata[i]);
    cairo_select_font_face(s->cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(s->cr, 11);
    for (guint i = 0; i < marked->len && s->view->zoom >= 0.5; i++) draw_label(s, marked->pdata[i]);
}

static void draw_handle(const sheet *s, real_point on_map, double half) {
    real_point p = sharp(s, on_map);
    cairo_rectangle(s->cr, p.x - half, p.y - half, 2 * half, 2 * half);
    cairo_set_source_rgb(s->cr, 1, 1, 1);
    cairo_fill_preserve(s->cr);
    stroke_edged(s->cr, 1);
}

static void draw_selection(const sheet *s) {
    const drafter *d = s->drafter;
    real_box seen = viewport_seen(s->view);
    if (d->area.columns) frame(s, cells_in_pixels(s->map, d->area), 0.2);
    for (const map_object *o = s->map->objects; o < END_OF(s->map->objects, s->map->object_count); o++)
        if (boxes_meet(seen, object_body(o)) && !object_is_line(o) && drafter_is_selected(d, o->id))
            frame(s, object_body(o), 0.1);
    handle *handles = NULL;
    int count = drafter_handles(d, HANDLE_REACH / s->view->zoom, &handles);
    for (int i = 0; i < count; i++) draw_handle(s, handles[i].at, handles[i].kind == HANDLE_NEW_CORNER ? 1 : 3);
    free(handles);
}

static void draw_ghost(const sheet *s, stamp tiles, real_point bottom_left) {
    cairo_surface_t *picture = easel_picture(s->easel, tiles);
    real_point top_left = {bottom_left.x, bottom_left.y - cairo_image_surface_get_height(picture)};
    easel_paint(s->cr, picture, viewport_to_canvas(s->view, top_left), s->view->zoom, 0.75);
    cairo_surface_destroy(picture);
}

// A terrain shows for half a tile around each of its corners.
static void draw_footprint(const sheet *s) {
    const drafter *d = s->drafter;
    real_box b = cells_in_pixels(s->map, drafter_footprint(d));
    if (drafter_is_on_corners(d))
        b = (real_box){b.x - s->map->tile_width / 2.0, b.y - s->map->tile_height / 2.0, b.width + s->map->tile_width,
                       b.height + s->map->tile_height};
    bool shows_tiles = d->tool == TOOL_BRUSH && d->tiles.gids && !d->pressed;
    if (shows_tiles) draw_ghost(s, d->tiles, (real_point){b.x, b.y + b.height});
    frame(s, b, shows_tiles ? 0 : 0.15);
}

static void draw_hover(const sheet *s) {
    const drafter *d = s->drafter;
    const map_object *o = d->pressed ? NULL : object_at(s->map, d->now.at, d->now.reach, false);
    if (d->drag == DRAG_BAND) frame(s, drafter_outline(d), 0.15);
    if (!o || object_is_line(o)) return;
    trace_box(s, object_body(o));
    cairo_set_source_rgba(s->cr, 1, 1, 1, 0.6);
    cairo_set_line_width(s->cr, 1);
    cairo_stroke(s->cr);
}

static void draw_new_route(const sheet *s) {
    const drafter *d = s->drafter;
    for (int i = 0; i < d->route_count; i++) line_to(s, d->route[i]);
    line_to(s, snapped(d->now.at, SNAP_PIXELS));
    stroke_route(s->cr);
    for (int i = 0; i < d->route_count; i++) draw_handle(s, d->route[i], 3);
}

static void draw_new_object(const sheet *s) {
    real_box b = drafter_outline(s->drafter);
    if (s->drafter->placing->is_area) {
        trace_box(s, b);
        fill_area(s, s->drafter->placing->kind);
    }
    draw_badge(s, s->drafter->placing->kind, real_box_centre(b));
}

static void draw_tool(const sheet *s) {
    const drafter *d = s->drafter;
    switch (d->tool) {
    case TOOL_SELECT: draw_hover(s); break;
    case TOOL_ROUTE: (d->route_count ? draw_new_route : draw_hover)(s); break;
    case TOOL_OBJECT: draw_new_object(s); break;
    case TOOL_PROP: draw_ghost(s, (stamp){1, 1, &d->prop}, drafter_prop_corner(d)); break;
    case TOOL_PASTE: break;
    default: draw_footprint(s);
    }
}

void overlay_draw(cairo_t *cr, const drafter *d, easel *e, const viewport *v, overlays shown) {
    const sheet s = {cr, d, e, v, document_map(d->document)};
    if (shown.grid) draw_grid(&s);
    if (shown.objects) draw_objects(&s);
    draw_selection(&s);
    if (d->hovers) draw_tool(&s);
}
