// register.h: changes to an adventure's set of maps. They go straight to its files, so save the open map first.
//
// Each returns the changeset that it has made, which the caller owns; or NULL, with nothing changed.
#pragma once

#include "client/editor/tools/changeset.h"
#include "client/editor/tools/workplace.h"

typedef struct {
    const char *id;
    int columns, rows;
    const char *tilesets[2]; // Names, or NULL. The first terrain among them covers the ground.
} map_plan;

changeset *register_new_map(const workplace *w, const map_plan *plan, error *err);

// Writes `start` and `at` in adventure.lua, and leaves the rest of it as it is.
changeset *register_set_start(const workplace *w, const char *map_id, const char *arrival, error *err);

// Exits follow, and so does the Lua that spells the name out.
changeset *register_rename_map(const workplace *w, const char *from, const char *to, error *err);

// The file only gains an ending, such as ".deleted", so the author can have it back on another day too.
changeset *register_delete_map(const workplace *w, const char *id, error *err);
