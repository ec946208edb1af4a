// catalogue.c: the lists that a server sends on connecting.
#include "client/core/catalogue.h"

#include "shared/base/memory.h"

void catalogue_free(catalogue *c) {
    for (int i = 0; i < c->name_count; i++) free(c->names[i]);
    free(c->names);
    free(c->heroes);
    free(c->techs);
    free(c->items);
    *c = (catalogue){0};
}

void catalogue_learn(catalogue *c, const message *entry) {
    if (entry->type == MESSAGE_NAME && c->name_count < CATALOG_MAX_ENTRIES)
        *APPEND(c->names, c->name_count) = memory_copy_string(entry->name);
    else if (entry->type == MESSAGE_HERO && c->hero_count < CATALOG_MAX_ENTRIES)
        *APPEND(c->heroes, c->hero_count) = entry->hero;
    else if (entry->type == MESSAGE_TECH && c->tech_count < CATALOG_MAX_ENTRIES)
        *APPEND(c->techs, c->tech_count) = entry->move;
    else if (entry->type == MESSAGE_ITEM && c->item_count < CATALOG_MAX_ENTRIES)
        *APPEND(c->items, c->item_count) = entry->move;
}

const char *catalogue_name(const catalogue *c, int32_t index) { return index < c->name_count ? c->names[index] : ""; }

const char *catalogue_id(const catalogue *c, int32_t index) {
    const char *name = catalogue_name(c, index);
    return text_is_id(name) ? name : "";
}
