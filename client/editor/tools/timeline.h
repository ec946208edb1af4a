// timeline.h: what can be undone and redone in an adventure, in the order it was done: the steps of each map that has
// been open, and the changes that reach other files.
//
// It owns the document that shows, and keeps earlier ones open for their histories. Those are always saved.
// A step builds on those before it, so when a map's own are lost, the rest are forgotten too.
#pragma once

#include "client/editor/tools/changeset.h"

enum { TIMELINE_MAX_DOCUMENTS = 16 }; // With more, the oldest steps are forgotten.

typedef struct timeline timeline;
typedef enum { TIMELINE_UNDO, TIMELINE_REDO } timeline_way;

timeline *timeline_create(void);
void timeline_destroy(timeline *t); // Closes every document.

// Takes the document, or NULL, and records its steps from now on. The one before may be closed, so nothing must be
// watching it; if it is unsaved, that work is given up, and every step with it.
void timeline_show(timeline *t, document *d);
void timeline_forget(timeline *t); // Every step: the next map is another adventure's.

// These take a changeset that has been made. `next` is to show after it: the same document, another, or NULL.
void timeline_add_files(timeline *t, const char *name, changeset *made, document *next);
void timeline_end_with_files(timeline *t, const char *name, changeset *made); // In place of document_end.

const char *timeline_name(const timeline *t, timeline_way way); // Of the next step that way; NULL if there is none.
bool timeline_reaches_out(const timeline *t, timeline_way way); // Whether it needs the shown map to be saved first.

// Fails if a file that the step needs has changed since. Ask before saving for its sake.
bool timeline_check(const timeline *t, timeline_way way, error *err);

// Takes that step. The caller then shows `next`, which after a failure is the shown document.
bool timeline_travel(timeline *t, timeline_way way, document **next, error *err);

// What skipping that step would give up: itself; a link's far half; or every step of that visit to its map.
typedef enum { SKIPS_STEP, SKIPS_OTHER_MAP, SKIPS_VISIT } skip_kind;
skip_kind timeline_skip_kind(const timeline *t, timeline_way way);

// Gives up the part of that step which made it fail. True if it has another, in the map that it edited, left to take.
bool timeline_skip(timeline *t, timeline_way way);
