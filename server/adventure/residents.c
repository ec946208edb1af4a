// residents.c: whatever stands on a map, monsters apart.
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "shared/base/memory.h"

enum { RATE_MAX_PERCENT = 1000, CACHE_MAX_KINDS = 8 };

static void read_motion(loading *l, const map *m, const map_object *o, resident *r) {
    object_stance(l, m, o, &r->stance);
    object_route(l, m, o, r->stance, &r->route);
    read_number(l, &o->properties, "rate", 1, RATE_MAX_PERCENT, &r->rate);
    read_label(l, &o->properties, "action", &r->action);
}

static void read_npc(loading *l, const place *p, const map_object *o, resident *r) {
    static const char *const talks[] = {"locked", "free", NULL};
    const properties *from = &o->properties;
    int freely = 0;
    read_title(l, from, &r->label);
    read_asset(l, from, "sprite", ASSET_SPRITE, &r->sprite);
    read_asset(l, from, "portrait", ASSET_SPRITE, &r->portrait);
    read_script(l, from, "script", &r->script);
    read_lines(l, o, &r->script);
    object_word(l, o, "talk", talks, &freely);
    read_script(l, from, "scene", &r->scene.script);
    read_flag_name(l, from, "scene_when", r->scene.condition.when);
    read_condition(l, from, &r->presence);
    read_switch(l, from, "hidden", &r->hidden);
    r->talks_freely = freely;
    r->solid = r->sprite && !r->route.corners;
    if (r->scene.script != NONE) place_must_be_private(l, p, o->written_at, "a cutscene");
}

static void read_object(loading *l, const place *p, const map_object *o, resident *r) {
    adventure *a = l->adventure;
    define_map_object(l, o);
    r->object = adventure_object(a, o->name);
    if (r->object == NONE) {
        guess meant = GUESS(o->name, a->objects, a->object_count);
        if (!loading_doubts(l, o->name))
            loading_problem(l, o->written_at, "unknown object '%s'%s", o->name,
                            meant.best[0] ? meant.hint : ": define it in data/objects.lua, or give it a 'title'");
        if (meant.best[0]) names_add(&l->doubtful, meant.best);
        return;
    }
    object_def *def = &a->objects[r->object];
    if (def->home == NONE)
        def->home = (int)(p - a->places);
    else
        loading_problem(l, o->written_at, "the object '%s' is already on the map '%s'", o->name,
                        a->places[def->home].id);
    if (def->portable && r->route.corners) loading_problem(l, o->written_at, "a portable object cannot have a route");
    r->label = def->label;
    r->sprite = def->sprite;
}

static void read_sprite(loading *l, const map_object *o, const char *usual, resident *r) {
    const char *id = properties_string(&o->properties, "sprite", usual);
    loading_expect(l, object_position(o, "sprite"), loading_named_asset(l, ASSET_SPRITE, id, &r->sprite));
}

// A cache or a trap is remembered under its name or, without one, its number on the map.
static void read_find(loading *l, const place *p, const map_object *o, const char *usual_sprite, resident *r) {
    snprintf(r->id, sizeof r->id, "%d", o->id);
    place_must_be_private(l, p, o->written_at, "a cache or a trap");
    if (o->name[0]) object_id(l, o, FIND(p->residents, p->resident_count - 1, o->name) != NONE, r->id);
    read_sprite(l, o, usual_sprite, r);
    read_condition(l, &o->properties, &r->presence);
    read_number(l, &o->properties, "bonus", -SKILL_MAX, SKILL_MAX, &r->bonus);
}

static void add_item(loading *l, source_pos where, const char *id, changes *contents) {
    const adventure *a = l->adventure;
    int item = adventure_item(a, id);
    if (item == NONE) {
        report_unknown(l, where, "item", GUESS(id, a->items, a->item_count));
    } else if (a->items[item].is_natural) {
        loading_problem(l, where, "'%s' is not an item that can be found", id);
    } else if (contents->count == CACHE_MAX_KINDS) {
        loading_problem(l, where, "a cache holds at most %d kinds of item", CACHE_MAX_KINDS);
    } else {
        change *last = contents->count ? &contents->all[contents->count - 1] : NULL;
        if (!last || strcmp(last->id, id) != 0) last = APPEND(contents->all, contents->count);
        last->kind = CHANGE_ITEMS;
        TEXT_COPY(last->id, id);
        last->amount++;
    }
}

static void read_contents(loading *l, const map_object *o, changes *contents) {
    char id[LABEL_BYTES];
    bool has_items = false;
    for (const char *rest = object_string(o, "items"); list_next(&rest, id); has_items = true)
        add_item(l, object_position(o, "items"), id, contents);
    int gold = 0;
    if (read_number(l, &o->properties, "gold", 0, GOLD_MAX, &gold) && !gold && !has_items)
        loading_problem(l, o->written_at, "a cache needs 'items' or 'gold'");
    if (gold) *APPEND(contents->all, contents->count) = (change){.kind = CHANGE_GOLD, .amount = gold};
}

static void read_cache(loading *l, const place *p, const map_object *o, resident *r) {
    read_find(l, p, o, "chest", r);
    object_word(l, o, "skill", skill_words, &r->skill);
    r->solid = r->skill != SKILL_HERBS && r->skill != SKILL_HUNTING;
    read_contents(l, o, &r->contents);
    read_switch(l, &o->properties, "renews", &r->renews);
    read_switch(l, &o->properties, "solid", &r->solid);
}

static void read_trap(loading *l, const place *p, const map_object *o, resident *r) {
    const adventure *a = l->adventure;
    const char *status = object_string(o, "status");
    r->skill = SKILL_TRAPS;
    r->status = FIND(a->statuses, a->status_count, status);
    if (status[0] && r->status == NONE)
        report_unknown(l, object_position(o, "status"), "status", GUESS(status, a->statuses, a->status_count));
    else if (status[0] && !a->statuses[r->status].lingers)
        loading_problem(l, object_position(o, "status"), "'%s' is not a status that lingers outside battle", status);
    read_find(l, p, o, "spikes", r);
    read_number(l, &o->properties, "points", 0, POINTS_MAX, &r->points);
}

static void read_table(loading *l, const place *p, const map_object *o, resident *r) {
    r->solid = true;
    if (!p->is_public) loading_problem(l, o->written_at, "only a public map can have a table");
    read_sprite(l, o, "dewdrops_table", r);
}

void read_resident(loading *l, place *p, const map_object *o, resident_kind kind) {
    bool taken = FIND(p->residents, p->resident_count, o->name) != NONE;
    resident *r = APPEND(p->residents, p->resident_count);
    *r = (resident){
        .kind = kind, .action = ACTION_STAND, .object = NONE, .script = NONE, .scene.script = NONE, .skill = NONE};
    read_motion(l, p->map, o, r);
    switch (kind) {
    case RESIDENT_SAVE_POINT: read_sprite(l, o, "save_point", r); break;
    case RESIDENT_CACHE: read_cache(l, p, o, r); break;
    case RESIDENT_TRAP: read_trap(l, p, o, r); break;
    case RESIDENT_TABLE: read_table(l, p, o, r); break;
    case RESIDENT_OBJECT:
        if (object_id(l, o, taken, r->id)) read_object(l, p, o, r);
        break;
    case RESIDENT_NPC:
        object_id(l, o, taken, r->id);
        read_npc(l, p, o, r);
        break;
    }
}
