// map_objects.c: the properties that several classes of map object have.
#include "server/adventure/map_objects.h"

#include <stdio.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MAX_PIXELS_PER_SECOND = 600, REST_MAX_MS = 600000 };

const char *object_string(const map_object *o, const char *name) { return properties_string(&o->properties, name, ""); }

// The line of a property, or else of the object that lacks it.
source_pos object_position(const map_object *o, const char *name) {
    const property *p = properties_find(&o->properties, name);
    return p ? p->written_at : o->written_at;
}

void object_blame(loading *l, const place *p, const map_object *o) {
    l->subject = (problem_subject){0};
    if (!o) return;
    TEXT_COPY(l->subject.map, p->id);
    l->subject.object = o->id;
    l->subject.column = clamp_int((o->bounds.x + o->bounds.width / 2) / PIXELS(TILE_PIXELS), 0, p->map->columns - 1);
    l->subject.row = clamp_int((o->bounds.y + o->bounds.height / 2) / PIXELS(TILE_PIXELS), 0, p->map->rows - 1);
}

bool object_is_exit(const map_object *o) { return map_object_is(o, "exit") || map_object_is(o, "place"); }

void object_word(loading *l, const map_object *o, const char *name, const char *const *words, int *value) {
    const char *word = object_string(o, name);
    if (!word[0]) return;
    error known = {""};
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(word, words[i]) == 0) {
            *value = i;
            return;
        }
        error_set(&known, "%s%s%s", known.message, i ? ", " : "", words[i]);
    }
    loading_problem(l, object_position(o, name), "'%s' cannot be '%s', only one of: %s", name, word, known.message);
}

static bool is_inside(loading *l, const map *m, const map_object *o, point p) {
    bool inside = box_contains((box){0, 0, PIXELS(m->width_pixels), PIXELS(m->height_pixels)}, p);
    if (!inside) loading_problem(l, o->written_at, "object %d lies outside the map", o->id);
    return inside;
}

bool object_stance(loading *l, const map *m, const map_object *o, stance *out) {
    int way = FACING_DOWN;
    object_word(l, o, "facing", facing_words, &way);
    *out = (stance){map_object_foot(o), way};
    return is_inside(l, m, o, out->at);
}

void object_free_stance(loading *l, const map *m, const map_object *o, stance *out) {
    if (object_stance(l, m, o, out) && !motion_nearest_fit(&m->ground, &out->at))
        loading_problem(l, m->written_at, "the map has nowhere to stand");
}

bool object_id(loading *l, const map_object *o, bool taken, char id[ID_BYTES]) {
    if (!text_is_id(o->name))
        loading_problem(l, o->written_at, "this %s needs a name of up to %d letters, digits, '_' and '-'", o->kind,
                        ID_BYTES - 1);
    else if (taken)
        loading_problem(l, o->written_at, "another %s is already named '%s'", o->kind, o->name);
    text_copy(id, ID_BYTES, o->name);
    return text_is_id(o->name) && !taken;
}

static void read_corners(loading *l, const map *m, const map_object *o, stance from, route *r) {
    int route_id = 0;
    int tiles = 0;
    read_number(l, &o->properties, "route", 0, INT32_MAX, &route_id);
    read_number(l, &o->properties, "length", 0, MAP_MAX_TILES, &tiles);
    const point straight[] = {from.at, point_ahead(from, PIXELS(tiles * TILE_PIXELS))};
    const map_object *drawn = route_id ? map_object_by_id(m, route_id) : NULL;
    if (route_id && (!drawn || drawn->point_count < 2)) {
        loading_problem(l, object_position(o, "route"), "'route' must be a polyline or a polygon");
        return;
    }
    if (!drawn && tiles == 0) return;
    r->length = drawn ? drawn->point_count : COUNT_OF(straight);
    r->corners = memory_copy(drawn ? drawn->points : straight, r->length, sizeof(point));
    r->mode = drawn && drawn->shape == SHAPE_POLYGON ? ROUTE_LOOP : ROUTE_SHUTTLE;
    for (int i = 0; i < r->length; i++) is_inside(l, m, drawn ? drawn : o, r->corners[i]);
}

void object_route(loading *l, const map *m, const map_object *o, stance from, route *r) {
    static const char *const modes[] = {"once", "shuttle", "loop", NULL};
    read_corners(l, m, o, from, r);
    int mode = r->mode;
    int speed = 40;
    int rest_ms = 0;
    object_word(l, o, "route_mode", modes, &mode);
    read_number(l, &o->properties, "speed", 4, MAX_PIXELS_PER_SECOND, &speed);
    read_number(l, &o->properties, "rest", 0, REST_MAX_MS, &rest_ms);
    r->mode = mode;
    r->units_per_step = (PIXELS(speed) + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    r->rest_steps = SECONDS(rest_ms) / 1000;
}

bool list_next(const char **rest, char word[LABEL_BYTES]) {
    const char *const separators = ", \t\r\n";
    *rest += strspn(*rest, separators);
    size_t length = strcspn(*rest, separators);
    snprintf(word, LABEL_BYTES, "%.*s", (int)length, *rest);
    *rest += length;
    return length > 0;
}

void report_unknown(loading *l, source_pos where, const char *kind, guess meant) {
    if (!loading_doubts(l, meant.written))
        loading_problem(l, where, "unknown %s '%s'%s", kind, meant.written, meant.hint);
}

bool read_number(loading *l, const properties *from, const char *name, int low, int high, int *value) {
    const property *p = properties_find(from, name);
    return !p || loading_expect(l, p->written_at, properties_int(from, name, low, high, value, l->err));
}

void read_switch(loading *l, const properties *from, const char *name, bool *value) {
    const property *p = properties_find(from, name);
    if (p) loading_expect(l, p->written_at, properties_bool(from, name, value, l->err));
}

void read_flag_name(loading *l, const properties *from, const char *name, char flag[ID_BYTES]) {
    const property *p = properties_find(from, name);
    if (!p || !p->value[0]) return;
    if (text_is_id(p->value))
        text_copy(flag, ID_BYTES, p->value);
    else
        loading_problem(l, p->written_at, "the flag '%s' is not an id", p->value);
}

void read_condition(loading *l, const properties *from, condition *out) {
    read_flag_name(l, from, "when", out->when);
    read_flag_name(l, from, "unless", out->unless);
}

void read_script(loading *l, const properties *from, const char *name, int *script) {
    const property *p = properties_find(from, name);
    *script = NONE;
    if (p) loading_expect(l, p->written_at, loading_script(l, p->value, script));
}

void read_label(loading *l, const properties *from, const char *name, name_id *label) {
    const property *p = properties_find(from, name);
    if (p) loading_expect(l, p->written_at, loading_name(l, p->value, label));
}

void read_title(loading *l, const properties *from, name_id *label) {
    const property *p = properties_find(from, "title");
    read_label(l, from, "title", label);
    if (p) loading_text(l, p->written_at, p->value);
}

void read_asset(loading *l, const properties *from, const char *name, asset_kind kind, name_id *asset) {
    const property *p = properties_find(from, name);
    if (p) loading_expect(l, p->written_at, loading_named_asset(l, kind, p->value, asset));
}
