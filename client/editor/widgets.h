// widgets.h: small widgets that several parts of the editor use.
#pragma once

#include <gtk/gtk.h>

GtkWidget *widget_box(GtkOrientation way, int spacing, GtkWidget *const *children); // They end with NULL.
GtkWidget *widget_padded(GtkWidget *w, int margin);
GtkWidget *widget_label(const char *words, const char *style); // At the start of its line. `style` may be NULL.
GtkWidget *widget_icon(const char *name);                      // One of icons.h, in the colour of the text.
GtkWidget *widget_scrolled(GtkWidget *child);                  // Up and down, in all the room that there is.
GtkWidget *widget_form(void); // Labelled controls, one under another. The caller holds a reference.
GtkWidget *widget_form_add(GtkWidget *form, const char *label, GtkWidget *control); // Returns the control.

// The handler is given the context, the key, its code and what is held, for each key that the widget's insides leave.
void widget_on_key(GtkWidget *w, GCallback handler, void *context);
bool key_types_a_sign(guint key, GdkModifierType held); // A letter, a digit or the like, but not a space.

#define ROW(spacing, ...) widget_box(GTK_ORIENTATION_HORIZONTAL, spacing, (GtkWidget *const[]){__VA_ARGS__, NULL})
#define COLUMN(spacing, ...) widget_box(GTK_ORIENTATION_VERTICAL, spacing, (GtkWidget *const[]){__VA_ARGS__, NULL})
