// ways.c: a breadth-first search over arrivals, since a mountain range can cut one map in two.
#include "client/bot/ways.h"

#include "shared/base/memory.h"

typedef struct {
    const map *map;
    const map_object *arrival; // NULL where the search begins.
    const map_object *first;   // What was taken there.
} stop;

typedef struct {
    atlas *atlas;
    point from;
    stop *stops;
    int count;
} search;

static void reach(search *s, stop from, const map_object *way, const char *map_id, const char *arrival_name) {
    const map *there = atlas_map(s->atlas, map_id);
    const map_object *arrival = there ? map_arrival_named(there, arrival_name) : NULL;
    for (int i = 0; i < s->count && arrival; i++)
        if (s->stops[i].arrival == arrival) return;
    if (arrival && (from.arrival ? atlas_connects(s->atlas, from.map, from.arrival, way)
                                 : atlas_reaches(s->atlas, from.map, s->from, way)))
        *APPEND(s->stops, s->count) = (stop){there, arrival, from.first ? from.first : way};
}

static void leave(search *s, const walkthrough *r, stop from) {
    for (const map_object *o = from.map->objects; o < END_OF(from.map->objects, from.map->object_count); o++)
        if (map_object_is(o, "exit") || map_object_is(o, "place"))
            reach(s, from, o, properties_string(&o->properties, "map", ""),
                  properties_string(&o->properties, "to", ""));
    for (const route_line *way = r->lines; way < END_OF(r->lines, r->count); way++)
        if (way->kind == LINE_WAY && atlas_map(s->atlas, way->map) == from.map)
            reach(s, from, map_object_named(from.map, way->name), way->far_map, way->arrival);
}

const map_object *ways_first(atlas *a, const walkthrough *r, const map *here, point from, const map *goal) {
    search s = {a, from};
    *APPEND(s.stops, s.count) = (stop){here};
    int next = 0;
    for (; next < s.count && s.stops[next].map != goal; next++) leave(&s, r, s.stops[next]);
    const map_object *first = next < s.count ? s.stops[next].first : NULL;
    free(s.stops);
    return first;
}
