// changes.h: what a private conversation does to a party's progress. Friends play on meanwhile, so the changes are kept
// as a list, then checked again and applied together when it ends.
#pragma once

#include "server/campaign/progress.h"

enum { MAX_CHANGES = 64 };

typedef enum { CHANGE_FLAG, CHANGE_STORY, CHANGE_ITEMS, CHANGE_GOLD, CHANGE_REST } change_kind;

typedef struct {
    change_kind kind;
    char id[ID_BYTES]; // Of the flag or the item.
    int32_t amount;    // The new value of a flag or the story; else how many to add.
    int32_t expected;  // The old value. If a friend has changed it since, they have had this scene's reward.
} change;

typedef struct {
    change *all;
    int count;
} changes;

bool change_apply(const change *c, const adventure *a, progress *p);      // False, unchanged, if it does not hold.
bool changes_apply(const changes *list, const adventure *a, progress *p); // All or nothing.
