// review.h: loads an adventure, and then looks for what the loader has no need to mind: maps that nobody can reach,
// names in scripts, missing pictures and translations. Nothing that it adds is fatal.
#pragma once

#include "server/adventure/loading.h"

typedef struct {
    loading *loading;                                // Its adventure has every map of the folder, ...
    int served_places, served_scripts, served_names; // ... of which a server would load only the first so many.
    problems problems;                               // Sorted.

    name_set reached_maps;
    name_set travel_maps; // Where scripts may take the party.
    name_set flags;       // That something sets, or tests.
    name_set set_flags;
    bool computes_flags; // A script puts a flag's name together, so any flag may be set.
    name_set seen_pictures;
} review;

review *review_create(resolver files, const name_set *listing); // Borrows both. `listing` names every file.
void review_destroy(review *r);

// The adventure as a server plays it, for the caller to own; NULL after a fatal problem. Only review_destroy may
// follow.
adventure *review_take_adventure(review *r, error *err);
