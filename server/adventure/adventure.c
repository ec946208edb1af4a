// adventure.c: finding things in an adventure, and freeing it.
#include "server/adventure/adventure.h"

#include "shared/base/memory.h"

int definition_find(const void *all, int count, size_t size, const char *id) {
    for (int i = 0; i < count; i++)
        if (strcmp((const char *)all + i * size, id) == 0) return i;
    return NONE;
}

int adventure_item(const adventure *a, const char *id) { return FIND(a->items, a->item_count, id); }
int adventure_hero(const adventure *a, const char *id) { return FIND(a->heroes, a->hero_count, id); }
int adventure_place(const adventure *a, const char *id) { return FIND(a->places, a->place_count, id); }

static void place_free(place *p) {
    map_destroy(p->map);
    free(p->arrivals);
    free(p->exits);
    free(p->npcs);
    free(p->groups);
}

void adventure_destroy(adventure *a) {
    if (!a) return;
    for (int i = 0; i < a->name_count; i++) free(a->names[i]);
    for (int i = 0; i < a->script_count; i++) buffer_free(&a->scripts[i].source);
    for (int i = 0; i < a->place_count; i++) place_free(&a->places[i]);
    for (int i = 0; i < a->greeting_count; i++) buffer_free(&a->greeting[i]);
    void *arrays[] = {a->names,    a->items,   a->heroes, a->techs,    a->moves,
                      a->monsters, a->scripts, a->places, a->greeting, a->start_items};
    for (int i = 0; i < COUNT_OF(arrays); i++) free(arrays[i]);
    free(a);
}
