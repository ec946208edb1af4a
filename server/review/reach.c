// reach.c: which maps a party can get to.
#include "server/review/parts.h"

#include "server/adventure/map_objects.h"
#include "shared/base/memory.h"

// Adds the map, and all that its exits lead to.
static void spread(const adventure *a, const char *from, name_set *reached) {
    int first = adventure_place(a, from);
    if (!names_add(reached, from) || first == NONE) return;
    int *queue = memory_alloc(a->place_count, sizeof *queue);
    queue[0] = first;
    for (int next = 0, count = 1; next < count; next++) {
        const place *p = &a->places[queue[next]];
        for (const exit_def *way = p->exits; way && way < END_OF(p->exits, p->exit_count); way++)
            if (way->to.place != NONE && names_add(reached, a->places[way->to.place].id))
                queue[count++] = way->to.place;
    }
    free(queue);
}

static void spread_from_all(const adventure *a, const name_set *maps, name_set *reached) {
    for (int i = 0; i < maps->count; i++) spread(a, names_at(maps, i), reached);
}

static void find_reached(review *r, name_set *reached) {
    const adventure *a = r->loading->adventure;
    for (int i = 0; i < a->start_count; i++) spread(a, a->places[a->starts[i].place].id, reached);
    for (const room_rule *rule = a->rules; rule && rule < END_OF(a->rules, a->rule_count); rule++)
        for (const change *c = rule->results.all; c && c < END_OF(rule->results.all, rule->results.count); c++)
            if (c->kind == CHANGE_LEAD) spread(a, a->places[c->amount].id, reached);
    spread_from_all(a, &r->travel_maps, reached);
}

// Exits mostly come in pairs, so a map that leads back to one with a broken exit is likely where that exit should go.
static bool leads_back_to_a_fault(const review *r, const place *p) {
    const loading *l = r->loading;
    for (const map_object *o = p->map->objects; o && o < END_OF(p->map->objects, p->map->object_count); o++) {
        const char *to = object_string(o, "map");
        if (object_is_exit(o) && names_have(&l->misled_maps, to) &&
            (names_have(&r->reached_maps, to) || names_have(&l->unread_maps, to)))
            return true;
    }
    return false;
}

void review_reach(review *r) {
    loading *l = r->loading;
    const adventure *a = l->adventure;
    find_reached(r, &r->reached_maps);
    if (a->start_count == 0) return;
    name_set excused = {0};
    spread_from_all(a, &r->reached_maps, &excused);
    spread_from_all(a, &l->meant_maps, &excused);
    for (const place *p = a->places; p && p < END_OF(a->places, a->place_count); p++)
        if (leads_back_to_a_fault(r, p)) spread(a, p->id, &excused);
    for (const place *p = a->places; p && p < END_OF(a->places, a->place_count); p++) {
        if (!names_have(&excused, p->id))
            loading_problem(l, p->map->written_at,
                            "the map '%s' is unreachable: no exit or script leads there from the start", p->id);
    }
    names_free(&excused);
}
