// adventure.c: finding things in an adventure, and freeing it.
#include "server/adventure/adventure.h"

#include <stdio.h>

#include "shared/base/memory.h"

const char *const facing_words[] = {"down", "left", "right", "up", NULL};
const char *const characteristic_words[] = {"strength", "dexterity", "constitution", "intelligence",
                                            "will",     "power",     "luck",         NULL};
const char *const skill_words[] = {"combat",  "healing", "herbs", "potions",    "stealing",
                                   "hunting", "traps",   "locks", "appraising", NULL};

defences no_defences(void) {
    defences none = {0};
    for (int i = 0; i < MAX_ELEMENTS; i++) none.taken_percent[i] = 100;
    return none;
}

void scoped_id(char out[SCOPED_ID_BYTES], const char *map_id, const char *name) {
    snprintf(out, SCOPED_ID_BYTES, "%s.%s", map_id, name);
}

int definition_find(const void *all, int count, size_t size, const char *id) {
    for (int i = 0; i < count; i++)
        if (strcmp((const char *)all + i * size, id) == 0) return i;
    return NONE;
}

void *definition_element(void *all, int count, size_t size, const char *id) {
    int index = definition_find(all, count, size, id);
    return index == NONE ? NULL : (char *)all + index * size;
}

int adventure_item(const adventure *a, const char *id) { return FIND(a->items, a->item_count, id); }
int adventure_hero(const adventure *a, const char *id) { return FIND(a->heroes, a->hero_count, id); }
int adventure_place(const adventure *a, const char *id) { return FIND(a->places, a->place_count, id); }

int adventure_object(const adventure *a, const char *id) { return FIND(a->objects, a->object_count, id); }

name_id adventure_name(const adventure *a, const char *name) {
    for (name_id i = 0; i < a->name_count; i++)
        if (strcmp(a->names[i], name) == 0) return i;
    return NONE;
}

void place_free(place *p) {
    map_destroy(p->map);
    free(p->arrivals);
    free(p->exits);
    for (int i = 0; i < p->resident_count; i++) {
        free(p->residents[i].route.corners);
        free(p->residents[i].contents.all);
    }
    for (int i = 0; i < p->group_count; i++) free(p->groups[i].route.corners);
    free(p->residents);
    free(p->groups);
    free(p->triggers);
    free(p->regions);
}

void adventure_destroy(adventure *a) {
    if (!a) return;
    for (int i = 0; i < a->name_count; i++) free(a->names[i]);
    for (int i = 0; i < a->script_count; i++) {
        buffer_free(&a->scripts[i].source);
        buffer_free(&a->scripts[i].compiled);
        buffer_free(&a->scripts[i].lines);
    }
    for (int i = 0; i < a->item_count; i++) free(a->items[i].text);
    for (int i = 0; i < a->monster_count; i++) free(a->monsters[i].phases);
    for (int i = 0; i < a->place_count; i++) place_free(&a->places[i]);
    for (int i = 0; i < a->greeting_count; i++) buffer_free(&a->greeting[i]);
    for (int i = 0; i < a->rule_count; i++) {
        free(a->rules[i].conditions.all);
        free(a->rules[i].results.all);
    }
    void *arrays[] = {a->names,    a->items,    a->heroes,      a->techs,    a->moves,   a->monsters, a->scripts,
                      a->places,   a->greeting, a->start_items, a->starts,   a->events,  a->objects,  a->rules,
                      a->elements, a->statuses, a->combos,      a->counters, a->endings, a->credits};
    for (int i = 0; i < COUNT_OF(arrays); i++) free(arrays[i]);
    free(a);
}
