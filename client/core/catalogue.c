// catalogue.c: the lists in a server's manifest or greeting.
#include "client/core/catalogue.h"

#include "shared/base/memory.h"

catalogue catalogue_borrow(const catalogue *from) {
    catalogue copy = *from;
    copy.is_borrowed = true;
    return copy;
}

void catalogue_free(catalogue *c) {
    if (c->is_borrowed) *c = (catalogue){0};
    for (int i = 0; i < c->name_count; i++) free(c->names[i]);
    free(c->names);
    free(c->name_is_id);
    free(c->heroes);
    free(c->techs);
    free(c->combos);
    free(c->items);
    free(c->statuses);
    *c = (catalogue){0};
}

// So that callers can index the techs without checking.
static bool is_of_known_techs(const catalogue *c, const move_entry *combo) {
    for (int i = 0; i < combo->tech_count; i++)
        if (combo->techs[i] >= c->tech_count) return false;
    return true;
}

static void learn_name(catalogue *c, const char *name) {
    c->name_is_id = memory_grow(c->name_is_id, c->name_count, sizeof *c->name_is_id);
    c->name_is_id[c->name_count] = text_is_id(name);
    *APPEND(c->names, c->name_count) = memory_copy_string(name);
}

void catalogue_learn(catalogue *c, const message *entry) {
    if (c->is_borrowed) return;
    if (entry->type == MESSAGE_NAME && c->name_count < CATALOG_MAX_ENTRIES)
        learn_name(c, entry->name);
    else if (entry->type == MESSAGE_HERO && c->hero_count < MAX_HEROES)
        *APPEND(c->heroes, c->hero_count) = entry->hero;
    else if (entry->type == MESSAGE_TECH && c->tech_count < CATALOG_MAX_ENTRIES && entry->move.hero < c->hero_count)
        *APPEND(c->techs, c->tech_count) = entry->move;
    else if (entry->type == MESSAGE_ITEM && c->item_count < CATALOG_MAX_ENTRIES)
        *APPEND(c->items, c->item_count) = entry->move;
    else if (entry->type == MESSAGE_COMBO && c->combo_count < CATALOG_MAX_ENTRIES && is_of_known_techs(c, &entry->move))
        *APPEND(c->combos, c->combo_count) = entry->move;
    else if (entry->type == MESSAGE_STATUS && c->status_count < MAX_STATUSES)
        *APPEND(c->statuses, c->status_count) = entry->status;
}

const char *catalogue_name(const catalogue *c, int32_t index) { return index < c->name_count ? c->names[index] : ""; }

const char *catalogue_id(const catalogue *c, int32_t index) {
    return index < c->name_count && c->name_is_id[index] ? c->names[index] : "";
}
