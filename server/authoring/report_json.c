// report_json.c: the problems of an adventure, and the ids that an editor's forms offer.
#include "server/authoring/report_json.h"

#include <cJSON.h>

#include "shared/base/memory.h"

static void add_names(cJSON *to, const char *key, const name_set *names) {
    cJSON *list = cJSON_AddArrayToObject(to, key);
    for (int i = 0; i < names->count; i++) cJSON_AddItemToArray(list, cJSON_CreateString(names_at(names, i)));
}

// The ids of those definitions that `is_wanted`, or of all without it.
static void add_ids(cJSON *to, const char *key, const void *all, int count, size_t size,
                    bool (*is_wanted)(const void *definition)) {
    name_set ids = {0};
    for (int i = 0; i < count; i++) {
        const char *definition = (const char *)all + i * size;
        if (text_is_id(definition) && (!is_wanted || is_wanted(definition))) names_add(&ids, definition);
    }
    add_names(to, key, &ids);
    names_free(&ids);
}
#define ADD_IDS(to, key, array, count, is_wanted) add_ids((to), (key), (array), (count), sizeof *(array), (is_wanted))

static void add_words(cJSON *to, const char *key, const char *const *words, int count) {
    name_set sorted = {0};
    for (int i = 0; i < count; i++) names_add(&sorted, words[i]);
    add_names(to, key, &sorted);
    names_free(&sorted);
}

static bool can_be_carried(const void *item) { return !((const item_def *)item)->is_natural; }
static bool is_shop(const void *counter) { return ((const counter_def *)counter)->offer.kind == COUNTER_SHOP; }
static bool is_trainer(const void *counter) { return !is_shop(counter); }
static bool is_npc(const void *one) { return ((const resident *)one)->kind == RESIDENT_NPC; }

static void add_id_lists(cJSON *ids, const review *r) {
    static const char *const keys[ASSET_KINDS] = {
        [ASSET_SPRITE] = "sprites",     [ASSET_SOUND] = "sounds", [ASSET_MUSIC] = "music",
        [ASSET_AMBIENCE] = "ambiences", [ASSET_MAP] = "maps",     [ASSET_SCRIPT] = "scripts",
        [ASSET_TILESET] = "tilesets"};
    const adventure *a = r->loading->adventure;
    for (int kind = 0; kind < ASSET_KINDS; kind++) add_names(ids, keys[kind], &r->loading->listed[kind]);
    ADD_IDS(ids, "items", a->items, a->item_count, can_be_carried);
    ADD_IDS(ids, "monsters", a->monsters, a->monster_count, NULL);
    ADD_IDS(ids, "heroes", a->heroes, a->hero_count, NULL);
    ADD_IDS(ids, "statuses", a->statuses, a->status_count, NULL);
    ADD_IDS(ids, "shops", a->counters, a->counter_count, is_shop);
    ADD_IDS(ids, "trainers", a->counters, a->counter_count, is_trainer);
    ADD_IDS(ids, "objects", a->objects, a->object_count, NULL);
    ADD_IDS(ids, "events", a->events, a->event_count, NULL);
    ADD_IDS(ids, "endings", a->endings, a->ending_count, NULL);
    add_names(ids, "flags", &r->flags);
    add_words(ids, "skills", skill_words, SKILLS);
    add_words(ids, "actions", (const char *const *)(a->names ? a->names + ACTION_STAND : NULL),
              a->names ? ACTION_VICTORY : 0);
}

static cJSON *map_json(const review *r, const char *id) {
    const adventure *a = r->loading->adventure;
    const place *loaded = FIND_ELEMENT(a->places, a->place_count, id);
    const place *p = loaded ? loaded : &(place){0};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "id", id);
    cJSON_AddStringToObject(json, "title", loaded ? a->names[p->title] : id);
    cJSON_AddBoolToObject(json, "reachable", names_have(&r->reached_maps, id));
    cJSON_AddBoolToObject(json, "public", p->is_public);
    ADD_IDS(json, "arrivals", p->arrivals, p->arrival_count, NULL);
    ADD_IDS(json, "npcs", p->residents, p->resident_count, is_npc);
    ADD_IDS(json, "groups", p->groups, p->group_count, NULL);
    return json;
}

static void add_sprites(cJSON *sprites, const adventure *a) {
    cJSON *monsters = cJSON_AddObjectToObject(sprites, "monsters");
    for (const monster_def *m = a->monsters; m && m < END_OF(a->monsters, a->monster_count); m++)
        cJSON_AddStringToObject(monsters, m->id, a->names[m->conduct.sprite]);
    cJSON *objects = cJSON_AddObjectToObject(sprites, "objects");
    for (const object_def *o = a->objects; o && o < END_OF(a->objects, a->object_count); o++)
        cJSON_AddStringToObject(objects, o->id, a->names[o->sprite]);
}

static void add_contents(cJSON *json, const review *r) {
    const adventure *a = r->loading->adventure;
    cJSON *heading = cJSON_AddObjectToObject(json, "adventure");
    cJSON_AddStringToObject(heading, "id", a->id);
    cJSON_AddStringToObject(heading, "title", a->title);
    cJSON_AddStringToObject(heading, "start_map", a->start_count ? a->places[a->starts[0].place].id : "");
    add_id_lists(cJSON_AddObjectToObject(json, "ids"), r);
    add_sprites(cJSON_AddObjectToObject(json, "sprites_of"), a);
    cJSON *maps = cJSON_AddArrayToObject(json, "maps");
    const name_set *ids = &r->loading->listed[ASSET_MAP];
    for (int i = 0; i < ids->count; i++) cJSON_AddItemToArray(maps, map_json(r, names_at(ids, i)));
}

static cJSON *problem_json(const problem *p) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "severity", p->severity == PROBLEM_WARNING ? "warning" : "error");
    cJSON_AddBoolToObject(json, "fatal", p->severity == PROBLEM_FATAL);
    cJSON_AddStringToObject(json, "file", p->file);
    cJSON_AddNumberToObject(json, "line", p->line);
    cJSON_AddStringToObject(json, "message", p->message);
    char map_id[FILE_NAME_BYTES];
    if (p->subject.map[0])
        cJSON_AddStringToObject(json, "map", p->subject.map);
    else if (asset_id(ASSET_MAP, p->file, map_id))
        cJSON_AddStringToObject(json, "map", map_id);
    if (!p->subject.map[0]) return json;
    cJSON_AddNumberToObject(json, "object", p->subject.object);
    cJSON *tile = cJSON_AddObjectToObject(json, "tile");
    cJSON_AddNumberToObject(tile, "x", p->subject.column);
    cJSON_AddNumberToObject(tile, "y", p->subject.row);
    return json;
}

char *report_json(const problems *found, const review *r) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "ok", problems_error_count(found) == 0);
    cJSON_AddBoolToObject(json, "playable", found->found[PROBLEM_FATAL] == 0);
    cJSON_AddNumberToObject(json, "errors", problems_error_count(found));
    cJSON_AddNumberToObject(json, "warnings", found->found[PROBLEM_WARNING]);
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    for (int i = 0; i < found->count; i++) cJSON_AddItemToArray(list, problem_json(&found->all[i]));
    add_contents(json, r ? r : &(review){.loading = &(loading){.adventure = &(adventure){.id = ""}}});
    char *line = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    return line;
}
