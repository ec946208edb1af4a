// forms.h: the panels that edit what stands on a map, list the adventure's problems, and play it.
#pragma once

#include <cJSON.h>
#include <gtk/gtk.h>

#include "client/editor/tools/timeline.h"

// The window's, which the forms' fields pass on to it.
#define UNDO_KEYS "<Control>z"
#define REDO_KEYS "<Control><Shift>z|<Control>y"

typedef struct forms forms;

// What the panels ask of the window around them.
typedef struct {
    GtkWindow *window;
    timeline *timeline;
    void *context;
    // Opens that map if it is not the open one; then selects the object, unless it is 0, and shows the cell, unless its
    // column is -1.
    void (*show)(void *context, const char *map_path, int object_id, int column, int row);
    void (*draw_route)(void *context, int object_id);   // Takes up the tool that ends in document_set_route.
    void (*report)(void *context, const char *message); // A failure, for the author to read.
    // A check has ended. The verdict is lent, and NULL if there is none. May be NULL.
    void (*checked)(void *context, const cJSON *verdict, const char *summary);
    void (*note)(void *context, const char *line); // What has just come on screen, for --verbose. May be NULL.
} forms_host;

forms *forms_create(const forms_host *host);
void forms_destroy(forms *f); // Ends any game that it started. Accepts NULL.

// For the window to place, once. Each scrolls by itself.
GtkWidget *forms_object_panel(forms *f);
GtkWidget *forms_problems_panel(forms *f);

// Borrows it until the next call, which may give NULL. The adventure is checked now, and after each save.
void forms_set_document(forms *f, document *d);
void forms_select(forms *f, int object_id); // 0 shows the map's own form.
void forms_focus(forms *f);                 // Puts the keyboard in its first field.
void forms_commit(forms *f);                // Enters what is being typed: call it before saving or closing.
void forms_break_off(forms *f);             // The same, before undoing.
void forms_check(forms *f);                 // Again, after a change to another of the adventure's files.

// Plays the adventure as it is saved, from that cell of the open map, in place of any game that it started before.
void forms_play(forms *f, int column, int row, int bots);
