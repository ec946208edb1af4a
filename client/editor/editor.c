// editor.c: starts GTK.
#include "client/editor/editor.h"

#include <gtk/gtk.h>

bool editor_run(const char *path, bool verbose, error *err) {
    (void)path;
    (void)verbose;
    return error_set(err, gtk_init_check() ? "this build cannot edit maps" : "cannot open a display");
}
