// tables.h: the arena's insides.
#pragma once

#include "server/arena/arena.h"
#include "server/arena/table.h"
#include "shared/base/lookup.h"

enum { ARENA_MAX_EMPTY_TABLES = 64 }; // Beyond one for each guest.

struct arena {
    dice dice;
    table **tables; // Oldest first.
    int table_count;
    int32_t last_number;
    lookup whereabouts; // Each guest's table, by their key.
};
