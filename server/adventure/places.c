// places.c: turns a map into a place, and follows its exits.
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "protocol/game/manifest.h"
#include "shared/base/memory.h"

const char *const exit_directions[] = {"north", "south", "east", "west", "up", "down", NULL};

static bool read_arrival(loading *l, place *p, const map_object *o) {
    bool taken = FIND(p->arrivals, p->arrival_count, o->name) != NONE;
    arrival_def *arrival = APPEND(p->arrivals, p->arrival_count);
    return object_id(l, o, taken, arrival->id) && object_free_stance(l, p->map, o, &arrival->stance);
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

bool place_is_private(loading *l, const place *p, source_pos where, const char *what) {
    return !p->is_public || error_at(l->err, where, "a public map cannot have %s", what);
}

static bool is_rectangle(loading *l, const map_object *o) {
    return (o->bounds.width > 0 && o->bounds.height > 0) ||
           error_at(l->err, o->written_at, "this %s must be a rectangle", o->kind);
}

static bool read_cutscene(loading *l, const place *p, const properties *from, source_pos where, cutscene *out) {
    return read_script(l, from, "scene", &out->script) && read_condition(l, from, &out->condition) &&
           (out->script == NONE || place_is_private(l, p, where, "a cutscene"));
}

static bool read_trigger(loading *l, place *p, const map_object *o) {
    trigger_def *trigger = APPEND(p->triggers, p->trigger_count);
    trigger->bounds = o->bounds;
    return is_rectangle(l, o) && read_cutscene(l, p, &o->properties, o->written_at, &trigger->scene) &&
           (trigger->scene.script != NONE || error_at(l->err, o->written_at, "a trigger needs a 'scene'"));
}

static bool read_region(loading *l, place *p, const map_object *o) {
    region_def *region = APPEND(p->regions, p->region_count);
    region->bounds = o->bounds;
    return is_rectangle(l, o) && read_asset(l, &o->properties, "music", ASSET_MUSIC, &region->music);
}

static bool read_map_object(loading *l, place *p, const map_object *o) {
    if (map_object_is(o, "arrival")) return read_arrival(l, p, o);
    if (map_object_is(o, "npc")) return read_resident(l, p, o, RESIDENT_NPC);
    if (map_object_is(o, "object")) return read_resident(l, p, o, RESIDENT_OBJECT);
    if (map_object_is(o, "save_point")) return read_resident(l, p, o, RESIDENT_SAVE_POINT);
    if (map_object_is(o, "cache")) return read_resident(l, p, o, RESIDENT_CACHE);
    if (map_object_is(o, "trap")) return read_resident(l, p, o, RESIDENT_TRAP);
    if (map_object_is(o, "table")) return read_resident(l, p, o, RESIDENT_TABLE);
    if (map_object_is(o, "monsters")) return read_group(l, p, o);
    if (map_object_is(o, "trigger")) return read_trigger(l, p, o);
    return !map_object_is(o, "region") || read_region(l, p, o);
}

static bool read_description(loading *l, place *p) {
    const property *words = properties_find(&p->map->properties, "description");
    p->description = words ? words->value : "";
    p->picture = properties_string(&p->map->properties, "picture", "");
    if (words && (strlen(words->value) >= MESSAGE_ID_BYTES || text_length(bytes_of_string(words->value)) < 0))
        return error_at(l->err, words->written_at, "a description must be one line of at most %d bytes",
                        MESSAGE_ID_BYTES - 1);
    name_id unused = NAME_NONE;
    return read_asset(l, &p->map->properties, "picture", ASSET_SPRITE, &unused) &&
           read_asset(l, &p->map->properties, "ambience", ASSET_AMBIENCE, &unused);
}

static bool read_map_properties(loading *l, place *p) {
    const properties *from = &p->map->properties;
    p->title = p->name;
    p->battle_music = l->adventure->battle_music;
    TEXT_COPY(p->area, properties_string(from, "area", ""));
    if (!p->area[0]) scoped_id(p->area, p->id, "");
    return read_label(l, from, "title", &p->title) && read_description(l, p) &&
           read_asset(l, from, "music", ASSET_MUSIC, &p->music) &&
           read_asset(l, from, "battle_music", ASSET_MUSIC, &p->battle_music) &&
           properties_bool(from, "world", &p->is_world, l->err) &&
           properties_bool(from, "public", &p->is_public, l->err) &&
           read_cutscene(l, p, from, p->map->written_at, &p->on_entry);
}

static bool read_place(loading *l, place *p, const char *file) {
    p->map = map_load_sharing((resolver){read_and_list, &(listing){l}}, file, &l->tilesets, l->err);
    if (!p->map) return false;
    if (p->map->tile_width != TILE_PIXELS || p->map->tile_height != TILE_PIXELS)
        return error_at(l->err, p->map->written_at, "an adventure needs tiles of %d x %d pixels", TILE_PIXELS,
                        TILE_PIXELS);
    if (!read_map_properties(l, p)) return false;
    for (int i = 0; i < p->map->object_count; i++)
        if (!read_map_object(l, p, &p->map->objects[i])) return false;
    return link_groups(l, p);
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

static bool read_exit(loading *l, int index, const map_object *o) {
    exit_def way = {.bounds = o->bounds, .open = true, .by_confirm = map_object_is(o, "place")};
    int direction = NONE;
    if (!is_rectangle(l, o) || !object_word(l, o, "direction", exit_directions, &direction) ||
        !properties_bool(&o->properties, "open", &way.open, l->err) ||
        !loading_destination(l, object_string(o, "map"), object_string(o, "to"), o->written_at, &way.to))
        return false;
    place *p = &l->adventure->places[index];
    if (direction != NONE) scoped_id(way.id, p->id, exit_directions[direction]);
    if (direction != NONE && FIND(p->exits, p->exit_count, way.id) != NONE)
        return error_at(l->err, o->written_at, "another exit already leads %s", exit_directions[direction]);
    if (direction == NONE && !way.open)
        return error_at(l->err, o->written_at, "a closed exit needs a 'direction', or nothing can open it");
    *APPEND(p->exits, p->exit_count) = way;
    return true;
}

// The places form a queue, so that a long chain of maps needs no deep recursion.
static bool follow_exits(loading *l) {
    l->following_exits = true;
    for (; l->places_with_exits < l->adventure->place_count; l->places_with_exits++) {
        const map *m = l->adventure->places[l->places_with_exits].map;
        for (int i = 0; i < m->object_count; i++) {
            const map_object *o = &m->objects[i];
            if ((map_object_is(o, "exit") || map_object_is(o, "place")) && !read_exit(l, l->places_with_exits, o))
                return false;
        }
    }
    l->following_exits = false;
    return true;
}

bool loading_place(loading *l, const char *id, source_pos named_at, int *index) {
    if (adventure_place(l->adventure, id) == NONE && !add_place(l, id, named_at)) return false;
    *index = adventure_place(l->adventure, id);
    return l->following_exits || follow_exits(l);
}

bool loading_destination(loading *l, const char *map_id, const char *arrival, source_pos named_at, destination *out) {
    if (!loading_place(l, map_id, named_at, &out->place)) return false;
    const place *p = &l->adventure->places[out->place];
    int index = FIND(p->arrivals, p->arrival_count, arrival);
    if (index == NONE) return error_at(l->err, named_at, "the map '%s' has no arrival named '%s'", map_id, arrival);
    out->stance = p->arrivals[index].stance;
    return true;
}
