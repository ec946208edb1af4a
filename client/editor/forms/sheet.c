// sheet.c: lays out the subject's form from its class's fields, and builds it again whenever the subject has changed.
#include "client/editor/forms/parts.h"

#include "client/editor/widgets.h"

static const map_object *subject_of(const forms *f) { return map_object_by_id(document_map(f->document), f->subject); }

static GtkWidget *remark(const char *words) {
    GtkWidget *label = widget_label(words, "dim-label");
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    return label;
}

static bool holds(const forms *f, const char *condition) {
    choice_context known = forms_choices(f);
    if (strcmp(condition, IN_LUA) == 0) return object_is_in_lua(&known);
    if (strcmp(condition, ON_THE_MAP) == 0) return !object_is_in_lua(&known);
    g_auto(GStrv) need = g_strsplit(condition, "=", 2);
    const char *value = forms_value(f, need[0]);
    return need[1] ? strcmp(value, need[1]) == 0 : *value != '\0';
}

void sheet_show_what_applies(forms *f) {
    for (guint i = 0; f->document && i < f->dependents->len; i++)
        gtk_widget_set_visible(f->dependents->pdata[i],
                               holds(f, g_object_get_data(f->dependents->pdata[i], "only-if")));
}

static void add_row(forms *f, GtkWidget *to, const field *what, const char *prefix) {
    GtkWidget *control = row_create(f, what, prefix);
    const form_row *made = f->rows->pdata[f->rows->len - 1];
    GtkWidget *whole = control;
    if (what->kind != FIELD_SWITCH && what->kind != FIELD_DESTINATION) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", what->label, "use-underline", TRUE, "xalign", 0.0,
                                        "mnemonic-widget", made->widget, "width-request", 104, NULL);
        bool is_wide =
            what->kind == FIELD_LINES || what->kind == FIELD_PARAGRAPH || (what->values && *forms_value(f, made->key));
        if (what->kind == FIELD_LIST && !is_wide) g_object_set(label, "valign", GTK_ALIGN_START, "margin-top", 8, NULL);
        gtk_widget_set_hexpand(control, true);
        whole = is_wide ? COLUMN(4, label, control) : ROW(6, label, control);
    }
    gtk_widget_set_tooltip_text(whole, what->help);
    gtk_box_append(GTK_BOX(to), whole);
    if (what->kind == FIELD_LINES) gtk_box_append(GTK_BOX(to), remark(what->help));
}

static void on_folded(GtkExpander *section, G_GNUC_UNUSED GParamSpec *spec, forms *f) {
    const char *key = g_object_get_data(G_OBJECT(section), "key");
    g_hash_table_insert(f->unfolded, g_strdup(key), gtk_expander_get_expanded(section) ? f : NULL);
}

// It stays as the author last left it; before that, it is open if it holds something. Returns its inside.
static GtkWidget *add_section(forms *f, GtkWidget *to, const char *key, const char *label, bool holds_something) {
    void *left_open = NULL;
    bool is_known = g_hash_table_lookup_extended(f->unfolded, key, NULL, &left_open);
    GtkWidget *inside = gtk_box_new(GTK_ORIENTATION_VERTICAL, 5);
    gtk_widget_set_margin_top(inside, 5);
    GtkWidget *section =
        g_object_new(GTK_TYPE_EXPANDER, "label-widget", widget_label(label, "heading"), "child", inside, "expanded",
                     is_known ? left_open != NULL : holds_something, "margin-top", 5, NULL);
    g_object_set_data_full(G_OBJECT(section), "key", g_strdup(key), g_free);
    g_signal_connect(section, "notify::expanded", G_CALLBACK(on_folded), f);
    gtk_box_append(GTK_BOX(to), section);
    return inside;
}

static bool section_holds_something(const forms *f, const field *first) {
    for (const field *what = first; what->kind > FIELD_SECTION; what++)
        if (what->property && *forms_value(f, what->property)) return true;
    return false;
}

static char *command_key(int number, const char *name) { return g_strdup_printf("command%d.%s", number, name); }

static void on_add_command(GtkWidget *button, forms *f) {
    int number = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "number"));
    g_autofree char *key = command_key(number, "verb");
    g_autofree char *prefix = command_key(number, "");
    error err;
    forms_commit(f);
    g_hash_table_remove(f->unfolded, prefix);
    forms_expect(f, document_set_property(f->document, f->subject, key, PROPERTY_TEXT, "use", &err), &err);
    sheet_focus(f, key);
}

static void on_remove_command(GtkWidget *button, forms *f) {
    g_autofree char *prefix = command_key(GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "number")), "");
    error err;
    forms_commit(f);
    document_begin(f->document, "Remove command");
    for (int i = subject_of(f)->properties.count - 1; i >= 0; i--) {
        const properties *all = &subject_of(f)->properties;
        g_autofree char *name = i < all->count ? g_strdup(all->all[i].name) : NULL;
        if (name && g_str_has_prefix(name, prefix))
            forms_expect(f, document_set_property(f->document, f->subject, name, PROPERTY_TEXT, NULL, &err), &err);
    }
    document_end(f->document);
}

static void add_command_button(forms *f, GtkWidget *to, const char *label, int number, GCallback action) {
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    g_object_set_data(G_OBJECT(button), "number", GINT_TO_POINTER(number));
    g_signal_connect(button, "clicked", action, f);
    gtk_box_append(GTK_BOX(to), button);
}

static void add_fields(forms *f, GtkWidget *to, const field *fields, const char *prefix);

static void add_commands(forms *f, GtkWidget *to, const field *what) {
    int last = 0;
    for (int number = 1; number <= MAX_COMMANDS; number++) {
        g_autofree char *prefix = command_key(number, "");
        g_autofree char *verb = command_key(number, "verb");
        g_autofree char *with = command_key(number, "with");
        if (!*forms_value(f, verb)) continue;
        g_autofree char *label = g_strdup_printf("Command: %s%s%s", forms_value(f, verb),
                                                 *forms_value(f, with) ? " with " : "", forms_value(f, with));
        GtkWidget *inside = add_section(f, to, prefix, label, true);
        add_fields(f, inside, command_fields, prefix);
        add_command_button(f, inside, "Remove This Command", number, G_CALLBACK(on_remove_command));
        last = number;
    }
    if (last < MAX_COMMANDS) add_command_button(f, to, what->label, last + 1, G_CALLBACK(on_add_command));
}

static void add_fields(forms *f, GtkWidget *to, const field *fields, const char *prefix) {
    GtkWidget *section = to;
    for (const field *what = fields; what->kind != FIELD_END; what++) {

        if (what->kind == FIELD_SECTION)
            section = add_section(f, to, what->label, what->label, section_holds_something(f, what + 1));
        else if (what->kind == FIELD_REMARK)
            gtk_box_append(GTK_BOX(section), remark(what->help));
        else if (what->kind == FIELD_COMMANDS)
            add_commands(f, section, what);
        else
            add_row(f, section, what, prefix);
        if (!what->only_if) continue;
        GtkWidget *added = gtk_widget_get_last_child(what->kind == FIELD_SECTION ? to : section);
        g_object_set_data_full(G_OBJECT(added), "only-if", g_strconcat(prefix, what->only_if, NULL), g_free);
        g_ptr_array_add(f->dependents, added);
    }
}

static const char *label_without_class(const map_object *o) {
    if (o->shape == SHAPE_TEXT) return "Text";
    return *o->kind ? o->kind : o->shape == SHAPE_TILE ? "Scenery" : o->point_count ? "Route" : "Shape";
}

static const char *help_without_class(const map_object *o) {
    return o->shape == SHAPE_TEXT ? "Its words and its look are set in Tiled." : "It has nothing else to set.";
}

static GtkWidget *make_form(forms *f) {
    const map_object *o = subject_of(f);
    const object_class *kind = o ? object_class_of(o) : NULL;
    g_autofree char *map_name = g_utf8_make_valid(document_map_id(f->document), -1);
    g_autofree char *map_label = g_strdup_printf("Map: %s", map_name);
    const char *label = kind ? kind->label : o ? label_without_class(o) : map_label;
    const char *help = kind ? kind->help : o ? help_without_class(o) : "Select something on it to see its form.";
    GtkWidget *form = widget_padded(COLUMN(5, widget_label(label, "title-4"), remark(help)), 10);
    gtk_widget_set_margin_end(form, 14); // Clear of the scroll bar.
    if (o) add_row(f, form, &name_field, "");
    if (!o || kind) add_fields(f, form, o ? kind->fields : map_fields, "");
    return form;
}

static void describe_properties(const properties *all, GString *out) {
    for (int i = 0; i < all->count; i++) g_string_append_printf(out, "\1%s\1%s", all->all[i].name, all->all[i].value);
}

// It begins with what names the subject, up to the first \1.
static char *describe_subject(const forms *f) {
    if (!f->document) return g_strdup("");
    const map_object *o = subject_of(f);
    const map_object *route = document_route(f->document, f->subject);
    GString *out = g_string_new("");
    g_string_printf(out, "%s %d\1%s %d", document_path(f->document), o ? o->id : 0, o ? o->name : "", route != NULL);
    describe_properties(o ? &o->properties : &document_map(f->document)->properties, out);
    return g_string_free(out, FALSE);
}

static const form_row *row_with_focus(const forms *f) {
    GtkWidget *focus = gtk_window_get_focus(f->host.window);
    for (guint i = 0; focus && i < f->rows->len; i++) {
        const form_row *r = f->rows->pdata[i];
        if (focus == r->widget || gtk_widget_is_ancestor(focus, r->widget)) return r;
    }
    return NULL;
}

static void restore_focus(forms *f) {
    g_autofree char *key = g_steal_pointer(&f->focused);
    for (guint i = 0; key && i < f->rows->len; i++) {
        const form_row *r = f->rows->pdata[i];
        if (strcmp(r->key, key) == 0) gtk_widget_grab_focus(r->widget);
    }
}

static void clear_form(forms *f) {
    g_clear_handle_id(&f->typing_due, g_source_remove);
    f->typing = NULL;
    gtk_viewport_set_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(f->panel))), NULL);
    g_ptr_array_set_size(f->rows, 0);
    g_ptr_array_set_size(f->dependents, 0);
}

static void rebuild(forms *f) {
    g_autofree char *now = describe_subject(f);
    if (f->shown && strcmp(now, f->shown) == 0) return;
    bool is_same_subject = f->shown && strncmp(now, f->shown, strcspn(now, "\1") + 1) == 0;
    if (is_same_subject && !f->focused && row_with_focus(f)) f->focused = g_strdup(row_with_focus(f)->key);
    if (!is_same_subject) g_hash_table_remove_all(f->unfolded);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(f->panel));
    double place = is_same_subject ? gtk_adjustment_get_value(scroll) : 0;
    clear_form(f);
    sheet_keep_as_is(f);
    if (!f->document) return;
    if (!subject_of(f)) f->subject = THE_MAP;
    gtk_viewport_set_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(f->panel))), make_form(f));
    sheet_show_what_applies(f);
    restore_focus(f);
    gtk_adjustment_set_value(scroll, place);
    forms_note(f, "form", subject_of(f) ? subject_of(f)->name : "the map");
}

static gboolean on_rebuild_due(void *context) {
    forms *f = context;
    f->rebuild_due = 0;
    rebuild(f);
    g_clear_pointer(&f->focused, g_free);
    return G_SOURCE_REMOVE;
}

void sheet_refresh(forms *f) {
    if (!f->rebuild_due) f->rebuild_due = g_idle_add_full(G_PRIORITY_HIGH, on_rebuild_due, f, NULL);
}

void sheet_keep_as_is(forms *f) {
    g_free(f->shown);
    f->shown = describe_subject(f);
}

void sheet_focus(forms *f, const char *key) {
    g_free(f->focused);
    f->focused = g_strdup(key);
}

void forms_focus(forms *f) {
    rebuild(f);
    guint first = f->rows->len > 1 && f->subject != THE_MAP; // What follows the name matters more.
    if (f->rows->len > 0) gtk_widget_grab_focus(((form_row *)f->rows->pdata[first])->widget);
}

void sheet_create(forms *f) {
    f->panel = g_object_ref_sink(widget_scrolled(g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL)));
    f->rows = g_ptr_array_new_with_free_func(row_destroy);
    f->dependents = g_ptr_array_new();
    f->unfolded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void sheet_destroy(forms *f) {
    clear_form(f);
    g_clear_handle_id(&f->rebuild_due, g_source_remove);
    g_object_unref(f->panel);
    g_ptr_array_unref(f->rows);
    g_ptr_array_unref(f->dependents);
    g_hash_table_unref(f->unfolded);
    g_free(f->shown);
    g_free(f->focused);
}
