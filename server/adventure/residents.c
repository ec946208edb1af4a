// residents.c: the NPCs, objects, save points and monsters of a map.
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "shared/base/memory.h"

enum { MAX_PIXELS_PER_SECOND = 600, REST_MAX_MS = 600000, RATE_MAX_PERCENT = 1000 };

static bool read_way(loading *l, const map *m, const map_object *o, resident *r) {
    int route_id = 0;
    int tiles = 0;
    if (!properties_int(&o->properties, "route", 0, INT32_MAX, &route_id, l->err) ||
        !properties_int(&o->properties, "length", 0, MAP_MAX_TILES, &tiles, l->err))
        return false;
    const point straight[] = {r->stance.at, point_ahead(r->stance, PIXELS(tiles * TILE_PIXELS))};
    const map_object *drawn = route_id ? map_object_by_id(m, route_id) : NULL;
    if (route_id && (!drawn || drawn->point_count < 2))
        return error_at(l->err, object_position(o, "route"), "'route' must be a polyline or a polygon");
    if (!drawn && tiles == 0) return true;
    r->route_length = drawn ? drawn->point_count : COUNT_OF(straight);
    r->route = memory_copy(drawn ? drawn->points : straight, r->route_length, sizeof(point));
    r->route_mode = drawn && drawn->shape == SHAPE_POLYGON ? ROUTE_LOOP : ROUTE_SHUTTLE;
    for (int i = 0; i < r->route_length; i++)
        if (!object_is_inside(l, m, drawn ? drawn : o, r->route[i])) return false;
    return true;
}

static bool read_motion(loading *l, const map *m, const map_object *o, resident *r) {
    static const char *const modes[] = {"once", "shuttle", "loop", NULL};
    if (!object_stance(l, m, o, &r->stance) || !read_way(l, m, o, r)) return false;
    int mode = r->route_mode;
    int speed = 40;
    int rest_ms = 0;
    bool ok = object_word(l, o, "route_mode", modes, &mode) &&
              properties_int(&o->properties, "speed", 4, MAX_PIXELS_PER_SECOND, &speed, l->err) &&
              properties_int(&o->properties, "rest", 0, REST_MAX_MS, &rest_ms, l->err) &&
              properties_int(&o->properties, "rate", 1, RATE_MAX_PERCENT, &r->rate, l->err) &&
              read_label(l, &o->properties, "action", &r->action);
    r->route_mode = mode;
    r->units_per_step = (PIXELS(speed) + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    r->rest_steps = SECONDS(rest_ms) / 1000;
    return ok;
}

static bool read_npc(loading *l, const place *p, const map_object *o, resident *r) {
    static const char *const talks[] = {"locked", "free", NULL};
    const properties *from = &o->properties;
    int freely = 0;
    bool ok = read_label(l, from, "title", &r->label) && read_asset(l, from, "sprite", ASSET_SPRITE, &r->sprite) &&
              read_script(l, from, "script", &r->script) && object_word(l, o, "talk", talks, &freely) &&
              read_script(l, from, "scene", &r->scene.script) &&
              read_flag_name(l, from, "scene_when", r->scene.condition.when) && read_condition(l, from, &r->presence) &&
              properties_bool(from, "hidden", &r->hidden, l->err);
    r->talks_freely = freely;
    return ok && (r->scene.script == NONE || place_is_private(l, p, o->written_at, "a cutscene"));
}

static bool read_object(loading *l, const place *p, const map_object *o, resident *r) {
    adventure *a = l->adventure;
    r->object = adventure_object(a, o->name);
    if (r->object == NONE)
        return error_at(l->err, o->written_at, "unknown object '%s': define it in data/objects.lua", o->name);
    object_def *def = &a->objects[r->object];
    if (def->home != NONE)
        return error_at(l->err, o->written_at, "the object '%s' is already on the map '%s'", o->name,
                        a->places[def->home].id);
    if (def->portable && r->route) return error_at(l->err, o->written_at, "a portable object cannot have a route");
    def->home = (int)(p - a->places);
    r->label = def->label;
    r->sprite = def->sprite;
    return true;
}

static bool read_save_point(loading *l, const map_object *o, resident *r) {
    return loading_named_asset(l, ASSET_SPRITE, properties_string(&o->properties, "sprite", "save_point"),
                               &r->sprite) ||
           loading_fails_at(l, object_position(o, "sprite"));
}

bool read_resident(loading *l, place *p, const map_object *o, resident_kind kind) {
    bool taken = FIND(p->residents, p->resident_count, o->name) != NONE;
    resident *r = APPEND(p->residents, p->resident_count);
    *r = (resident){.kind = kind, .action = ACTION_STAND, .object = NONE, .script = NONE, .scene.script = NONE};
    if (!read_motion(l, p->map, o, r)) return false;
    if (kind == RESIDENT_SAVE_POINT) return read_save_point(l, o, r);
    return object_id(l, o, taken, r->id) && (kind == RESIDENT_NPC ? read_npc : read_object)(l, p, o, r);
}

static bool read_kinds(loading *l, const map_object *o, group_def *group) {
    const char *const separators = ", \t\r\n";
    source_pos where = object_position(o, "kinds");
    for (const char *at = object_string(o, "kinds"); *(at += strspn(at, separators)); at += strcspn(at, separators)) {
        char id[LABEL_BYTES];
        snprintf(id, sizeof id, "%.*s", (int)strcspn(at, separators), at);
        int monster = FIND(l->adventure->monsters, l->adventure->monster_count, id);
        if (monster == NONE) return error_at(l->err, where, "unknown monster '%s'", id);
        if (group->count == GROUP_MAX_MONSTERS)
            return error_at(l->err, where, "a group has at most %d monsters", GROUP_MAX_MONSTERS);
        group->monsters[group->count++] = monster;
    }
    return group->count > 0 || error_at(l->err, where, "'kinds' must name at least one monster");
}

bool read_group(loading *l, place *p, const map_object *o) {
    if (p->is_world) return error_at(l->err, o->written_at, "a world map cannot have monsters");
    group_def *group = APPEND(p->groups, p->group_count);
    TEXT_COPY(group->id, o->name);
    stance post = {0};
    bool ok = place_is_private(l, p, o->written_at, "monsters") &&
              read_flag_name(l, &o->properties, "flag", group->flag) &&
              read_condition(l, &o->properties, &group->presence) && object_free_stance(l, p->map, o, &post) &&
              read_kinds(l, o, group);
    group->post = post.at;
    return ok;
}
