// residents.c: whatever stands on a map, monsters apart.
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "shared/base/memory.h"

enum { RATE_MAX_PERCENT = 1000, CACHE_MAX_KINDS = 8 };

static bool read_motion(loading *l, const map *m, const map_object *o, resident *r) {
    return object_stance(l, m, o, &r->stance) && object_route(l, m, o, r->stance, &r->route) &&
           properties_int(&o->properties, "rate", 1, RATE_MAX_PERCENT, &r->rate, l->err) &&
           read_label(l, &o->properties, "action", &r->action);
}

static bool read_npc(loading *l, const place *p, const map_object *o, resident *r) {
    static const char *const talks[] = {"locked", "free", NULL};
    const properties *from = &o->properties;
    int freely = 0;
    bool ok = read_label(l, from, "title", &r->label) && read_asset(l, from, "sprite", ASSET_SPRITE, &r->sprite) &&
              read_asset(l, from, "portrait", ASSET_SPRITE, &r->portrait) &&
              read_script(l, from, "script", &r->script) && object_word(l, o, "talk", talks, &freely) &&
              read_script(l, from, "scene", &r->scene.script) &&
              read_flag_name(l, from, "scene_when", r->scene.condition.when) && read_condition(l, from, &r->presence) &&
              properties_bool(from, "hidden", &r->hidden, l->err);
    r->talks_freely = freely;
    r->solid = r->sprite && !r->route.corners;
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
    if (def->portable && r->route.corners)
        return error_at(l->err, o->written_at, "a portable object cannot have a route");
    def->home = (int)(p - a->places);
    r->label = def->label;
    r->sprite = def->sprite;
    return true;
}

static bool read_sprite(loading *l, const map_object *o, const char *usual, resident *r) {
    return loading_named_asset(l, ASSET_SPRITE, properties_string(&o->properties, "sprite", usual), &r->sprite) ||
           loading_fails_at(l, object_position(o, "sprite"));
}

// A cache or a trap is remembered under its name or, without one, its number on the map.
static bool read_find(loading *l, const place *p, const map_object *o, const char *usual_sprite, resident *r) {
    snprintf(r->id, sizeof r->id, "%d", o->id);
    bool taken = FIND(p->residents, p->resident_count - 1, o->name) != NONE;
    return place_is_private(l, p, o->written_at, "a cache or a trap") &&
           (!o->name[0] || object_id(l, o, taken, r->id)) && read_sprite(l, o, usual_sprite, r) &&
           read_condition(l, &o->properties, &r->presence) &&
           properties_int(&o->properties, "bonus", -SKILL_MAX, SKILL_MAX, &r->bonus, l->err);
}

static bool read_contents(loading *l, const map_object *o, changes *contents) {
    char id[LABEL_BYTES];
    for (const char *rest = object_string(o, "items"); list_next(&rest, id);) {
        int item = adventure_item(l->adventure, id);
        if (item == NONE || l->adventure->items[item].is_natural)
            return error_at(l->err, object_position(o, "items"), "'%s' is not an item that can be found", id);
        if (contents->count == CACHE_MAX_KINDS)
            return error_at(l->err, object_position(o, "items"), "a cache holds at most %d kinds of item",
                            CACHE_MAX_KINDS);
        change *last = contents->count ? &contents->all[contents->count - 1] : NULL;
        if (!last || strcmp(last->id, id) != 0) last = APPEND(contents->all, contents->count);
        last->kind = CHANGE_ITEMS;
        TEXT_COPY(last->id, id);
        last->amount++;
    }
    int gold = 0;
    if (!properties_int(&o->properties, "gold", 0, GOLD_MAX, &gold, l->err)) return false;
    if (gold) *APPEND(contents->all, contents->count) = (change){.kind = CHANGE_GOLD, .amount = gold};
    return contents->count > 0 || error_at(l->err, o->written_at, "a cache needs 'items' or 'gold'");
}

static bool read_cache(loading *l, const place *p, const map_object *o, resident *r) {
    if (!read_find(l, p, o, "chest", r) || !object_word(l, o, "skill", skill_words, &r->skill)) return false;
    r->solid = r->skill != SKILL_HERBS && r->skill != SKILL_HUNTING;
    return read_contents(l, o, &r->contents) && properties_bool(&o->properties, "renews", &r->renews, l->err) &&
           properties_bool(&o->properties, "solid", &r->solid, l->err);
}

static bool read_trap(loading *l, const place *p, const map_object *o, resident *r) {
    const adventure *a = l->adventure;
    const char *status = object_string(o, "status");
    r->skill = SKILL_TRAPS;
    r->status = FIND(a->statuses, a->status_count, status);
    if (status[0] && (r->status == NONE || !a->statuses[r->status].lingers))
        return error_at(l->err, object_position(o, "status"), "'%s' is not a status that lingers outside battle",
                        status);
    return read_find(l, p, o, "spikes", r) &&
           properties_int(&o->properties, "points", 0, POINTS_MAX, &r->points, l->err);
}

static bool read_table(loading *l, const place *p, const map_object *o, resident *r) {
    r->solid = true;
    return (p->is_public || error_at(l->err, o->written_at, "only a public map can have a table")) &&
           read_sprite(l, o, "dewdrops_table", r);
}

bool read_resident(loading *l, place *p, const map_object *o, resident_kind kind) {
    bool taken = FIND(p->residents, p->resident_count, o->name) != NONE;
    resident *r = APPEND(p->residents, p->resident_count);
    *r = (resident){
        .kind = kind, .action = ACTION_STAND, .object = NONE, .script = NONE, .scene.script = NONE, .skill = NONE};
    if (!read_motion(l, p->map, o, r)) return false;
    switch (kind) {
    case RESIDENT_SAVE_POINT: return read_sprite(l, o, "save_point", r);
    case RESIDENT_CACHE: return read_cache(l, p, o, r);
    case RESIDENT_TRAP: return read_trap(l, p, o, r);
    case RESIDENT_TABLE: return read_table(l, p, o, r);
    default: return object_id(l, o, taken, r->id) && (kind == RESIDENT_NPC ? read_npc : read_object)(l, p, o, r);
    }
}
