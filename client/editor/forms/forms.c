// forms.c: the places of the panels, which are empty so far.
#include "client/editor/forms/forms.h"

forms *forms_create(G_GNUC_UNUSED const forms_host *host) { return NULL; }
void forms_destroy(G_GNUC_UNUSED forms *f) {}
GtkWidget *forms_object_panel(G_GNUC_UNUSED forms *f) { return gtk_label_new(NULL); }
GtkWidget *forms_problems_panel(G_GNUC_UNUSED forms *f) { return gtk_label_new(NULL); }
void forms_set_document(G_GNUC_UNUSED forms *f, G_GNUC_UNUSED document *d) {}
void forms_select(G_GNUC_UNUSED forms *f, G_GNUC_UNUSED int object_id) {}
void forms_commit(G_GNUC_UNUSED forms *f) {}
void forms_play(G_GNUC_UNUSED forms *f, G_GNUC_UNUSED int column, G_GNUC_UNUSED int row, G_GNUC_UNUSED int bots) {}
