// loading.h: what the parts of the adventure loader share. Each function that can fail returns false and fills `err`.
#pragma once

#include "server/adventure/adventure.h"
#include "shared/base/lookup.h"

typedef struct {
    adventure *adventure;
    resolver files;
    error *err;
    lookup seen_assets;
    file_entry *manifest;
    int manifest_count;
    char start_map[ID_BYTES], start_arrival[ID_BYTES];
    int start_line; // Of the definition that names them.
} loading;

#define ADVENTURE_FILE "adventure.lua"

typedef enum { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC } asset_kind;

// loading.c. Their errors have no position: the caller knows it.
bool loading_name(loading *l, const char *name, name_id *out);
bool loading_asset(loading *l, asset_kind kind, const char *id); // Checks that its file is there.
bool loading_named_asset(loading *l, asset_kind kind, const char *id, name_id *out);
bool loading_script(loading *l, const char *id, int *index);
bool loading_fails_at(loading *l, source_pos where); // Puts the position in front of the error.

bool load_data(loading *l);     // data.c: adventure.lua and data/*.lua.
bool load_places(loading *l);   // places.c: the start map, and every map that an exit leads to.
bool load_greeting(loading *l); // greeting.c
