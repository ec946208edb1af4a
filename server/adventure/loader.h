// loader.h: reads and checks a whole adventure, before the core starts. It never changes afterwards.
#pragma once

#include "shared/base/resolver.h"

typedef struct adventure adventure;

adventure *adventure_load(resolver files, error *err); // NULL after a fatal problem: the first is in `err`.
void adventure_destroy(adventure *a);                  // Accepts NULL.

// The same, but new games begin on the free ground nearest to a tile: "MAP:COLUMN,ROW". No exit need lead to that map.
adventure *adventure_load_from(resolver files, const char *start, error *err);
