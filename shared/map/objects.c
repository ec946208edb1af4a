// objects.c: reads a map's objects, and the templates that they are made from.
#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

// An object as written. A template is one too, and gives its instances whatever they leave out.
typedef struct object_template {
    char *file; // Of a template.
    char *name, *kind;
    outline outline;
    tile_ref tile;
    map_text text;
    bool visible;
    properties properties;
} draft;

static const draft blank = {.name = "", .kind = "", .visible = true};

static map_text read_text(reading *r, const xml_element *object, map_text base) {
    static const char *const across[] = {"left", "center", "right", "justify", NULL};
    static const char *const down[] = {"top", "center", "bottom", NULL};
    const xml_element *e = xml_child(object, "text");
    if (!e) {
        if (base.words) base.words = memory_copy_string(base.words);
        return base;
    }
    if (strlen(xml_text(e)) > MAP_MAX_TEXT_BYTES)
        reading_fail(r, e->at, "the text is longer than the limit of %d bytes", MAP_MAX_TEXT_BYTES);
    map_text t = {.words = memory_copy_string(xml_text(e))};
    t.colour = read_colour(r, e, "color", 0xff000000);
    t.pixel_size = read_whole(r, e, "pixelsize", 0, IMAGE_MAX_PIXELS, 16);
    t.wraps = read_whole(r, e, "wrap", 0, 1, 0);
    t.is_bold = read_whole(r, e, "bold", 0, 1, 0);
    t.is_italic = read_whole(r, e, "italic", 0, 1, 0);
    t.is_underlined = read_whole(r, e, "underline", 0, 1, 0);
    t.is_struck_out = read_whole(r, e, "strikeout", 0, 1, 0);
    t.names_font = strcmp(xml_attribute(e, "fontfamily", "sans-serif"), "sans-serif") != 0;
    enum { JUSTIFY = 3 };
    int alignment = read_choice(r, e, "halign", across);
    t.is_justified = alignment == JUSTIFY;
    t.halves_before = alignment % JUSTIFY;
    t.halves_above = read_choice(r, e, "valign", down);
    return t;
}

// `tile` is what its own gid names, which only the caller can tell.
static void read_draft(reading *r, const xml_element *e, tile_ref tile, const draft *base, draft *d) {
    uint32_t number = read_gid(r, e) & GID_MASK;
    if (number && !tile.set) reading_fail(r, e->at, "the object's tile %u is in none of the file's tilesets", number);
    if (read_real(r, e, "opacity", 0, 1, 1) != 1) reading_fail(r, e->at, "an object's own opacity is not supported");
    d->tile = number ? tile : base->tile;
    d->name = read_name(r, e, "name", base->name);
    d->kind = read_kind(r, e, base->kind);
    d->outline = outline_read(r, e, &base->outline);
    d->text = read_text(r, e, base->text);
    d->visible = read_whole(r, e, "visible", 0, 1, base->visible);
    d->properties = properties_read(r, e);
}

// A template numbers its tile by a tileset of its own, which the map usually has too.
static tile_ref read_template_tile(reading *r, const xml_element *root, uint32_t gid, map *m) {
    const xml_element *e = xml_child(root, "tileset");
    if (!e) return (tile_ref){0};
    char *file = read_path(r, e, "source");
    const tileset *set = NULL;
    for (int i = 0; i < m->tileset_count; i++)
        if (strcmp(m->tilesets[i].set->file, file) == 0) set = m->tilesets[i].set;
    free(file);
    if (!set) set = map_add_tileset(r, e, UINT32_MAX, m);
    return set ? tile_of(set, (uint32_t)read_required(r, e, "firstgid", 1, GID_MASK), gid) : (tile_ref){0};
}

const xml_element *template_open(reading *r, const char *file, const xml_element *instance, xml_element *root) {
    if (!reading_open(r, file, instance, "template", root)) return NULL;
    const xml_element *e = xml_child(root, "object");
    if (!e) reading_fail(r, root->at, "the template has no object");
    return e;
}

static void read_template(reading *r, const xml_element *instance, map *m, draft *t) {
    xml_element root;
    const xml_element *e = template_open(r, t->file, instance, &root);
    if (e) read_draft(r, e, read_template_tile(r, &root, read_gid(r, e), m), &blank, t);
    xml_free(&root);
}

static const draft *template_of(reading *r, const xml_element *instance, map *m) {
    if (!xml_attribute(instance, "template", NULL)) return &blank;
    char *file = read_path(r, instance, "template");
    for (int i = 0; i < m->template_count; i++) {
        if (strcmp(m->templates[i]->file, file) != 0) continue;
        free(file);
        return m->templates[i];
    }
    if (m->template_count == MAP_MAX_TEMPLATES)
        reading_fail(r, instance->at, "past the limit of %d templates", MAP_MAX_TEMPLATES);
    draft *t = memory_alloc(1, sizeof *t);
    t->file = file;
    *APPEND(m->templates, m->template_count) = t;
    read_template(r, instance, m, t);
    return r->failed ? &blank : t;
}

static int32_t to_units(double pixels) {
    enum { FAR = 8 * MAP_MAX_COORDINATE }; // Only a stretched tile's offset can reach it.
    return (int32_t)lround(fmax(-FAR, fmin(pixels, FAR)) * UNITS_PER_PIXEL);
}

static box to_box(real_box b) { return (box){to_units(b.x), to_units(b.y), to_units(b.width), to_units(b.height)}; }

static void add_to_rim(map_object *o, real_point p) {
    *APPEND(o->rim, o->rim_count) = (point){to_units(p.x) - o->bounds.x, to_units(p.y) - o->bounds.y};
}

static void trace_box(map_object *o, real_box b, real_point pivot, double degrees) {
    const real_point corners[] = {
        {b.x, b.y}, {b.x + b.width, b.y}, {b.x + b.width, b.y + b.height}, {b.x, b.y + b.height}};
    for (int i = 0; degrees != 0 && i < COUNT_OF(corners); i++)
        add_to_rim(o, real_point_turned(corners[i], pivot, degrees));
}

static void trace_ellipse(map_object *o, real_box b, real_point pivot, double degrees) {
    enum { SIDES = 64 }; // Within a pixel of the curve, up to 50 tiles across.
    for (int i = 0; i < SIDES; i++) {
        real_point p = real_point_turned((real_point){1, 0.5}, (real_point){0.5, 0.5}, 360.0 * i / SIDES);
        add_to_rim(o, real_point_turned((real_point){b.x + p.x * b.width, b.y + p.y * b.height}, pivot, degrees));
    }
}

static void place_shape(const outline *drawn, map_object *o) {
    real_point pivot = {drawn->area.x, drawn->area.y};
    o->shape = drawn->shape;
    o->bounds = to_box(outline_bounds(drawn));
    for (int i = 0; i < drawn->point_count; i++) {
        real_point upright = {pivot.x + drawn->points[i].x, pivot.y + drawn->points[i].y};
        real_point p = real_point_turned(upright, pivot, drawn->rotation);
        *APPEND(o->points, o->point_count) = (point){to_units(p.x), to_units(p.y)};
        if (o->shape == SHAPE_POLYGON) add_to_rim(o, p);
    }
    if (o->shape == SHAPE_ELLIPSE) trace_ellipse(o, drawn->area, pivot, drawn->rotation);
    if (o->shape == SHAPE_RECTANGLE || o->shape == SHAPE_TEXT) trace_box(o, drawn->area, pivot, drawn->rotation);
    if (o->shape != SHAPE_TEXT) return;
    o->placement.area = real_box_turned(drawn->area, pivot, 0);
    placement_turn(&o->placement, pivot, drawn->rotation);
}

static void place_tile(reading *r, tile_ref tile, const outline *drawn, map_object *o) {
    real_box area = drawn->area;
    real_point natural = tile_size(&tile);
    real_point size = {area.width != 0 ? fabs(area.width) : natural.x,
                       area.height != 0 ? fabs(area.height) : natural.y};
    if (fmax(size.x, size.y) > IMAGE_MAX_PIXELS)
        reading_fail(r, o->written_at, "the tile object is past the limit of %d pixels a side", IMAGE_MAX_PIXELS);
    real_point anchor = tile.set->anchor;
    if (area.width < 0) anchor.x = 1 - anchor.x;
    if (area.height < 0) anchor.y = 1 - anchor.y;
    tile.flips ^= (area.width < 0 ? FLIP_HORIZONTAL : 0) | (area.height < 0 ? FLIP_VERTICAL : 0);
    o->shape = SHAPE_TILE;
    o->placement =
        placement_make(tile, (real_point){area.x - anchor.x * size.x, area.y + (1 - anchor.y) * size.y}, size);
    placement_turn(&o->placement, (real_point){area.x, area.y}, drawn->rotation);
    o->bounds = to_box(placement_bounds(&o->placement));
    trace_box(o, o->placement.area, real_box_centre(o->placement.area), drawn->rotation);
    if (!tile.entry) return;
    o->properties.of_tile = &tile.entry->properties;
    if (*o->kind) return;
    free(o->kind);
    o->kind = memory_copy_string(tile.entry->kind);
}

static void read_object(reading *r, const xml_element *e, real_point offset, map *m) {
    const draft *base = template_of(r, e, m);
    if (r->failed) return;
    draft d = {0};
    read_draft(r, e, map_tile(m, read_gid(r, e)), base, &d);
    d.outline.area.x += offset.x;
    d.outline.area.y += offset.y;
    map_object *o = APPEND(m->objects, m->object_count);
    *o = (map_object){.id = read_whole(r, e, "id", 0, INT32_MAX, 0),
                      .name = d.name,
                      .kind = d.kind,
                      .properties = d.properties,
                      .written_at = e->at,
                      .visible = d.visible,
                      .is_turned = d.outline.rotation != 0,
                      .text = d.text,
                      .order_y = d.outline.area.y};
    o->properties.of_template = &base->properties;
    if (d.tile.set)
        place_tile(r, d.tile, &d.outline, o);
    else
        place_shape(&d.outline, o);
    free(d.outline.points);
}

void objects_read(reading *r, const xml_element *group, real_point offset, map *m) {
    for (int i = 0; i < group->child_count && !r->failed; i++) {
        const xml_element *e = &group->children[i];
        if (!xml_is(e, "object")) continue;
        if (m->object_count == MAP_MAX_OBJECTS) reading_fail(r, e->at, "past the limit of %d objects", MAP_MAX_OBJECTS);
        read_object(r, e, offset, m);
    }
}

void objects_free(map *m) {
    for (int i = 0; i < m->object_count; i++) {
        map_object *o = &m->objects[i];
        free(o->name);
        free(o->kind);
        free(o->points);
        free(o->rim);
        free(o->text.words);
        properties_free(&o->properties);
    }
    free(m->objects);
    for (int i = 0; i < m->template_count; i++) {
        draft *t = m->templates[i];
        free(t->file);
        free(t->name);
        free(t->kind);
        free(t->outline.points);
        free(t->text.words);
        properties_free(&t->properties);
        free(t);
    }
    free(m->templates);
}
