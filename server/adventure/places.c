// places.c: turns maps and their objects into places, starting from the first and following every exit.
#include "server/adventure/loading.h"

#include <stdio.h>
#include <strings.h>

#include "protocol/game/manifest.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { ROUTE_MAX_PIXELS_PER_SECOND = 600, REST_MAX_MS = 600000 };

static bool is_a(const map_object *o, const char *kind) { return strcasecmp(o->kind, kind) == 0; }

static const char *string_of(const map_object *o, const char *name) {
    return properties_string(&o->properties, name, "");
}

// The line of a property, or else of the object that lacks it.
static source_pos position_of(const map_object *o, const char *name) {
    const property *p = properties_find(&o->properties, name);
    return p ? p->written_at : o->written_at;
}

static bool read_word(loading *l, const map_object *o, const char *name, const char *const *words, int *value) {
    const char *word = string_of(o, name);
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(word, words[i]) != 0) continue;
        *value = i;
        return true;
    }
    return !word[0] || error_at(l->err, position_of(o, name), "'%s' cannot be '%s'", name, word);
}

static bool check_inside(loading *l, const map *m, const map_object *o, point p) {
    box whole = {0, 0, PIXELS(m->width_pixels), PIXELS(m->height_pixels)};
    return box_contains(whole, p) || error_at(l->err, o->written_at, "object %d lies outside the map", o->id);
}

// A point is the feet themselves; any other shape stands on the middle of its bottom edge.
static bool read_stance(loading *l, const map *m, const map_object *o, stance *out) {
    static const char *const facings[] = {"down", "left", "right", "up", NULL};
    int way = FACING_DOWN;
    if (!read_word(l, o, "facing", facings, &way)) return false;
    *out = (stance){{o->bounds.x + o->bounds.width / 2, o->bounds.y + o->bounds.height}, way};
    return check_inside(l, m, o, out->at);
}

static bool read_free_stance(loading *l, const map *m, const map_object *o, stance *out) {
    return read_stance(l, m, o, out) && (motion_nearest_fit(&m->ground, &out->at) ||
                                         error_at(l->err, o->written_at, "the map has nowhere to stand"));
}

static bool read_id(loading *l, const map_object *o, bool taken, char id[ID_BYTES]) {
    if (!text_is_id(o->name))
        return error_at(l->err, o->written_at, "this %s needs a name of up to %d letters, digits, '_' and '-'", o->kind,
                        ID_BYTES - 1);
    if (taken) return error_at(l->err, o->written_at, "another %s is already named '%s'", o->kind, o->name);
    text_copy(id, ID_BYTES, o->name);
    return true;
}

static bool read_arrival(loading *l, place *p, const map_object *o) {
    bool taken = FIND(p->arrivals, p->arrival_count, o->name) != NONE;
    arrival_def *arrival = APPEND(p->arrivals, p->arrival_count);
    return read_id(l, o, taken, arrival->id) && read_free_stance(l, p->map, o, &arrival->stance);
}

static bool read_route(loading *l, const map *m, const map_object *o, npc_def *npc) {
    static const char *const modes[] = {"once", "shuttle", "loop", NULL};
    int route_id = 0;
    int speed = 40;
    int rest_ms = 0;
    if (!properties_int(&o->properties, "route", 0, INT32_MAX, &route_id, l->err) ||
        !properties_int(&o->properties, "speed", 4, ROUTE_MAX_PIXELS_PER_SECOND, &speed, l->err) ||
        !properties_int(&o->properties, "rest", 0, REST_MAX_MS, &rest_ms, l->err))
        return false;
    if (route_id == 0) return true;
    const map_object *route = map_object_by_id(m, route_id);
    if (!route || route->point_count < 2)
        return error_at(l->err, position_of(o, "route"), "'route' must be a polyline or a polygon");
    for (int i = 0; i < route->point_count; i++)
        if (!check_inside(l, m, route, route->points[i])) return false;
    int mode = route->shape == SHAPE_POLYGON ? ROUTE_LOOP : ROUTE_SHUTTLE;
    if (!read_word(l, o, "route_mode", modes, &mode)) return false;
    npc->route = route->points;
    npc->route_length = route->point_count;
    npc->route_mode = mode;
    npc->units_per_step = (PIXELS(speed) + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    npc->rest_steps = SECONDS(rest_ms) / 1000;
    return true;
}

static bool read_npc(loading *l, place *p, const map_object *o) {
    bool taken = FIND(p->npcs, p->npc_count, o->name) != NONE;
    npc_def *npc = APPEND(p->npcs, p->npc_count);
    return read_id(l, o, taken, npc->id) && read_stance(l, p->map, o, &npc->stance) && read_route(l, p->map, o, npc) &&
           (loading_name(l, string_of(o, "title"), &npc->label) || loading_fails_at(l, position_of(o, "title"))) &&
           (loading_named_asset(l, ASSET_SPRITE, string_of(o, "sprite"), &npc->sprite) ||
            loading_fails_at(l, position_of(o, "sprite"))) &&
           (loading_script(l, string_of(o, "script"), &npc->script) || loading_fails_at(l, position_of(o, "script")));
}

static bool read_kinds(loading *l, const map_object *o, group_def *group) {
    const char *const separators = ", \t\r\n";
    source_pos where = position_of(o, "kinds");
    for (const char *at = string_of(o, "kinds"); *(at += strspn(at, separators)); at += strcspn(at, separators)) {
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

static bool read_group(loading *l, place *p, const map_object *o) {
    group_def *group = APPEND(p->groups, p->group_count);
    const char *flag = string_of(o, "flag");
    if (flag[0] && !text_is_id(flag))
        return error_at(l->err, position_of(o, "flag"), "the flag '%s' is not an id", flag);
    TEXT_COPY(group->flag, flag);
    stance post;
    if (!read_free_stance(l, p->map, o, &post)) return false;
    group->post = post.at;
    return read_kinds(l, o, group);
}

static bool read_music(loading *l, const map *m, const char *name, name_id *music) {
    const property *p = properties_find(&m->properties, name);
    return !p || loading_named_asset(l, ASSET_MUSIC, p->value, music) || loading_fails_at(l, p->written_at);
}

// Clients must have the same bytes for every file that a map is made from.
typedef struct {
    loading *loading;
} listing;

static bool read_and_list(const void *context, const char *name, buffer *out, error *err) {
    loading *l = ((const listing *)context)->loading;
    size_t start = out->size;
    if (!manifest_name_is_safe(name)) return error_set(err, "'%s' is not a name that clients would accept", name);
    if (!resolver_read(l->files, name, out, err)) return false;
    if (out->size > start && FIND(l->manifest, l->manifest_count, name) == NONE)
        *APPEND(l->manifest, l->manifest_count) = manifest_entry(name, (bytes){out->data + start, out->size - start});
    return true;
}

static bool read_place(loading *l, place *p, const char *file) {
    p->map = map_load((resolver){read_and_list, &(listing){l}}, file, l->err);
    if (!p->map) return false;
    if (p->map->tile_width != TILE_PIXELS || p->map->tile_height != TILE_PIXELS)
        return error_at(l->err, (source_pos){file, 0}, "an adventure needs tiles of %d x %d pixels", TILE_PIXELS,
                        TILE_PIXELS);
    p->battle_music = l->adventure->battle_music;
    if (!read_music(l, p->map, "music", &p->music) || !read_music(l, p->map, "battle_music", &p->battle_music))
        return false;
    for (int i = 0; i < p->map->object_count; i++) {
        const map_object *o = &p->map->objects[i];
        if (is_a(o, "arrival") && !read_arrival(l, p, o)) return false;
        if (is_a(o, "npc") && !read_npc(l, p, o)) return false;
        if (is_a(o, "monsters") && !read_group(l, p, o)) return false;
    }
    return true;
}

static bool add_place(loading *l, const char *id, source_pos named_at) {
    adventure *a = l->adventure;
    char file[FILE_NAME_BYTES];
    snprintf(file, sizeof file, "maps/%s.tmx", id);
    buffer content = {0};
    bool exists = text_is_id(id) && resolver_read(l->files, file, &content, l->err);
    buffer_free(&content);
    if (!exists) return error_at(l->err, named_at, "unknown map '%s': there is no %s to read", id, file);
    place *p = APPEND(a->places, a->place_count);
    TEXT_COPY(p->id, id);
    return (loading_name(l, id, &p->name) || loading_fails_at(l, named_at)) && read_place(l, p, file);
}

// Loads the map if it is new, which moves the other places.
static bool find_arrival(loading *l, const char *map_id, const char *id, source_pos named_at, int *index, stance *out) {
    if (adventure_place(l->adventure, map_id) == NONE && !add_place(l, map_id, named_at)) return false;
    *index = adventure_place(l->adventure, map_id);
    const place *p = &l->adventure->places[*index];
    int arrival = FIND(p->arrivals, p->arrival_count, id);
    if (arrival == NONE) return error_at(l->err, named_at, "the map '%s' has no arrival named '%s'", map_id, id);
    *out = p->arrivals[arrival].stance;
    return true;
}

static bool read_exits(loading *l, int index) {
    const map *m = l->adventure->places[index].map;
    for (int i = 0; i < m->object_count; i++) {
        const map_object *o = &m->objects[i];
        if (!is_a(o, "exit")) continue;
        if (o->bounds.width <= 0 || o->bounds.height <= 0)
            return error_at(l->err, o->written_at, "an exit must be a rectangle");
        exit_def way = {.bounds = o->bounds};
        if (!find_arrival(l, string_of(o, "map"), string_of(o, "to"), o->written_at, &way.place, &way.arrival))
            return false;
        place *p = &l->adventure->places[index];
        *APPEND(p->exits, p->exit_count) = way;
    }
    return true;
}

bool load_places(loading *l) {
    adventure *a = l->adventure;
    source_pos named_at = {ADVENTURE_FILE, l->start_line};
    if (!find_arrival(l, l->start_map, l->start_arrival, named_at, &a->start_place, &a->start)) return false;
    for (int i = 0; i < a->place_count; i++)
        if (!read_exits(l, i)) return false;
    return true;
}
