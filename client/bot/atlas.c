// atlas.c: for each landmark, a flood of the cells where feet fit.
#include "client/bot/atlas.h"

#include "shared/base/memory.h"
#include "shared/motion/motion.h"

enum { NPC_CLEARANCE = PIXELS(20), NPC_RANGE = PIXELS(32), POST_RANGE = PIXELS(16), DOORWAY_RANGE = PIXELS(64) };

typedef struct {
    const map_object *arrival, *way;
    bool connects;
} passage;

struct atlas {
    content *maps;
    chart **charts;
    passage *passages;
    int count, passage_count;
};

atlas *atlas_create(content *maps) { return memory_copy(&(atlas){maps}, 1, sizeof(atlas)); }

void atlas_destroy(atlas *a) {
    if (!a) return;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < a->charts[i]->landmark_count; j++) free(a->charts[i]->landmarks[j].distances);
        free(a->charts[i]->landmarks);
        free(a->charts[i]->floor);
        free(a->charts[i]->open);
        free(a->charts[i]);
    }
    free(a->charts);
    free(a->passages);
    free(a);
}

const map *atlas_map(atlas *a, const char *id) { return content_map(a->maps, id, &(error){0}); }

static const map_object *find_named(const map *m, const char *name, bool arrival) {
    for (int i = 0; i < m->object_count; i++)
        if (strcmp(m->objects[i].name, name) == 0 && map_object_is(&m->objects[i], "arrival") == arrival)
            return &m->objects[i];
    return NULL;
}

const map_object *map_arrival_named(const map *m, const char *name) { return find_named(m, name, true); }

const map_object *map_object_named(const map *m, const char *name) {
    const map_object *found = find_named(m, name, false);
    return found ? found : find_named(m, name, true);
}

static bool has(const map_object *o, const char *name) { return properties_find(&o->properties, name); }

static bool is_standing_npc(const map_object *o) {
    return map_object_is(o, "npc") && has(o, "sprite") && !has(o, "route") && !has(o, "length") && !has(o, "hidden");
}

static bool is_group_in_sight(const map_object *o) { return map_object_is(o, "monsters") && !has(o, "hidden"); }

static bool leads_to_practice(atlas *a, const map_object *way) {
    const map *there = atlas_map(a, properties_string(&way->properties, "map", ""));
    bool has_monsters = false;
    for (int i = 0; there && i < there->object_count; i++) {
        const map_object *o = &there->objects[i];
        if (!is_group_in_sight(o)) continue;
        if (has(o, "hunts") || has(o, "wave") || has(o, "move_on")) return false;
        has_monsters = true;
    }
    return has_monsters;
}

// A door or a gate, which may be open; any other object is walked round.
static bool stands_in_a_way(const map *m, const map_object *thing) {
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++)
        if (map_object_is(o, "exit") && point_is_within(map_object_foot(o), map_object_foot(thing), DOORWAY_RANGE))
            return true;
    return false;
}

static bool *find_open_cells(const map *m, const bool *floor) {
    bool *open = paths_copy_cells(&m->ground, floor);
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++)
        if (is_standing_npc(o) || map_object_is(o, "cache") || (map_object_is(o, "object") && !stands_in_a_way(m, o)))
            paths_close_zone(&m->ground, open, zone_around(map_object_foot(o), NPC_CLEARANCE));
    return open;
}

// The way to one thing must not lead through an exit to somewhere else.
landmark chart_landmark(const chart *c, const map_object *o, landmark_kind kind) {
    const map *m = c->map;
    bool *open = paths_copy_cells(&m->ground, c->open);
    for (const map_object *other = m->objects; other < END_OF(m->objects, m->object_count); other++)
        if (other != o && map_object_is(other, "exit")) paths_close_zone(&m->ground, open, paths_round_exit(other));
    zone goal = kind == LANDMARK_EXIT ? zone_of(o)
                                      : zone_around(map_object_foot(o), kind == LANDMARK_NPC ? NPC_RANGE : POST_RANGE);
    landmark made = {kind, map_object_foot(o), .distances = paths_flood(&m->ground, open, goal)};
    free(open);
    return made;
}

const chart *atlas_chart(atlas *a, const map *m) {
    for (int i = 0; i < a->count; i++)
        if (a->charts[i]->map == m) return a->charts[i];
    chart *c = memory_alloc(1, sizeof *c);
    *APPEND(a->charts, a->count) = c;
    c->map = m;
    c->floor = paths_open_cells(&m->ground);
    c->open = find_open_cells(m, c->floor);
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++) {
        bool talks = is_standing_npc(o) && has(o, "script");
        if (!talks && !map_object_is(o, "exit") && !is_group_in_sight(o)) continue;
        landmark_kind kind = talks ? LANDMARK_NPC : map_object_is(o, "exit") ? LANDMARK_EXIT : LANDMARK_MONSTERS;
        landmark *l = APPEND(c->landmarks, c->landmark_count);
        *l = chart_landmark(c, o, kind);
        l->leads_to_practice = kind == LANDMARK_EXIT && leads_to_practice(a, o);
    }
    return c;
}

bool atlas_connects(atlas *a, const map *m, const map_object *arrival, const map_object *way) {
    for (int i = 0; i < a->passage_count; i++)
        if (a->passages[i].arrival == arrival && a->passages[i].way == way) return a->passages[i].connects;
    point from = map_object_foot(arrival);
    motion_nearest_fit(&m->ground, &from);
    bool connects = atlas_reaches(a, m, from, way);
    *APPEND(a->passages, a->passage_count) = (passage){arrival, way, connects};
    return connects;
}

bool atlas_reaches(atlas *a, const map *m, point from, const map_object *way) {
    zone goal = way->bounds.width ? zone_of(way) : zone_around(map_object_foot(way), REACH_UNITS);
    uint16_t *distances = paths_flood(&m->ground, atlas_chart(a, m)->floor, goal);
    bool reaches = paths_distance(&m->ground, distances, from) != UNREACHABLE;
    free(distances);
    return reaches;
}

int chart_distance(const chart *c, const landmark *to, point from) {
    return paths_distance(&c->map->ground, to->distances, from);
}

point chart_heading(const chart *c, const landmark *to, point from) {
    return paths_heading(&c->map->ground, to->distances, from);
}
