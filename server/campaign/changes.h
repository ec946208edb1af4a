// changes.h: applying changes to a party's progress.
#pragma once

#include "server/campaign/progress.h"

bool change_is_so(const change *c, const adventure *a, const progress *p); // Whether it would change nothing.
bool changes_are_so(const changes *list, const adventure *a, const progress *p);

bool change_apply(const change *c, const adventure *a, progress *p);      // False, unchanged, if it cannot be made.
bool changes_apply(const changes *list, const adventure *a, progress *p); // All or nothing.
