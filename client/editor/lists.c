// lists.c: the list of the adventure's maps, and that of the open map's layers.
#include "client/editor/document/layers.h"
#include "client/editor/inner.h"
#include "shared/base/memory.h"

struct lists {
    editor *editor;
    GtkListBox *maps, *layers;
    char *maps_listed, *layers_listed; // All that each was filled from, as text to compare.
};

static void *data_of(void *widget) { return g_object_get_data(widget, "data"); }

static bool is_outdated(GtkListBox *list, char **listed, const char *now) {
    if (g_strcmp0(*listed, now) == 0) return false;
    g_free(*listed);
    *listed = g_strdup(now);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    return true;
}

static GtkListBoxRow *add_row(GtkListBox *list, GtkWidget *content, void *data, GDestroyNotify release) {
    g_object_set(content, "margin-start", 6, NULL);
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    g_object_set_data_full(G_OBJECT(row), "data", data, release);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void choose_row(GtkListBox *list, GEqualFunc is_same, const void *data) {
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)) && !is_same(data_of(row), data);) i++;
    if (row != gtk_list_box_get_selected_row(list)) gtk_list_box_select_row(list, row);
}

static void refresh_maps(lists *l) {
    const editor *e = l->editor;
    g_auto(GStrv) ids = e->workplace ? workplace_maps(e->workplace) : NULL;
    g_autofree char *now = ids ? g_strjoinv("/", ids) : g_strdup("");
    if (is_outdated(l->maps, &l->maps_listed, now))
        for (char **id = ids; id && *id; id++) add_row(l->maps, widget_label(*id, NULL), g_strdup(*id), g_free);
    choose_row(l->maps, g_str_equal, e->document ? document_map_id(e->document) : "");
}

static void on_map(lists *l, GtkListBoxRow *row) {
    g_autofree char *path = workplace_map_path(l->editor->workplace, data_of(row));
    filing_open(l->editor, path);
    editor_refresh(l->editor);
}

static void on_visibility(GtkCheckButton *check, editor *e) {
    document_show_layer(e->document, GPOINTER_TO_INT(data_of(check)), gtk_check_button_get_active(check),
                        &e->drafter.failure);
    editor_refresh(e);
}

static void add_layer_row(lists *l, const map *m, int index) {
    static const char *const kinds[] = {[LAYER_TILES] = "", [LAYER_OBJECTS] = "props", [LAYER_IMAGE] = "image"};
    const map_layer *layer = &m->layers[index];
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", layer->look.visible, "focus-on-click", FALSE,
                                    "tooltip-text", "Shown, here and in the game", NULL);
    g_object_set_data(G_OBJECT(check), "data", GINT_TO_POINTER(index));
    g_signal_connect(check, "toggled", G_CALLBACK(on_visibility), l->editor);
    GtkWidget *name = widget_label(layer->name, index == m->actors_layer ? "heading" : NULL);
    const char *note = index == m->actors_layer  ? "with the heroes"
                       : index > m->actors_layer ? "above them"
                                                 : kinds[layer->kind];
    GtkWidget *aside = widget_label(note, "dim-label");
    g_object_set(aside, "hexpand", TRUE, "xalign", 1.0, "margin-end", 10, NULL);
    add_row(l->layers, ROW(4, check, name, aside), GINT_TO_POINTER(index), NULL);
}

// The top one first, as they lie.
static void refresh_layers(lists *l) {
    const document *d = l->editor->document;
    const map *m = d ? document_map(d) : NULL;
    int count = m ? m->layer_count : 0;
    g_autoptr(GString) now = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(now, "%d %d %s\n", m->layers[i].kind, m->layers[i].look.visible, m->layers[i].name);
    if (is_outdated(l->layers, &l->layers_listed, now->str))
        for (int i = count - 1; i >= 0; i--)
            if (i != document_walkability_layer(d)) add_layer_row(l, m, i);
    choose_row(l->layers, g_direct_equal, GINT_TO_POINTER(l->editor->drafter.layer));
}

static void on_layer(lists *l, GtkListBoxRow *row) {
    drafter_choose_layer(&l->editor->drafter, GPOINTER_TO_INT(data_of(row)));
    canvas_focus(l->editor->canvas);
    editor_refresh(l->editor);
}

void lists_refresh(lists *l) {
    refresh_maps(l);
    refresh_layers(l);
}

// Without taking the focus, which is what GTK scrolls for.
static void show_chosen_row(GtkListBox *list) {
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    graphene_rect_t place;
    GtkAdjustment *scroll = gtk_list_box_get_adjustment(list);
    if (row && scroll && gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(list), &place))
        gtk_adjustment_clamp_page(scroll, place.origin.y, place.origin.y + place.size.height);
}

static gboolean on_frame(GtkWidget *list, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED void *data) {
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    if (row && gtk_widget_get_mapped(list) && gtk_widget_get_height(GTK_WIDGET(row)) == 0) return G_SOURCE_CONTINUE;
    show_chosen_row(GTK_LIST_BOX(list));
    return G_SOURCE_REMOVE;
}

// A new row has no place until it has been laid out.
static void on_row_selected(GtkWidget *list) { gtk_widget_add_tick_callback(list, on_frame, NULL, NULL); }

static GtkWidget *make_panel(lists *l, const char *title, GtkWidget *buttons, GtkListBox **list, GCallback on_row) {
    *list = GTK_LIST_BOX(gtk_list_box_new());
    g_signal_connect_swapped(*list, "row-activated", on_row, l);
    g_signal_connect(*list, "row-selected", G_CALLBACK(on_row_selected), NULL);
    GtkWidget *heading = widget_label(title, "heading");
    g_object_set(heading, "hexpand", TRUE, "margin-start", 8, NULL);
    return COLUMN(0, ROW(0, heading, buttons), widget_scrolled(GTK_WIDGET(*list)));
}

void lists_create(editor *e, GtkWidget **maps, GtkWidget **layers) {
    lists *l = e->lists = memory_alloc(1, sizeof *l);
    l->editor = e;
    *maps = make_panel(l, "Maps", command_button("new"), &l->maps, G_CALLBACK(on_map));
    GtkWidget *buttons = ROW(0, command_button("add"), command_button("up"), command_button("down"),
                             command_button("rename"), command_button("remove"));
    *layers = make_panel(l, "Layers", buttons, &l->layers, G_CALLBACK(on_layer));
}
