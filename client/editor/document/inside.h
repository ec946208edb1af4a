// inside.h: what a document is made of, and what its files share. Private to the document.
#pragma once

#include "client/editor/document/history.h"
#include "client/editor/document/objects.h"

typedef struct {
    buffer content;
    char *failure; // Why it could not be read; or NULL.
} cached_file;

// All that is read from one text of the map, and goes when the file is read again.
typedef struct {
    markup markup;
    history history;
    GPtrArray *grids;
    cell_box infinite_frame; // An infinite map keeps the extent that it was opened with.
    GHashTable *file_cache;  // Of cached_file. Each is read once, so that undoing cannot fail.
    tileset_shelf shelf;
    int stand_in_ids;

    map *map;
    GPtrArray *layers, *objects, *tilesets; // The elements behind the map's, in its order.
    struct terrain_list *terrains;          // NULL until they are asked for.
} edition;

struct document {
    edition *now;
    char *path, *adventure, *map_id;
    char *root;       // Names for the resolver start here: the adventure, or else the top of the disk.
    const char *name; // The map's own.
    GArray *watchers;

    char *disk_digest;    // Of the file as it was read or written; NULL if there was none.
    char *disk_stamp;     // Its size and time when it was last compared with that,
    bool differs_on_disk; // and the outcome.
    int disk_count;
    char *recovery_path;
    bool recovery_is_older;     // Left by an earlier run, and not yet taken or discarded.
    uint64_t recovery_revision; // What it holds otherwise; 0 for no file.
};

// edition.c
edition *edition_read(const document *d, bytes text, error *err);  // NULL on failure.
void edition_destroy(edition *e);                                  // Accepts NULL.
map *edition_renew_map(const document *d, edition *e, error *err); // Returns the old one; NULL, unchanged, on failure.
void edition_release_map(map *m);
grid *edition_add_grid(edition *e, cell_box frame, bool is_chunked, const uint32_t *as_read);
grid *edition_grid(const edition *e, int layer); // NULL unless that is a tile layer.
cell_box edition_frame(const edition *e);
bool edition_is_infinite(const edition *e);
bool element_is_layer(const element *e); // Or a group.

// document.c
void document_announce(const document *d, document_change change);
bool document_finish(document *d, bool ok, error *err); // Ends the step, or cancels it if !ok or the map is refused.

// tree.c: changes that the history records, laid out as the file is.
void tree_set(document *d, element *e, const char *name, const char *value); // NULL removes the attribute.
void tree_set_number(document *d, element *e, const char *name, double value);
void tree_shift(document *d, element *e, const char *name, double by);
void tree_insert(document *d, element *parent, int index, element *made); // Indents it, and all that it holds.
void tree_move(document *d, element *e, element *parent, int index);      // The index counts without it.
void tree_remove(document *d, element *e);                                // Comments before it stay.
typedef enum { LAYER_IDS, OBJECT_IDS } id_kind;
int tree_take_ids(document *d, id_kind kind, int count); // The first of so many that no one has had.
char *number_text(char out[G_ASCII_DTOSTR_BUF_SIZE], double value);

// tilesets.c
char *path_from_map(const document *d, const char *path);  // Relative, as the map would write it.
int tileset_insert(document *d, element *set, error *err); // Numbers and adds it, unless the map has its like.

// layers.c
int layer_named(const map *m, layer_kind kind, const char *name); // The topmost; -1 if there is none.
int layer_above_ground(const map *m); // Where a new tile layer covers the ground, but no object.

// objects.c
element *object_element(const document *d, int id); // NULL if there is none; the <map> for THE_MAP.
real_point layer_origin(const map *m, int layer);   // Where the (0, 0) of its objects' coordinates is.
GHashTable *object_names(const map *m);
const char *object_take_name(GHashTable *names, const char *wish); // Numbered if it is there. Adds it, and lends it.

// For each of the map's objects, whether it is one of these or a route of theirs. The caller frees it.
typedef enum { WITHOUT_SHARED_ROUTES, WITH_SHARED_ROUTES } shared_routes; // Those that other objects walk too.
bool *objects_with_routes(const document *d, const int *ids, int count, shared_routes shared);

// properties.c
void property_write(document *d, element *owner, const char *name, property_type type, const char *value);
void property_remove(document *d, element *owner, const char *name);

// terrain.c
void terrain_list_destroy(struct terrain_list *list); // Accepts NULL.
