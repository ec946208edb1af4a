// loader.h: reads and checks a whole adventure, before the core starts. It never changes afterwards.
#pragma once

#include "shared/base/resolver.h"

typedef struct adventure adventure;

adventure *adventure_load(resolver files, error *err); // NULL on the first problem, as "file:line: message".
void adventure_destroy(adventure *a);                  // Accepts NULL.
