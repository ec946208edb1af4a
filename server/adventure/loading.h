// loading.h: what the parts of the adventure loader share. A part that finds a problem reports it and goes on with a
// harmless value, so that one pass finds them all. An adventure with a fatal problem is fit only to be looked at.
#pragma once

#include "server/adventure/adventure.h"
#include "server/adventure/budget.h"
#include "server/adventure/problems.h"

#define ADVENTURE_FILE "adventure.lua"

// What an id can name a file of.
typedef enum {
    ASSET_SPRITE,
    ASSET_SOUND,
    ASSET_MUSIC,
    ASSET_AMBIENCE,
    ASSET_MAP,
    ASSET_SCRIPT,
    ASSET_TILESET,
    ASSET_KINDS
} asset_kind;

// Words that a player will read, and where they were first written.
typedef struct {
    char *words, *file;
    int line;
} shown_text;

typedef struct {
    adventure *adventure;
    resolver files;
    file_budget *budget;
    const name_set *listing;      // Every file of the adventure. Empty if the caller cannot tell.
    name_set listed[ASSET_KINDS]; // Their ids.

    problems *problems;
    severity severity;       // Of what loading_problem reports.
    problem_subject subject; // The map object being read.
    error *err;              // For the calls that fail through one.
    name_set doubtful;       // Ids whose definition has a problem: what refers to one is not to blame.
    bool lacks_data;         // A whole file of definitions is missing, so every id is doubtful.
    name_set unread_maps;    // They are there, but do not load.
    name_set misled_maps;    // They have an exit that leads nowhere, or do not load.
    name_set meant_maps;     // The guesses at where those lead.

    name_set seen_assets;
    lookup texts; // Of shown_text, by their words.
    tileset_shelf tilesets;
    file_entry *manifest;
    int manifest_count, include_count, faulty_definitions;
    int places_with_exits; // How many of the places have had their exits followed.
    bool following_exits;
    int places_with_commands; // And how many their objects' commands read.
    const char *start;        // "MAP:X,Y" in place of the adventure's own; or NULL.
} loading;

// loading.c
loading *loading_run(resolver files, const name_set *listing, problems *found); // Borrows all three.
adventure *loading_finish(loading *l); // Frees it. The adventure is the caller's; NULL after a fatal problem.

void loading_problem(loading *l, source_pos where, const char *format, ...) PRINTF_LIKE(3);
void loading_warning(loading *l, source_pos where, const char *format, ...) PRINTF_LIKE(3);
bool loading_expect(loading *l, source_pos where, bool ok); // Unless `ok`, reports l->err: there, if it names no line.
bool loading_doubts(const loading *l, const char *id);
void loading_text(loading *l, source_pos where, const char *words); // Notes them for the translators.

// assets.c. Those that can fail fill l->err, with no position: the caller knows it.
void asset_file(asset_kind kind, const char *id, char out[FILE_NAME_BYTES]);
bool asset_id(asset_kind kind, const char *file, char out[FILE_NAME_BYTES]); // False unless it is where those are.
void loading_list_assets(loading *l);
bool loading_name(loading *l, const char *name, name_id *out);
bool loading_read(loading *l, asset_kind kind, const char *id, buffer *out);
bool loading_asset(loading *l, asset_kind kind, const char *id); // Checks that its file is there, unless `id` is empty.
bool loading_named_asset(loading *l, asset_kind kind, const char *id, name_id *out);
bool loading_script(loading *l, const char *id, int *index); // Reports the script's own problems itself.

void load_data(loading *l);         // data.c: adventure.lua and data/*.lua.
void load_start(loading *l);        // places.c: obeys l->start.
void load_map_commands(loading *l); // map_definitions.c: those of the maps loaded since it was last called.
bool load_greeting(loading *l);     // greeting.c. Fails through l->err.

// places.c. Loads the map if it is new, and every map that it leads to, which moves the other places. NONE on failure.
int loading_place(loading *l, const char *id, source_pos named_at);
bool loading_arrival(loading *l, int place_index, const char *arrival, source_pos named_at, destination *out);
extern const char *const exit_directions[]; // Ends with NULL.
