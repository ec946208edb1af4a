// fixed_adventure.h: the bundled adventure, loaded once for all of a fuzzer's runs.
#pragma once

#include "server/adventure/adventure.h"
#include "tests/fuzz/steps.h"
#include "tests/support/files.h"

static inline const adventure *fixed_adventure(void) {
    static const adventure *loaded; // libFuzzer gives a target nowhere else to keep it.
    error err;
    if (!loaded) loaded = adventure_load(folder_resolver(BUNDLED_ADVENTURE), &err);
    REQUIRE(loaded);
    return loaded;
}
