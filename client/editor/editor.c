// editor.c: lays out the window, keeps its parts in step, and runs it.
#include "client/editor/editor.h"

#include <glib-unix.h>
#include <locale.h>

#include "client/editor/inner.h"
#include "shared/os/system.h"

enum { WATCH_SECONDS = 2 };

static const char style[] = "button.tool { padding: 3px 5px; min-height: 0; min-width: 0; }"
                            "button.tool:checked { background: #3a6ab0; color: white; }"
                            ".complaint { background: #7a2630; color: white; padding: 4px 4px 4px 12px; }"
                            ".welcome { background: #14141f; color: #e8e8f0; }";

void editor_log(const editor *e, const char *format, ...) {
    if (!e->verbose) return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line);
}

static void complain(void *context, const char *message) {
    editor *e = context;
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    gtk_label_set_text(GTK_LABEL(e->complaint), valid);
    gtk_widget_show(e->complaint_bar);
    editor_log(e, "error: %s", valid);
}

bool editor_check(editor *e, bool ok, const error *err) {
    if (!ok) complain(e, err->message);
    return ok;
}

void editor_settle(editor *e) {
    forms_commit(e->forms);
    drafter_settle(&e->drafter);
}

static void show_title(editor *e) {
    g_autoptr(GString) title = g_string_new(NULL);
    if (e->document)
        g_string_append_printf(title, "%s%s – ", document_is_modified(e->document) ? "*" : "",
                               document_map_id(e->document));
    if (e->workplace) g_string_append_printf(title, "%s – ", workplace_title(e->workplace));
    g_autofree char *valid = g_utf8_make_valid(g_string_append(title, "Whenfolk Editor")->str, -1);
    if (g_strcmp0(valid, gtk_window_get_title(e->window)) != 0) gtk_window_set_title(e->window, valid);
}

static void log_state(editor *e) {
    if (!e->verbose || !e->document || e->drafter.in_step) return;
    const map_object *o = e->subject ? map_object_by_id(document_map(e->document), e->subject) : NULL;
    const char *step = timeline_name(e->timeline, TIMELINE_UNDO);
    GString *state = g_string_new(NULL);
    g_string_printf(state, "%s, %s, after %s, %s selected", document_map_id(e->document),
                    document_is_modified(e->document) ? "unsaved" : "saved", step ? step : "nothing",
                    o ? o->name : "nothing");
    for (int i = 0; o && i < o->properties.count; i++)
        g_string_append_printf(state, ", %s=%s", o->properties.all[i].name, o->properties.all[i].value);
    if (g_strcmp0(state->str, e->logged_state) != 0) editor_log(e, "map: %s", state->str);
    g_free(e->logged_state);
    e->logged_state = g_string_free(state, false);
}

static void show_form(editor *e) {
    int subject = e->document ? drafter_subject(&e->drafter) : THE_MAP;
    if (subject != e->subject) forms_select(e->forms, e->subject = subject);
}

void editor_focus_form(editor *e) {
    show_form(e);
    forms_focus(e->forms);
}

static gboolean refresh_now(void *context) {
    editor *e = context;
    drafter *d = &e->drafter;
    e->refresh_due = 0;
    editor_check(e, !*d->failure.message, &d->failure);
    *d->failure.message = '\0';
    drafter_catch_up(d);
    show_form(e);
    gtk_stack_set_visible_child_name(GTK_STACK(e->pages), e->document || e->workplace ? "work" : "welcome");
    gtk_label_set_text(GTK_LABEL(e->hint), e->document ? drafter_hint(d) : "Choose a map on the right, or make one.");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(e->brush_size), d->brush_size);
    show_title(e);
    commands_refresh(e);
    palette_refresh(e->palette);
    if (!d->pressed) lists_refresh(e->lists);
    canvas_refresh(e->canvas);
    log_state(e);
    return G_SOURCE_REMOVE;
}

void editor_refresh(editor *e) {
    if (!e->refresh_due) e->refresh_due = g_idle_add_full(G_PRIORITY_HIGH, refresh_now, e, NULL);
}

static void on_change(void *context, G_GNUC_UNUSED const document_change *change) { editor_refresh(context); }

void editor_set_document(editor *e, document *d, workplace *around) {
    bool is_same_map = d && e->document && strcmp(document_path(d), document_path(e->document)) == 0;
    drafter_open(&e->drafter, d);
    forms_set_document(e->forms, d);
    palette_forget(e->palette);
    easel_destroy(e->easel);
    if (e->document) document_unwatch(e->document, e);
    if (around != e->workplace || !around) timeline_forget(e->timeline);
    timeline_show(e->timeline, d);
    if (around != e->workplace) workplace_close(e->workplace);
    e->document = d;
    e->workplace = around;
    e->easel = d ? easel_create(d, around) : NULL;
    e->subject = THE_MAP;
    gtk_widget_hide(e->complaint_bar);
    editor_refresh(e);
    if (!d) return;
    document_watch(d, on_change, e);
    last_map_note(document_path(d));
    gtk_stack_set_visible_child_name(GTK_STACK(e->pages), "work");
    if (!is_same_map) canvas_fit(e->canvas, 1);
    canvas_focus(e->canvas);
}

static void show_place(void *context, const char *map_path, int object_id, int column, int row) {
    editor *e = context;
    g_autofree char *path = g_strdup(map_path); // Opening it empties the list that it comes from.
    if (!filing_open(e, path)) return;
    const map *m = document_map(e->document);
    drafter_take_tool(&e->drafter, TOOL_SELECT);
    drafter_select(&e->drafter, object_id);
    if (column >= 0)
        canvas_centre_on(e->canvas, (real_point){(column + 0.5) * m->tile_width, (row + 0.5) * m->tile_height});
    editor_refresh(e);
}

static void draw_route(void *context, int object_id) {
    editor *e = context;
    drafter_select(&e->drafter, object_id);
    drafter_take_tool(&e->drafter, TOOL_ROUTE);
    canvas_focus(e->canvas);
    editor_refresh(e);
}

static void take_verdict(void *context, const cJSON *verdict, const char *summary) {
    editor *e = context;
    if (e->workplace && workplace_take_report(e->workplace, verdict)) editor_refresh(e);
    editor_log(e, "checked: %s", summary);
}

static void log_note(void *context, const char *line) { editor_log(context, "%s", line); }

// Whichever of a form's controls has the keyboard, what would type in a field does nothing to the map.
static gboolean on_form_key(editor *e, guint key, G_GNUC_UNUSED guint code, GdkModifierType held) {
    if (key == GDK_KEY_Escape) canvas_focus(e->canvas);
    bool erases = (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete) && !(held & GDK_CONTROL_MASK);
    return key == GDK_KEY_Escape || erases || key_types_a_sign(key, held);
}

// The part that is `fixed` keeps its size when the window grows. A narrow handle would take clicks from the map's edge.
static GtkWidget *split(GtkOrientation way, GtkWidget *start, GtkWidget *end, GtkWidget *fixed, int size) {
    GtkWidget *both = g_object_new(GTK_TYPE_PANED, "wide-handle", TRUE, "orientation", way, "start-child", start,
                                   "end-child", end, "resize-start-child", fixed != start, "resize-end-child",
                                   fixed != end, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    g_object_set(fixed, way == GTK_ORIENTATION_HORIZONTAL ? "width-request" : "height-request", size, NULL);
    return both;
}

static GtkWidget *make_workshop(editor *e) {
    GtkWidget *maps = NULL;
    GtkWidget *layers = NULL;
    lists_create(e, &maps, &layers);
    widget_on_key(forms_object_panel(e->forms), G_CALLBACK(on_form_key), e);
    GtkWidget *problems = forms_problems_panel(e->forms);
    GtkWidget *left = split(GTK_ORIENTATION_VERTICAL, palette_create(e), layers, layers, 250);
    GtkWidget *middle = split(GTK_ORIENTATION_VERTICAL, canvas_create(e), problems, problems, 96);
    GtkWidget *right = split(GTK_ORIENTATION_VERTICAL, maps, forms_object_panel(e->forms), maps, 150);
    GtkWidget *all = split(GTK_ORIENTATION_HORIZONTAL, left,
                           split(GTK_ORIENTATION_HORIZONTAL, middle, right, right, 320), left, 270);
    gtk_widget_set_vexpand(all, true);
    e->hint = widget_label(NULL, NULL);
    gtk_widget_set_hexpand(e->hint, true);
    e->position = widget_label(NULL, "numeric");
    g_object_set(e->position, "width-chars", 32, "xalign", 1.0, NULL);
    return COLUMN(0, commands_toolbar(e), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), all,
                  gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), widget_padded(ROW(12, e->hint, e->position), 5));
}

static void on_continue(editor *e) {
    g_autofree char *path = last_map();
    if (path) filing_open(e, path);
}

static GtkWidget *welcome_button(const char *label, const char *action) {
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "height-request", 42, NULL);
}

static GtkWidget *make_welcome(editor *e) {
    char path[PATH_BYTES];
    GtkWidget *logo =
        system_asset_path(path, "ui/logo.png", &(error){0}) ? gtk_picture_new_for_filename(path) : gtk_picture_new();
    gtk_picture_set_can_shrink(GTK_PICTURE(logo), false);
    GtkWidget *motto = gtk_label_new("Make an adventure, and have your friends play it.");
    GtkWidget *first = welcome_button("New Adventure…", "editor.new-adventure");
    GtkWidget *all =
        COLUMN(10, logo, widget_padded(motto, 14), first, welcome_button("Open an Adventure…", "editor.open"));
    g_autofree char *last = last_map();
    if (last) {
        g_autofree char *name = g_filename_display_basename(last);
        g_autofree char *label = g_strdup_printf("Continue with %s", name);
        first = welcome_button(label, NULL);
        g_signal_connect_swapped(first, "clicked", G_CALLBACK(on_continue), e);
        gtk_box_insert_child_after(GTK_BOX(all), first, motto);
    }
    gtk_widget_add_css_class(first, "suggested-action");
    g_object_set(all, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
    GtkWidget *page = ROW(0, all);
    gtk_widget_add_css_class(page, "welcome");
    return page;
}

// It lies over the window, so that the map does not jump under the pointer when it comes and goes.
static GtkWidget *make_complaint_bar(editor *e) {
    e->complaint = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                "max-width-chars", 80, "hexpand", TRUE, "selectable", TRUE, "focusable", FALSE, NULL);
    GtkWidget *close = g_object_new(GTK_TYPE_BUTTON, "child", widget_icon("close"), "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", "Close", NULL);
    e->complaint_bar = ROW(8, e->complaint, close);
    g_object_set(e->complaint_bar, "visible", FALSE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START,
                 "margin-top", 48, NULL);
    gtk_widget_add_css_class(e->complaint_bar, "complaint");
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(gtk_widget_hide), e->complaint_bar);
    return e->complaint_bar;
}

static gboolean on_close(editor *e) {
    g_action_group_activate_action(G_ACTION_GROUP(e->actions), "quit", NULL);
    return true;
}

// Another program may have added maps meanwhile.
static void on_focus(editor *e) {
    if (gtk_window_is_active(e->window)) editor_log(e, "focus: window");
    editor_refresh(e);
}

static void make_window(editor *e) {
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_data(css, style, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", TRUE, "gtk-enable-animations", FALSE,
                 NULL);
    e->window =
        g_object_new(GTK_TYPE_WINDOW, "default-width", 1440, "default-height", 900, "icon-name", "whenfolk", NULL);
    e->forms = forms_create(
        &(forms_host){e->window, e->timeline, e, show_place, draw_route, complain, take_verdict, log_note});
    commands_install(e);
    e->pages = gtk_stack_new();
    gtk_stack_add_named(GTK_STACK(e->pages), make_welcome(e), "welcome");
    gtk_stack_add_named(GTK_STACK(e->pages), make_workshop(e), "work");
    GtkWidget *body = g_object_new(GTK_TYPE_OVERLAY, "child", e->pages, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(body), make_complaint_bar(e));
    gtk_window_set_child(e->window, COLUMN(0, commands_menu_bar(), body));
    g_signal_connect_swapped(e->window, "close-request", G_CALLBACK(on_close), e);
    g_signal_connect_swapped(e->window, "notify::is-active", G_CALLBACK(on_focus), e);
}

static gboolean on_timer(void *context) {
    filing_keep_watch(context);
    return G_SOURCE_CONTINUE;
}

// There is nobody to ask, so unsaved work is left for the next run to recover.
static gboolean on_signal(void *context) {
    editor *e = context;
    editor_settle(e);
    error err;
    bool ok = !e->document || document_keep_recovery(e->document, &err);
    if (!ok) fprintf(stderr, "whenfolk-edit: %s\n", err.message);
    forms_destroy(e->forms);
    exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
}

// Before any window, so that a wrong path is refused where it was typed.
static bool can_open(const char *path, error *err) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) return workplace_is_at(path, err);
    document *d = document_open(path, err);
    bool ok = d != NULL;
    document_close(d);
    return ok;
}

bool editor_run(const char *path, bool verbose, error *err) {
    if (path && !can_open(path, err)) return false;
    g_set_prgname("whenfolk-edit");
    g_set_application_name("Whenfolk Editor");
    if (!gtk_init_check()) return error_set(err, "cannot open a window: is there a display?");
    setlocale(LC_NUMERIC, "C"); // Maps have decimal points.
    editor e = {verbose, .timeline = timeline_create(), .shown = {.grid = true, .objects = true}};
    drafter_open(&e.drafter, NULL);
    make_window(&e);
    g_timeout_add_seconds(WATCH_SECONDS, on_timer, &e);
    g_unix_signal_add(SIGTERM, on_signal, &e);
    g_unix_signal_add(SIGINT, on_signal, &e);
    g_unix_signal_add(SIGHUP, on_signal, &e);
    editor_refresh(&e);
    gtk_window_present(e.window);
    if (path) filing_open(&e, path);
    while (!e.is_done) g_main_context_iteration(NULL, true);
    editor_set_document(&e, NULL, NULL);
    forms_destroy(e.forms);
    drafter_free(&e.drafter);
    timeline_destroy(e.timeline);
    return true;
}
