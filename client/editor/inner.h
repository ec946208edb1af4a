// inner.h: the editor's window and its parts. Private to client/editor.
//
// A part changes the drafter or the document, then calls editor_refresh. That has every part compare what it shows with
// how things stand, so none needs to know what another did.
#pragma once

#include <gtk/gtk.h>

#include "client/editor/forms/forms.h"
#include "client/editor/overlay.h"
#include "client/editor/widgets.h"

typedef struct canvas canvas;
typedef struct palette palette;
typedef struct lists lists;

typedef struct {
    bool verbose, is_done;
    workplace *workplace; // NULL at the welcome, and around a map that is in no adventure.
    timeline *timeline;
    document *document; // The timeline's. NULL at the welcome, and when no map could be opened.
    easel *easel;       // Of the document.
    drafter drafter;
    overlays shown;
    int bots; // Who comes along when the heroes' start has been pointed at.

    GtkWindow *window;
    GSimpleActionGroup *actions;
    canvas *canvas;
    palette *palette;
    lists *lists;
    forms *forms;
    GtkWidget *pages, *complaint_bar, *complaint, *hint, *position, *brush_size;
    int subject;        // The object whose form shows.
    int open_dialogs;   // While there is one, nothing is done behind it.
    guint refresh_due;  // The source that will.
    char *logged_state; // What --verbose said last.
} editor;

// editor.c
void editor_refresh(editor *e);    // Before the next frame.
void editor_settle(editor *e);     // Enters what is being typed and ends any stroke, before a command.
void editor_focus_form(editor *e); // That of the selected object, or of the map.
void editor_log(const editor *e, const char *format, ...) PRINTF_LIKE(2);
bool editor_check(editor *e, bool ok, const error *err);             // Shows the error unless `ok`, which it returns.
void editor_set_document(editor *e, document *d, workplace *around); // Takes both, in place of those it had.

// commands.c: one table makes the menus, the toolbar and the shortcuts.
void commands_install(editor *e);
void commands_refresh(editor *e);
GtkWidget *commands_menu_bar(void);
GtkWidget *commands_toolbar(editor *e);
GtkWidget *command_button(const char *name); // Its icon, with its label and shortcut as the tooltip.

// filing.c: each asks what it must, and reports its own failures.
bool filing_open(editor *e, const char *path); // An adventure or a map.
bool filing_save(editor *e);
bool filing_may_leave(editor *e); // Asks about unsaved work.
void filing_offer_recovery(editor *e);
void filing_keep_watch(editor *e); // Every few seconds: keeps the recovery file, and follows the files on disk.
void filing_new_adventure(editor *e);
void filing_browse(editor *e, bool for_adventure);
void filing_new_map(editor *e);
void filing_rename_map(editor *e);
void filing_delete_map(editor *e);
void filing_set_start(editor *e);
void filing_resize(editor *e);
void filing_add_tileset(editor *e);

// undoing.c: likewise.
void undoing_step(editor *e, timeline_way way);

// widgets.c: these return when the author has answered. The answers end with NULL; the last is the one that Enter
// gives. Returns the index of the one chosen, or -1 if the dialog is closed. The caller keeps its own reference to
// `fields`.
int dialog_ask(editor *e, const char *question, const char *detail, GtkWidget *fields, const char *const *answers);
char *dialog_choose_file(editor *e, const char *title, const char *folder,
                         const char *pattern); // No pattern: a folder.

#define ANSWERS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Each of these sets the editor's part, which lasts as long as the widget.
GtkWidget *canvas_create(editor *e);
GtkWidget *palette_create(editor *e);
void lists_create(editor *e, GtkWidget **maps, GtkWidget **layers);

// canvas.c
void canvas_refresh(canvas *c);
void canvas_focus(canvas *c);
void canvas_zoom(canvas *c, int steps); // 0 returns to 100%.
void canvas_fit(canvas *c, double closest);
void canvas_centre_on(canvas *c, real_point on_map);
void canvas_play(canvas *c); // From under the pointer; if that is not over the map, from the next click.

// palette.c
void palette_refresh(palette *p);
void palette_forget(palette *p); // The document is another.

// lists.c
void lists_refresh(lists *l);
