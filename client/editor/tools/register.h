// register.h: changes to an adventure's set of maps. They go straight to its files, so save the open map first.
#pragma once

#include "client/editor/tools/workplace.h"

// Writes `start` and `at` in adventure.lua, and leaves the rest of it as it is.
bool register_set_start(const workplace *w, const char *map_id, const char *arrival, error *err);

// Exits follow, and so does the Lua that spells the name out. Nothing changes if one of those files cannot be read. The
// old file goes last, so an adventure that is left half done still plays.
bool register_rename_map(const workplace *w, const char *from, const char *to, error *err);

// The file only gains an ending, such as ".deleted", so the author can have it back.
bool register_delete_map(const workplace *w, const char *id, error *err);
