// widgets.c: small widgets and dialogs that several parts of the window use.
#include "client/editor/icons.h"
#include "client/editor/inner.h"

GtkWidget *widget_box(GtkOrientation way, int spacing, GtkWidget *const *children) {
    GtkWidget *whole = gtk_box_new(way, spacing);
    for (; *children; children++) gtk_box_append(GTK_BOX(whole), *children);
    return whole;
}

GtkWidget *widget_padded(GtkWidget *w, int margin) {
    g_object_set(w, "margin-start", margin, "margin-end", margin, "margin-top", margin, "margin-bottom", margin, NULL);
    return w;
}

GtkWidget *widget_label(const char *words, const char *style) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", words, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    if (style) gtk_widget_add_css_class(label, style);
    return label;
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *name) {
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    if (gtk_widget_has_css_class(GTK_WIDGET(area), "class-icon")) icon_use_class_colour(cr, name, 1);
    cairo_translate(cr, (width - ICON_PIXELS) >> 1, (height - ICON_PIXELS) >> 1);
    icon_draw(cr, name);
}

GtkWidget *widget_icon(const char *name) {
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_PIXELS, "content-height", ICON_PIXELS, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_icon, g_strdup(name), g_free);
    return area;
}

GtkWidget *widget_scrolled(GtkWidget *child) {
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "vexpand", TRUE, "hscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}

void widget_on_key(GtkWidget *w, GCallback handler, void *context) {
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", handler, context);
    gtk_widget_add_controller(w, keys);
}

bool key_types_a_sign(guint key, GdkModifierType held) {
    return !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && g_unichar_isgraph(gdk_keyval_to_unicode(key));
}

GtkWidget *widget_form(void) {
    return g_object_ref_sink(g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL));
}

GtkWidget *widget_form_add(GtkWidget *form, const char *label, GtkWidget *control) {
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "xalign", 0.0,
                                   "mnemonic-widget", control, NULL);
    gtk_grid_attach_next_to(GTK_GRID(form), name, NULL, GTK_POS_BOTTOM, 1, 1);
    gtk_grid_attach_next_to(GTK_GRID(form), control, name, GTK_POS_RIGHT, 1, 1);
    gtk_widget_set_hexpand(control, true);
    if (GTK_IS_ENTRY(control)) gtk_entry_set_activates_default(GTK_ENTRY(control), true);
    return control;
}

enum { UNANSWERED = G_MININT };

static void note_answer(int *answer, int response) { *answer = response; }

static void wait_for(editor *e, const int *answer) {
    e->open_dialogs++;
    while (*answer == UNANSWERED) g_main_context_iteration(NULL, true);
    e->open_dialogs--;
}

static GtkWidget *paragraph(const char *words, const char *style) {
    GtkWidget *label = widget_label(words, style);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "max-width-chars", 50, "width-chars", 36, "visible", words != NULL, NULL);
    return label;
}

static void log_question(GtkWindow *dialog, editor *e) { editor_log(e, "asks: %s", gtk_window_get_title(dialog)); }

int dialog_ask(editor *e, const char *question, const char *detail, GtkWidget *fields, const char *const *answers) {
    GtkDialog *dialog = g_object_new(GTK_TYPE_DIALOG, "title", question, "transient-for", e->window, "modal", TRUE,
                                     "resizable", FALSE, NULL);
    GtkWidget *content = widget_padded(COLUMN(12, paragraph(question, "title-4"), paragraph(detail, NULL), fields), 18);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)), content);
    for (int i = 0; answers[i]; i++) {
        GtkWidget *button = widget_padded(gtk_dialog_add_button(dialog, answers[i], i), 6);
        if (answers[i + 1]) continue;
        gtk_widget_add_css_class(button, "suggested-action");
        gtk_dialog_set_default_response(dialog, i);
        if (!fields) gtk_widget_grab_focus(button);
    }
    int answer = UNANSWERED;
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(note_answer), &answer);
    g_signal_connect(dialog, "map", G_CALLBACK(log_question), e);
    gtk_window_set_hide_on_close(GTK_WINDOW(dialog), true);
    gtk_window_present(GTK_WINDOW(dialog));
    wait_for(e, &answer);
    gtk_window_set_focus(GTK_WINDOW(dialog), NULL); // A number that is being typed is entered.
    if (fields) gtk_box_remove(GTK_BOX(content), fields);
    gtk_window_destroy(GTK_WINDOW(dialog));
    editor_log(e, "answered");
    return MAX(answer, -1);
}

char *dialog_choose_file(editor *e, const char *title, const char *folder, const char *pattern) {
    GtkFileChooserAction action = pattern ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    g_autoptr(GtkFileChooserNative) dialog = gtk_file_chooser_native_new(title, e->window, action, "_Choose", NULL);
    g_autoptr(GFile) start =
        g_file_new_for_path(folder && g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : g_get_home_dir());
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), start, NULL);
    if (pattern) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_add_pattern(filter, pattern);
        gtk_file_filter_set_name(filter, pattern);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
    }
    int answer = UNANSWERED;
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(note_answer), &answer);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
    wait_for(e, &answer);
    g_autoptr(GFile) chosen =
        answer == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    return chosen ? g_file_get_path(chosen) : NULL;
}
