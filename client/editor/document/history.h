// history.h: the three ways in which a document ever changes, each of which undoes itself when it is done again; and
// the steps that they add up to. Private to the document.
#pragma once

#include "client/editor/document/grid.h"

typedef struct {
    GPtrArray *steps;
    int done;          // How many of them are in effect; the rest can be redone.
    int saved;         // What `done` was when the file was written; -1 if there is no way back to that.
    GArray *swaps;     // Of the step being made,
    char *name;        // its name,
    GArray *marks;     // and how many there were at each history_begin that is still open.
    bool tree_moved;   // Set by any change but a cell's, for the caller to clear.
    uint64_t revision; // Rises with every change.
} history;

void history_init(history *h);
void history_free(history *h);

void history_begin(history *h, const char *name);
bool history_end(history *h); // True if that has made a step.
void history_cancel(history *h);

// Only between the above.
void history_set_text(history *h, const char **slot, const char *text);
void history_attach(history *h, element *parent, int index, element *child);
void history_detach(history *h, element *child);
void history_set_cell(history *h, grid *g, int place, uint32_t gid);

const char *history_undo_name(const history *h);
const char *history_redo_name(const history *h);
void history_undo(history *h);
void history_redo(history *h);

bool history_is_modified(const history *h);
void history_mark_saved(history *h);
