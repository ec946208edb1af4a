// map_objects.c: the properties that several classes of map object have.
#include "server/adventure/map_objects.h"

#include <strings.h>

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
