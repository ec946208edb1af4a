// places.c: turns a map into a place, and follows its exits.
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "protocol/game/manifest.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

const char *const exit_directions[] = {"north", "south", "east", "west", "up", "down", NULL};

static void read_arrival(loading *l, place *p, const map_object *o) {
    bool taken = FIND(p->arrivals, p->arrival_count, o->name) != NONE;
    arrival_def *arrival = APPEND(p->arrivals, p->arrival_count);
    object_id(l, o, taken, arrival->id);
    object_free_stance(l, p->map, o, &arrival->stance);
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

void place_must_be_private(loading *l, const place *p, source_pos where, const char *what) {
    if (p->is_public) loading_problem(l, where, "a public map cannot have %s", what);
}

static const map_object *read_area(loading *l, const map_object *o) {
    if (o->bounds.width <= 0 || o->bounds.height <= 0)
        loading_problem(l, o->written_at, "this %s must be a rectangle, an ellipse or a polygon", o->kind);
    return o;
}

static void read_cutscene(loading *l, const place *p, const properties *from, source_pos where, cutscene *out) {
    read_script(l, from, "scene", &out->script);
    read_condition(l, from, &out->condition);
    if (out->script != NONE) place_must_be_private(l, p, where, "a cutscene");
}

static void read_trigger(loading *l, place *p, const map_object *o) {
    trigger_def *trigger = APPEND(p->triggers, p->trigger_count);
    trigger->area = read_area(l, o);
    read_cutscene(l, p, &o->properties, o->written_at, &trigger->scene);
    if (!object_string(o, "scene")[0]) loading_problem(l, o->written_at, "a trigger needs a 'scene'");
}

static void read_region(loading *l, place *p, const map_object *o) {
    region_def *region = APPEND(p->regions, p->region_count);
    region->area = read_area(l, o);
    read_asset(l, &o->properties, "music", ASSET_MUSIC, &region->music);
}

static void read_map_object(loading *l, place *p, const map_object *o) {
    static const char *const residents[] = {
        [RESIDENT_NPC] = "npc",     [RESIDENT_OBJECT] = "object", [RESIDENT_SAVE_POINT] = "save_point",
        [RESIDENT_CACHE] = "cache", [RESIDENT_TRAP] = "trap",     [RESIDENT_TABLE] = "table"};
    if (!o->kind[0]) return;
    object_blame(l, p, o);
    for (int kind = 0; kind < COUNT_OF(residents); kind++)
        if (map_object_is(o, residents[kind])) read_resident(l, p, o, kind);
    if (map_object_is(o, "arrival")) read_arrival(l, p, o);
    if (map_object_is(o, "monsters")) read_group(l, p, o);
    if (map_object_is(o, "trigger")) read_trigger(l, p, o);
    if (map_object_is(o, "region")) read_region(l, p, o);
    if (map_object_is(o, "place")) loading_text(l, object_position(o, "title"), object_string(o, "title"));
}

static void read_description(loading *l, place *p) {
    const property *words = properties_find(&p->map->properties, "description");
    p->description = words ? words->value : "";
    p->picture = properties_string(&p->map->properties, "picture", "");
    if (words && (strlen(words->value) >= MESSAGE_ID_BYTES || text_length(bytes_of_string(words->value)) < 0))
        loading_problem(l, words->written_at, "a description must be one line of at most %d bytes",
                        MESSAGE_ID_BYTES - 1);
    else if (words)
        loading_text(l, words->written_at, words->value);
    name_id unused = NAME_NONE;
    read_asset(l, &p->map->properties, "picture", ASSET_SPRITE, &unused);
    read_asset(l, &p->map->properties, "ambience", ASSET_AMBIENCE, &unused);
}

static void read_map_properties(loading *l, place *p) {
    const properties *from = &p->map->properties;
    p->title = p->name;
    p->battle_music = l->adventure->battle_music;
    TEXT_COPY(p->area, properties_string(from, "area", ""));
    if (!p->area[0]) scoped_id(p->area, p->id, "");
    read_title(l, from, &p->title);
    read_description(l, p);
    read_asset(l, from, "music", ASSET_MUSIC, &p->music);
    read_asset(l, from, "battle_music", ASSET_MUSIC, &p->battle_music);
    read_switch(l, from, "world", &p->is_world);
    read_switch(l, from, "public", &p->is_public);
    read_cutscene(l, p, from, p->map->written_at, &p->on_entry);
}

static map *load_map(loading *l, const char *id) {
    char file[FILE_NAME_BYTES];
    asset_file(ASSET_MAP, id, file);
    map *m = map_load_sharing((resolver){read_and_list, &(listing){l}}, file, &l->tilesets, l->err);
    if (m && m->tile_width == TILE_PIXELS && m->tile_height == TILE_PIXELS) return m;
    if (m) error_at(l->err, m->written_at, "an adventure needs tiles of %d x %d pixels", TILE_PIXELS, TILE_PIXELS);
    map_destroy(m);
    loading_expect(l, (source_pos){file, 1}, false);
    names_add(&l->unread_maps, id);
    names_add(&l->misled_maps, id);
    return NULL;
}

static void read_place(loading *l, place *p) {
    read_map_properties(l, p);
    for (int i = 0; i < p->map->object_count; i++) read_map_object(l, p, &p->map->objects[i]);
    link_groups(l, p);
}

static void add_place(loading *l, const char *id, source_pos named_at) {
    buffer content = {0};
    place added = {0};
    bool exists = loading_read(l, ASSET_MAP, id, &content) && loading_name(l, id, &added.name);
    buffer_free(&content);
    if (!loading_expect(l, named_at, exists)) return;
    problem_subject named_by = l->subject;
    object_blame(l, NULL, NULL);
    TEXT_COPY(added.id, id);
    added.map = load_map(l, id);
    if (added.map) {
        place *p = APPEND(l->adventure->places, l->adventure->place_count);
        *p = added;
        read_place(l, p);
    }
    l->subject = named_by;
}

static void read_destination(loading *l, int from, const map_object *o, destination *to) {
    const char *map_id = object_string(o, "map");
    const char *arrival = object_string(o, "to");
    to->place = map_id[0] ? loading_place(l, map_id, object_position(o, "map")) : NONE;
    if (to->place == NONE) names_add(&l->misled_maps, l->adventure->places[from].id);
    if (!map_id[0])
        loading_problem(l, o->written_at, "this %s needs a 'map' to lead to", o->kind);
    else if (to->place != NONE && !arrival[0])
        loading_problem(l, o->written_at, "this %s needs a 'to': the name of an arrival on '%s'", o->kind, map_id);
    else if (to->place != NONE)
        loading_arrival(l, to->place, arrival, object_position(o, "to"), to);
}

static void read_exit(loading *l, int index, const map_object *o) {
    object_blame(l, &l->adventure->places[index], o);
    exit_def way = {.area = read_area(l, o), .open = true, .by_confirm = map_object_is(o, "place")};
    int direction = NONE;
    object_word(l, o, "direction", exit_directions, &direction);
    read_switch(l, &o->properties, "open", &way.open);
    read_destination(l, index, o, &way.to);
    place *p = &l->adventure->places[index];
    if (direction != NONE) scoped_id(way.id, p->id, exit_directions[direction]);
    if (direction != NONE && FIND(p->exits, p->exit_count, way.id) != NONE)
        loading_problem(l, o->written_at, "another exit already leads %s", exit_directions[direction]);
    if (direction == NONE && object_string(o, "direction")[0])
        names_add(&l->misled_maps, p->id);
    else if (direction == NONE && !way.open)
        loading_problem(l, o->written_at, "a closed exit needs a 'direction', or nothing can open it");
    *APPEND(p->exits, p->exit_count) = way;
    object_blame(l, NULL, NULL);
}

// The places form a queue, so that a long chain of maps needs no deep recursion.
static void follow_exits(loading *l) {
    l->following_exits = true;
    for (; l->places_with_exits < l->adventure->place_count; l->places_with_exits++) {
        const map *m = l->adventure->places[l->places_with_exits].map;
        for (int i = 0; i < m->object_count; i++)
            if (object_is_exit(&m->objects[i])) read_exit(l, l->places_with_exits, &m->objects[i]);
    }
    l->following_exits = false;
}

int loading_place(loading *l, const char *id, source_pos named_at) {
    if (adventure_place(l->adventure, id) == NONE && !names_have(&l->unread_maps, id)) add_place(l, id, named_at);
    if (!l->following_exits) follow_exits(l);
    return adventure_place(l->adventure, id);
}

bool loading_arrival(loading *l, int place_index, const char *arrival, source_pos named_at, destination *out) {
    const place *p = &l->adventure->places[place_index];
    int index = FIND(p->arrivals, p->arrival_count, arrival);
    if (index != NONE)
        *out = (destination){place_index, p->arrivals[index].stance};
    else
        loading_problem(l, named_at, "the map '%s' has no arrival named '%s'%s", p->id, arrival,
                        GUESS(arrival, p->arrivals, p->arrival_count).hint);
    return index != NONE;
}

static bool parse_start(const char *words, char id[FILE_NAME_BYTES], int64_t *column, int64_t *row) {
    text_copy(id, FILE_NAME_BYTES, words);
    char *colon = strchr(id, ':');
    char *comma = colon ? strchr(colon, ',') : NULL;
    if (!comma) return false;
    *colon = *comma = '\0';
    return text_is_id(id) && number_parse(colon + 1, 0, MAP_MAX_TILES, column) &&
           number_parse(comma + 1, 0, MAP_MAX_TILES, row);
}

void load_start(loading *l) {
    adventure *a = l->adventure;
    source_pos where = {ADVENTURE_FILE, 1};
    char id[FILE_NAME_BYTES];
    int64_t column = 0;
    int64_t row = 0;
    if (!parse_start(l->start, id, &column, &row)) {
        loading_problem(l, where, "the start '%s' must be written MAP:COLUMN,ROW", l->start);
        return;
    }
    destination start = {loading_place(l, id, where)};
    if (start.place == NONE) return;
    const map *m = a->places[start.place].map;
    start.stance.at =
        (point){PIXELS((int)column * TILE_PIXELS + TILE_PIXELS / 2), PIXELS((int)row * TILE_PIXELS + TILE_PIXELS / 2)};
    if (column >= m->columns || row >= m->rows)
        loading_problem(l, m->written_at, "the start '%s' is outside this map of %d x %d", l->start, m->columns,
                        m->rows);
    else if (!motion_nearest_fit(&m->ground, &start.stance.at))
        loading_problem(l, m->written_at, "the map has nowhere to stand");
    if (a->start_count == 0) return;
    a->starts[0] = start;
    a->start_count = 1;
}
