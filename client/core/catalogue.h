// catalogue.h: what the indexes in snapshots and messages stand for.
#pragma once

#include "protocol/game/message.h"

typedef struct {
    bool is_borrowed;
    char **names;
    bool *name_is_id;
    hero_entry *heroes;
    move_entry *techs, *combos, *items;
    status_entry *statuses;
    int name_count, hero_count, tech_count, combo_count, item_count, status_count;
} catalogue; // All zero is empty.

// A copy that shares the other's lists, and must not outlive them. It learns nothing more.
catalogue catalogue_borrow(const catalogue *from);

void catalogue_free(catalogue *c);                        // Leaves it empty.
void catalogue_learn(catalogue *c, const message *entry); // Ignored past the limit of its kind.

const char *catalogue_name(const catalogue *c, int32_t index); // Empty if it is unknown.
const char *catalogue_id(const catalogue *c, int32_t index);   // The same, but also empty unless it is an id.
