// problems.c: the list of what the server's check finds, each of which leads to its place.
#include "client/editor/forms/parts.h"

#include "client/editor/widgets.h"

enum { MAX_LISTED = 200 };

static GtkWidget *make_line(const cJSON *problem) {
    bool is_warning = strcmp(json_string(problem, "severity"), "warning") == 0;
    g_autofree char *where = *json_string(problem, "map")
                                 ? g_strdup(json_string(problem, "map"))
                                 : g_strdup_printf("%s:%d", json_string(problem, "file"), json_int(problem, "line", 1));
    g_autofree char *valid_where = g_utf8_make_valid(where, -1);
    g_autofree char *words = g_utf8_make_valid(json_string(problem, "message"), -1);
    const char *weight =
        is_warning ? "<span color='#f0c060'>Warning</span>" : "<span color='#ff8a80'><b>Error</b></span>";
    GtkWidget *mark =
        g_object_new(GTK_TYPE_LABEL, "label", weight, "use-markup", TRUE, "width-chars", 7, "xalign", 0.0, NULL);
    GtkWidget *place = gtk_label_new(valid_where);
    gtk_widget_add_css_class(place, "dim-label");
    GtkWidget *line = ROW(10, mark, place, widget_label(words, NULL));
    g_object_set(line, "tooltip-text", words, "margin-start", 6, NULL);
    return line;
}

static void add_lines(forms *f, const char *severity) {
    const cJSON *all = cJSON_GetObjectItem(f->verdict, "problems");
    int listed = 0;
    for (const cJSON *problem = all ? all->child : NULL; problem && listed < MAX_LISTED; problem = problem->next) {
        if (strcmp(json_string(problem, "severity"), severity) != 0) continue;
        GtkWidget *line = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", make_line(problem), NULL);
        g_object_set_data(G_OBJECT(line), "problem", (void *)problem);
        gtk_list_box_append(GTK_LIST_BOX(f->problems), line);
        listed++;
    }
}

static void set_verdict(forms *f, cJSON *verdict) {
    for (GtkListBoxRow *line = NULL; (line = gtk_list_box_get_row_at_index(GTK_LIST_BOX(f->problems), 0));)
        gtk_list_box_remove(GTK_LIST_BOX(f->problems), GTK_WIDGET(line));
    cJSON_Delete(f->verdict);
    f->verdict = verdict;
    add_lines(f, "error");
    add_lines(f, "warning");
}

static void on_verdict(void *context, cJSON *verdict, const char *failure) {
    forms *f = context;
    g_clear_object(&f->checking);
    set_verdict(f, verdict);
    sheet_show_what_applies(f);
    int errors = json_int(verdict, "errors", 0);
    int warnings = json_int(verdict, "warnings", 0);
    g_autofree char *counts = g_strdup_printf("%d error%s and %d warning%s, as last saved", errors,
                                              errors == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s");
    gtk_label_set_text(GTK_LABEL(f->summary), failure             ? failure
                                              : errors + warnings ? counts
                                                                  : "No problems, as last saved");
    if (f->host.checked) f->host.checked(f->host.context, verdict, gtk_label_get_text(GTK_LABEL(f->summary)));
}

static void stop_checking(forms *f) {
    if (f->checking) g_cancellable_cancel(f->checking);
    g_clear_object(&f->checking);
}

void problems_check(forms *f) {
    const char *adventure = f->document ? document_adventure(f->document) : NULL;
    stop_checking(f);
    if (g_strcmp0(adventure, f->checked) != 0) set_verdict(f, NULL);
    g_free(f->checked);
    f->checked = g_strdup(adventure);
    f->checked_saves = f->document ? document_disk_count(f->document) : 0;
    gtk_label_set_text(GTK_LABEL(f->summary), adventure     ? "Checking…"
                                              : f->document ? "This map is in no adventure"
                                                            : "");
    if (!adventure) return;
    f->checking = g_cancellable_new();
    verdict_request(adventure, f->checking, on_verdict, f);
}

// Opening a map may replace the verdict, so all is read from it first.
static void on_activated(forms *f, GtkListBoxRow *line) {
    const cJSON *problem = g_object_get_data(G_OBJECT(line), "problem");
    const cJSON *tile = cJSON_GetObjectItem(problem, "tile");
    f->next_problem = gtk_list_box_row_get_index(line) + 1;
    g_autofree char *path = g_build_filename(f->checked, json_string(problem, "file"), NULL);
    if (*json_string(problem, "map")) {
        f->host.show(f->host.context, path, json_int(problem, "object", 0), json_int(tile, "x", -1),
                     json_int(tile, "y", -1));
        return;
    }
    g_autoptr(GAppInfo) text_editor = g_app_info_get_default_for_type("text/plain", FALSE); // Never one that runs it.
    g_autoptr(GFile) file = g_file_new_for_path(path);
    error err;
    if (!text_editor || !g_app_info_launch(text_editor, &(GList){file}, NULL, NULL))
        forms_expect(f, error_set(&err, "Open %s in a text editor, at line %d.", path, json_int(problem, "line", 1)),
                     &err);
}

// Going to another map checks again and renews the list, so the place in it is kept as a number.
static gboolean on_next(G_GNUC_UNUSED GtkWidget *panel, G_GNUC_UNUSED GVariant *argument, void *context) {
    forms *f = context;
    GtkListBox *list = GTK_LIST_BOX(f->problems);
    GtkListBoxRow *line = gtk_list_box_get_row_at_index(list, f->next_problem);
    if (!line) line = gtk_list_box_get_row_at_index(list, 0);
    gtk_list_box_select_row(list, line);
    if (line) on_activated(f, line);
    return TRUE;
}

void problems_create(forms *f) {
    f->summary = widget_label("", "heading");
    g_object_set(f->summary, "hexpand", TRUE, "margin-start", 8, NULL);
    GtkWidget *again = g_object_new(GTK_TYPE_BUTTON, "label", "Save and Check", "has-frame", FALSE, "focus-on-click",
                                    FALSE, "action-name", "editor.save", NULL);
    f->problems = gtk_list_box_new();
    g_signal_connect_swapped(f->problems, "row-activated", G_CALLBACK(on_activated), f);
    f->problems_panel = g_object_ref_sink(COLUMN(0, ROW(0, f->summary, again), widget_scrolled(f->problems)));
    gtk_widget_set_tooltip_text(f->summary, "Click a problem to go to it, or press F4 for the next.");
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F4, 0), gtk_callback_action_new(on_next, f, NULL)));
    gtk_widget_add_controller(f->problems_panel, keys);
}

void problems_destroy(forms *f) {
    stop_checking(f);
    set_verdict(f, NULL);
    g_free(f->checked);
    g_object_unref(f->problems_panel);
}
