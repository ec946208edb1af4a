// document.h: the map that is open in the editor: its file, its history, and the `map` that shows it.
//
// A document is the file's own text, changed in place: what the editor does not understand stays as it was, to the
// byte. cells.h, terrain.h, layers.h, objects.h and clipboard.h change it. A change that would leave a map which the
// game refuses, such as one past a limit, fails with the loader's reason and changes nothing.
#pragma once

#include "shared/map/map.h"

typedef struct document document;

typedef struct {
    int column, row, columns, rows;
} cell_box;

// Both return NULL on failure. A created map has the layers "ground" and "actors", and no file until it is saved.
document *document_open(const char *path, error *err);
document *document_create(const char *path, int columns, int rows, error *err); // Fails if the file exists.
void document_close(document *d); // Accepts NULL. Unsaved work is given up, and its recovery file with it.

const char *document_path(const document *d);      // Absolute.
const char *document_adventure(const document *d); // The nearest folder above with an adventure.lua; NULL if none.
const char *document_map_id(const document *d);    // The file's name without ".tmx".
resolver document_files(const document *d);        // Reads the names that the map holds, such as its pictures'.

// The map as it stands. Painting changes its cells in place; any other change replaces it. Its lines mean nothing, and
// its ground is only right where document_ground has just been asked.
const map *document_map(const document *d);
const ground *document_ground(document *d, cell_box area); // Costs what the area holds.

typedef struct {
    bool replaced;        // Whether document_map is a new one. The old one lasts until every watcher has returned.
    int layer;            // If not, the layer that was painted,
    cell_box cells;       // and where. Empty when only the history or the file has changed.
    bool adds_step;       // The history has a new one, and nothing to redo.
    bool forgets_history; // The whole map was read again.
} document_change;

// Called after every change, undo, redo and save. A watcher must not change the document.
typedef void document_watcher(void *context, const document_change *change);
void document_watch(document *d, document_watcher *watcher, void *context);
void document_unwatch(document *d, void *context);

// Each change is one step of the history, unless it is made between these two: a stroke, a drag. They nest, and the
// outermost names the step. A step that changes nothing is forgotten.
void document_begin(document *d, const char *name);
void document_end(document *d);
void document_cancel(document *d); // Instead of document_end: takes back what was done since its document_begin.

// The step's name, such as "Fill"; NULL if there is none, or while one is being made.
const char *document_undo_name(const document *d);
const char *document_redo_name(const document *d);
void document_undo(document *d); // Nothing, when the name is NULL.
void document_redo(document *d);

bool document_is_modified(const document *d);        // False again when undo or redo returns to what was saved.
void document_write(const document *d, buffer *out); // Appends what saving would write.
bool document_write_checked(const document *d, buffer *out, error *err); // Fails if that is too large to load.
bool document_save(document *d, error *err);                             // All or nothing.
int document_disk_count(const document *d);                              // How often its file has been read or written.

// Writes any file of the author's as a map is saved: it keeps its permissions, and a link stays a link.
bool authored_file_replace(const char *path, bytes content, error *err);

bool document_changed_on_disk(document *d);    // Since it was opened or saved, or since the recovered work. Cheap.
bool document_revert(document *d, error *err); // Reads the file again, and forgets the history.

// Recovery files lie in the user's state folder, outside any adventure. Call the first every few seconds: it writes
// only if something has changed, and removes the file when nothing is unsaved. An earlier run's that is in the way
// gains the ending ".older".
bool document_keep_recovery(document *d, error *err);
bool document_has_recovery(const document *d);  // Whether an earlier run left one. It is kept until either of these:
bool document_recover(document *d, error *err); // makes it the document, unsaved;
void document_discard_recovery(document *d);    // or removes it.
