// class_defaults.h: warns of the defaults that an author has given the game's classes in Tiled. Tiled shows them on
// every object but saves them in no map, so they would silently do nothing.
#pragma once

#include "server/adventure/problems.h"
#include "shared/base/resolver.h"

void class_defaults_review(resolver adventure_files, problems *found); // A project that is missing or broken has none.
