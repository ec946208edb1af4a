// workplace.h: the adventure around the open map: its files, what the server says of it, and making new ones.
#pragma once

#include <cJSON.h>

#include "client/editor/document/document.h"

typedef struct workplace workplace;

bool workplace_is_at(const char *folder, error *err);      // Whether it holds an adventure.lua.
workplace *workplace_open(const char *folder, error *err); // NULL unless it does.
void workplace_close(workplace *w);                        // Accepts NULL.
bool workplace_create(const char *folder, error *err);     // By `whenfolk-server new`.

const char *workplace_folder(const workplace *w); // Absolute.
const char *workplace_title(const workplace *w);
bool workplace_has_changed(workplace *w); // Its Lua, catalogues, sprites or audio, since the last call.

// Copies a newer report of `whenfolk-server check`, unless it is NULL or of an adventure too broken to have a title.
// True if that was news.
bool workplace_take_report(workplace *w, const cJSON *report);

// The sprite of a "monsters" or "objects" id.
const char *workplace_sprite(const workplace *w, const char *table, const char *id);

enum { TILESETS_OF_TILES = 1, TILESETS_OF_PROPS = 2 }; // Sheets, and collections of images.

// Free the names with g_strfreev, and the paths with g_free. The names are sorted, without folder or suffix.
char **workplace_names(const workplace *w, const char *part, const char *suffix); // Of the files in that folder.
char **workplace_maps(const workplace *w);
char **workplace_tilesets(const workplace *w, unsigned kinds); // Those that load.
char *workplace_map_path(const workplace *w, const char *id);
bool workplace_lists(const workplace *w, const document *d); // Whether it is in the folder of maps.
char *workplace_tileset_path(const workplace *w, const char *name);
char *workplace_first_map(const workplace *w); // The last one edited, else where a game starts. NULL if it has none.

// The map that was open last, in this run or an earlier one. Only a convenience, so neither can fail.
void last_map_note(const char *path);
char *last_map(void); // NULL if there is none, or it is gone. Free it with g_free.
