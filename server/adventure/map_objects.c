// map_objects.c: the properties that several classes of map object have.
#include "server/adventure/map_objects.h"

#include <stdio.h>
#include <strings.h>

#include "shared/base/memory.h"

enum { MAX_PIXELS_PER_SECOND = 600, REST_MAX_MS = 600000 };

const char *object_string(const map_object *o, const char *name) { return properties_string(&o->properties, name, ""); }

// The line of a property, or else of the object that lacks it.
source_pos object_position(const map_object *o, const char *name) {
    const property *p = properties_find(&o->properties, name);
    return p ? p->written_at : o->written_at;
}

bool object_word(loading *l, const map_object *o, const char *name, const char *const *words, int *value) {
    const char *word = object_string(o, name);
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(word, words[i]) != 0) continue;
        *value = i;
        return true;
    }
    return !word[0] || error_at(l->err, object_position(o, name), "'%s' cannot be '%s'", name, word);
}

bool object_is_inside(loading *l, const map *m, const map_object *o, point p) {
    box whole = {0, 0, PIXELS(m->width_pixels), PIXELS(m->height_pixels)};
    return box_contains(whole, p) || error_at(l->err, o->written_at, "object %d lies outside the map", o->id);
}

bool object_stance(loading *l, const map *m, const map_object *o, stance *out) {
    static const char *const facings[] = {"down", "left", "right", "up", NULL};
    int way = FACING_DOWN;
    if (!object_word(l, o, "facing", facings, &way)) return false;
    *out = (stance){map_object_foot(o), way};
    return object_is_inside(l, m, o, out->at);
}

bool object_free_stance(loading *l, const map *m, const map_object *o, stance *out) {
    return object_stance(l, m, o, out) && (motion_nearest_fit(&m->ground, &out->at) ||
                                           error_at(l->err, o->written_at, "the map has nowhere to stand"));
}

bool object_id(loading *l, const map_object *o, bool taken, char id[ID_BYTES]) {
    if (!text_is_id(o->name))
        return error_at(l->err, o->written_at, "this %s needs a name of up to %d letters, digits, '_' and '-'", o->kind,
                        ID_BYTES - 1);
    if (taken) return error_at(l->err, o->written_at, "another %s is already named '%s'", o->kind, o->name);
    text_copy(id, ID_BYTES, o->name);
    return true;
}

static bool read_corners(loading *l, const map *m, const map_object *o, stance from, route *r) {
    int route_id = 0;
    int tiles = 0;
    if (!properties_int(&o->properties, "route", 0, INT32_MAX, &route_id, l->err) ||
        !properties_int(&o->properties, "length", 0, MAP_MAX_TILES, &tiles, l->err))
        return false;
    const point straight[] = {from.at, point_ahead(from, PIXELS(tiles * TILE_PIXELS))};
    const map_object *drawn = route_id ? map_object_by_id(m, route_id) : NULL;
    if (route_id && (!drawn || drawn->point_count < 2))
        return error_at(l->err, object_position(o, "route"), "'route' must be a polyline or a polygon");
    if (!drawn && tiles == 0) return true;
    r->length = drawn ? drawn->point_count : COUNT_OF(straight);
    r->corners = memory_copy(drawn ? drawn->points : straight, r->length, sizeof(point));
    r->mode = drawn && drawn->shape == SHAPE_POLYGON ? ROUTE_LOOP : ROUTE_SHUTTLE;
    for (int i = 0; i < r->length; i++)
        if (!object_is_inside(l, m, drawn ? drawn : o, r->corners[i])) return false;
    return true;
}

bool object_route(loading *l, const map *m, const map_object *o, stance from, route *r) {
    static const char *const modes[] = {"once", "shuttle", "loop", NULL};
    if (!read_corners(l, m, o, from, r)) return false;
    int mode = r->mode;
    int speed = 40;
    int rest_ms = 0;
    bool ok = object_word(l, o, "route_mode", modes, &mode) &&
              properties_int(&o->properties, "speed", 4, MAX_PIXELS_PER_SECOND, &speed, l->err) &&
              properties_int(&o->properties, "rest", 0, REST_MAX_MS, &rest_ms, l->err);
    r->mode = mode;
    r->units_per_step = (PIXELS(speed) + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    r->rest_steps = SECONDS(rest_ms) / 1000;
    return ok;
}

bool list_next(const char **rest, char word[LABEL_BYTES]) {
    const char *const separators = ", \t\r\n";
    *rest += strspn(*rest, separators);
    size_t length = strcspn(*rest, separators);
    snprintf(word, LABEL_BYTES, "%.*s", (int)length, *rest);
    *rest += length;
    return length > 0;
}

bool read_flag_name(loading *l, const properties *from, const char *name, char flag[ID_BYTES]) {
    const property *p = properties_find(from, name);
    if (!p || !p->value[0]) return true;
    text_copy(flag, ID_BYTES, p->value);
    return text_is_id(p->value) || error_at(l->err, p->written_at, "the flag '%s' is not an id", p->value);
}

bool read_condition(loading *l, const properties *from, condition *out) {
    return read_flag_name(l, from, "when", out->when) && read_flag_name(l, from, "unless", out->unless);
}

bool read_script(loading *l, const properties *from, const char *name, int *script) {
    const property *p = properties_find(from, name);
    *script = NONE;
    return !p || loading_script(l, p->value, script) || loading_fails_at(l, p->written_at);
}

bool read_label(loading *l, const properties *from, const char *name, name_id *label) {
    const property *p = properties_find(from, name);
    return !p || loading_name(l, p->value, label) || loading_fails_at(l, p->written_at);
}

bool read_asset(loading *l, const properties *from, const char *name, asset_kind kind, name_id *asset) {
    const property *p = properties_find(from, name);
    return !p || loading_named_asset(l, kind, p->value, asset) || loading_fails_at(l, p->written_at);
}
