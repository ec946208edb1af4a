// editor.h: the level editor, from its start to the closing of its window.
#pragma once

#include "shared/base/error.h"

// `path` is an adventure's folder, one of its maps, or NULL. False if it is neither, or if there is no display.
bool editor_run(const char *path, bool verbose, error *err);
