// loading.h: what the parts of the adventure loader share. Each function that can fail returns false and fills `err`.
#pragma once

#include "server/adventure/adventure.h"
#include "shared/base/lookup.h"

typedef struct {
    adventure *adventure;
    resolver files;
    error *err;
    lookup seen_assets;
    tileset_shelf tilesets;
    file_entry *manifest;
    int manifest_count, include_count;
    int places_with_exits; // How many of the places have had their exits followed.
    bool following_exits;
} loading;

#define ADVENTURE_FILE "adventure.lua"

typedef enum { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC, ASSET_AMBIENCE } asset_kind;

// loading.c. Their errors have no position: the caller knows it.
bool loading_name(loading *l, const char *name, name_id *out);
bool loading_asset(loading *l, asset_kind kind, const char *id); // Checks that its file is there.
bool loading_named_asset(loading *l, asset_kind kind, const char *id, name_id *out);
bool loading_script(loading *l, const char *id, int *index);
bool loading_fails_at(loading *l, source_pos where); // Puts the position in front of the error.

bool load_data(loading *l);     // data.c: adventure.lua and data/*.lua.
bool load_greeting(loading *l); // greeting.c

// places.c. Loads the map if it is new, and every map that it leads to, which moves the other places.
bool loading_place(loading *l, const char *id, source_pos named_at, int *index);
bool loading_destination(loading *l, const char *map_id, const char *arrival, source_pos named_at, destination *out);
extern const char *const exit_directions[]; // Ends with NULL.
