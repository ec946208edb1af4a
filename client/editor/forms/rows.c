// rows.c: the widget of each kind of field, and how what is entered in it reaches the document.
#include "client/editor/forms/parts.h"

#include "client/editor/widgets.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

enum { TYPING_PAUSE_MS = 1500 }; // After it, text is entered, and so reaches the recovery file.

const field name_field = {FIELD_TEXT, "(name)", "_Id", "How exits, commands and scripts name it. Players never see it.",
                          .high = ID_BYTES - 1};

const char *forms_value(const forms *f, const char *key) {
    const properties *all = document_properties(f->document, f->subject);
    return all ? properties_string(all, key, "") : "";
}

static const char *value_or_usual(const form_row *r) {
    const char *value = forms_value(r->forms, r->key);
    return *value || !r->field->usual ? value : r->field->usual;
}

static void put(forms *f, const char *key, property_type type, const char *value) {
    error err;
    forms_expect(f, document_set_property(f->document, f->subject, key, type, value, &err), &err);
}

// Fields that the game refuses together.
static void clear_rival(const form_row *r, const char *value) {
    static const char *const rivals[] = {"lines", "script", "wave", "move_on"};
    for (guint i = 0; *value && i < G_N_ELEMENTS(rivals); i++)
        if (strcmp(r->key, rivals[i]) == 0) put(r->forms, rivals[i ^ 1], PROPERTY_TEXT, NULL);
    if (strcmp(r->key, "map") == 0) put(r->forms, "to", PROPERTY_TEXT, NULL);
    if (!g_str_has_suffix(r->key, ".verb") || strcmp(value, "use") == 0) return;
    g_autofree char *with = g_strdup_printf("%.*swith", (int)(strlen(r->key) - strlen("verb")), r->key);
    put(r->forms, with, PROPERTY_TEXT, NULL);
}

// What is usual is left out of the file, unless a template says otherwise.
static void store(const form_row *r, const char *value) {
    forms *f = r->forms;
    field_kind kind = r->field->kind;
    bool is_truth = kind == FIELD_SWITCH || (kind == FIELD_CHOICE && strcmp(r->field->choices, "true false") == 0);
    property_type type = kind == FIELD_NUMBER ? PROPERTY_NUMBER : is_truth ? PROPERTY_BOOL : PROPERTY_TEXT;
    if (strcmp(value, value_or_usual(r)) == 0) return;
    document_begin(f->document, "Change field");
    clear_rival(r, value);
    bool is_usual = !*value || g_strcmp0(value, r->field->usual) == 0;
    put(f, r->key, type, is_usual ? NULL : value);
    if (is_usual && *value && strcmp(value, value_or_usual(r)) != 0) put(f, r->key, type, value);
    document_end(f->document);
}

static void store_name(const form_row *r, char *name) {
    forms *f = r->forms;
    const map_object *o = map_object_by_id(document_map(f->document), f->subject);
    error err;
    if (!o || strcmp(o->name, name) == 0) return;
    g_strdelimit(g_strstrip(name), " ", '_');
    bool ok = text_is_id(name) || (!*name && !object_class_of(o))
                  ? document_rename_object(f->document, f->subject, name, &err)
                  : error_set(&err, "An id has 1 to %d letters without accents, digits, '_' and '-'.", ID_BYTES - 1);
    forms_expect(f, ok, &err);
    GtkEditable *entry = GTK_EDITABLE(r->widget);
    gtk_editable_set_text(entry, map_object_by_id(document_map(f->document), f->subject)->name);
    f->typing = NULL;
}

// A new object takes its id from its first title.
static void store_title(const form_row *r, const char *title, bool is_final) {
    forms *f = r->forms;
    choice_context known = forms_choices(f);
    g_autofree char *name = is_final && *title ? name_from_title(&known, title) : NULL;
    error err;
    document_begin(f->document, "Change field");
    store(r, title);
    if (name && forms_expect(f, document_rename_object(f->document, f->subject, name, &err), &err)) {
        gtk_editable_set_text(GTK_EDITABLE(((form_row *)f->rows->pdata[0])->widget), name);
        f->typing = NULL;
    }
    document_end(f->document);
}

static char *typed_text(const form_row *r) {
    if (GTK_IS_EDITABLE(r->widget)) return g_strdup(gtk_editable_get_text(GTK_EDITABLE(r->widget)));
    char *words = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(r->widget)), "text", &words, NULL);
    return words;
}

// Pasted text may hold tabs and line breaks that the game would refuse.
static void tidy(const form_row *r, char *words) {
    for (char *at = words; *at; at++)
        if ((unsigned char)*at < ' ' && (*at != '\n' || r->field->kind != FIELD_LINES)) *at = ' ';
    g_strstrip(words);
}

// Nothing is cut: the text is kept, and the author is told.
static void warn_of_length(const form_row *r, const char *words) {
    for (const char *line = words; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        error err;
        if (length > r->field->high)
            forms_expect(
                r->forms,
                error_set(&err, "That text has a line of %d bytes. The game takes %d.", length, r->field->high), &err);
        line += length;
    }
}

static void enter_typing(forms *f, bool is_final) {
    g_clear_handle_id(&f->typing_due, g_source_remove);
    form_row *r = g_steal_pointer(&f->typing);
    if (!r || !f->document || !document_properties(f->document, f->subject)) return;
    if (r->field->kind == FIELD_NUMBER) {
        gtk_spin_button_update(GTK_SPIN_BUTTON(r->widget));
        f->typing = NULL;
        return;
    }
    g_autofree char *words = typed_text(r);
    tidy(r, words);
    bool replaces_script = r->field->kind == FIELD_LINES && *words && *forms_value(f, "script");
    if (replaces_script && !is_final) {
        f->typing = r;
        return;
    }
    if (r->field == &name_field)
        store_name(r, words);
    else if (strcmp(r->key, "title") == 0)
        store_title(r, words, is_final);
    else
        store(r, words);
    if (is_final) warn_of_length(r, words);
    if (!is_final) f->typing = r;
    if (!replaces_script) sheet_keep_as_is(f);
    sheet_show_what_applies(f);
}

void forms_commit(forms *f) { enter_typing(f, true); }

// Finishing a title may give the object its id, in a step that is all that undo would then take back.
void forms_break_off(forms *f) {
    enter_typing(f, !f->typing || strcmp(f->typing->key, "title") != 0);
    f->typing = NULL;
}

static gboolean on_pause(void *context) {
    forms *f = context;
    f->typing_due = 0;
    enter_typing(f, false);
    return G_SOURCE_REMOVE;
}

static void on_typed(form_row *r) {
    forms *f = r->forms;
    f->typing = r;
    g_clear_handle_id(&f->typing_due, g_source_remove);
    if (r->field != &name_field && r->field->kind != FIELD_NUMBER)
        f->typing_due = g_timeout_add(TYPING_PAUSE_MS, on_pause, f);
}

// A field's own history would enter what it undoes as one more change.
static void leave_undo_to_editor(GtkWidget *field_widget) {
    static const char *const keys[][2] = {{UNDO_KEYS, "editor.undo"}, {REDO_KEYS, "editor.redo"}};
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]), gtk_named_action_new(keys[i][1])));
    gtk_widget_add_controller(field_widget, shortcuts);
}

static void watch_typing(form_row *r, void *source) {
    leave_undo_to_editor(r->widget);
    g_signal_connect_swapped(source, "changed", G_CALLBACK(on_typed), r);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(forms_commit), r->forms);
    gtk_widget_add_controller(r->widget, focus);
}

static GtkWidget *make_entry(form_row *r) {
    const forms *f = r->forms;
    const char *words =
        r->field == &name_field ? map_object_by_id(document_map(f->document), f->subject)->name : value_or_usual(r);
    r->widget = g_object_new(GTK_TYPE_ENTRY, "text", words, "width-chars", 6, NULL);
    g_signal_connect_swapped(r->widget, "activate", G_CALLBACK(forms_commit), r->forms);
    watch_typing(r, r->widget);
    return r->widget;
}

static gboolean scroll_to_caret(GtkWidget *text_box, G_GNUC_UNUSED GdkFrameClock *clock, void *panel) {
    GdkRectangle caret;
    graphene_rect_t at;
    if (!gtk_widget_is_focus(text_box) || !gtk_widget_compute_bounds(text_box, panel, &at)) return G_SOURCE_REMOVE;
    gtk_text_view_get_cursor_locations(GTK_TEXT_VIEW(text_box), NULL, &caret, NULL);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(panel);
    double top = gtk_adjustment_get_value(scroll) + at.origin.y + caret.y;
    gtk_adjustment_clamp_page(scroll, top - caret.height, top + 2 * caret.height);
    return G_SOURCE_REMOVE;
}

static void follow_caret(GtkWidget *text_box) {
    GtkWidget *panel = gtk_widget_get_ancestor(text_box, GTK_TYPE_SCROLLED_WINDOW);
    if (panel) gtk_widget_add_tick_callback(text_box, scroll_to_caret, panel, NULL);
}

static GtkWidget *make_text_box(form_row *r) {
    r->widget = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin",
                             6, "right-margin", 6, "top-margin", 6, "pixels-below-lines", 8, NULL);
    GtkTextBuffer *words = gtk_text_view_get_buffer(GTK_TEXT_VIEW(r->widget));
    gtk_text_buffer_set_text(words, value_or_usual(r), -1);
    watch_typing(r, words);
    // It grows with its text, and the form scrolls. If it did so itself, it would keep the wheel from the form.
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(r->forms->panel));
    g_signal_connect_object(scroll, "changed", G_CALLBACK(follow_caret), r->widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(words, "notify::cursor-position", G_CALLBACK(follow_caret), r->widget, G_CONNECT_SWAPPED);
    return g_object_new(GTK_TYPE_FRAME, "child", r->widget, "height-request", r->field->kind == FIELD_LINES ? 130 : 62,
                        NULL);
}

static void on_number(form_row *r) {
    g_autofree char *digits = g_strdup_printf("%d", gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(r->widget)));
    store(r, digits);
    sheet_keep_as_is(r->forms);
}

// The wheel scrolls the form, rather than change a number that passes under the pointer.
static void ignore_wheel(GtkWidget *spin) {
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) one = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(one))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(one), GTK_PHASE_NONE);
    }
}

static GtkWidget *make_number(form_row *r) {
    r->widget = gtk_spin_button_new_with_range(r->field->low, r->field->high, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(r->widget), 4);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(r->widget), g_ascii_strtod(value_or_usual(r), NULL));
    g_signal_connect_swapped(r->widget, "value-changed", G_CALLBACK(on_number), r);
    ignore_wheel(r->widget);
    watch_typing(r, r->widget);
    return r->widget;
}

static void on_switch(form_row *r) {
    forms_commit(r->forms);
    store(r, gtk_check_button_get_active(GTK_CHECK_BUTTON(r->widget)) ? "true" : "false");
}

static GtkWidget *make_switch(form_row *r) {
    r->widget = gtk_check_button_new_with_mnemonic(r->field->label);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(r->widget), strcmp(value_or_usual(r), "true") == 0);
    g_signal_connect_swapped(r->widget, "toggled", G_CALLBACK(on_switch), r);
    return r->widget;
}

static void on_choice(form_row *r, G_GNUC_UNUSED int index, const char *id) { store(r, id); }

static GtkWidget *make_choice(form_row *r) {
    const char *value = value_or_usual(r);
    bool is_needed = r->field->usual || g_str_has_suffix(r->key, ".verb");
    const char *blank = strcmp(r->field->choices, "true false") == 0 ? "as usual" : "none";
    r->widget = chooser_create(&(chooser_desc){r->forms, r->field->choices, *value ? value : blank,
                                               is_needed ? NULL : blank, !*value, on_choice, r});
    return r->widget;
}

static GArray *entries_of(const form_row *r) { return list_read(forms_value(r->forms, r->key), r->field->values); }

static void store_entries(const form_row *r, const GArray *entries) {
    g_autofree char *written = list_write(entries);
    store(r, written);
}

// A change that leaves an object as it starts would do nothing. Modes are listed in pairs of opposites.
static char *likeliest_value(const form_row *r, const char *id) {
    if (!r->field->values) return NULL;
    g_auto(GStrv) values = g_strsplit(r->field->values, " ", 0);
    const map *m = document_map(r->forms->document);
    bool is_change = strcmp(r->field->property, "modes") == 0;
    for (const map_object *o = m->objects; is_change && o < END_OF(m->objects, m->object_count); o++)
        for (int i = 0; strcmp(o->name, id) == 0 && values[i]; i++)
            if (strcmp(values[i], properties_string(&o->properties, "mode", "")) == 0) return g_strdup(values[i ^ 1]);
    return g_strdup(values[0]);
}

// The index past the last adds an entry, and no id removes one.
static void on_entry_name(form_row *r, int index, const char *id) {
    g_autoptr(GArray) entries = entries_of(r);
    if (index == (int)entries->len) g_array_append_vals(entries, &(list_entry){NULL, likeliest_value(r, id)}, 1);
    list_entry *entry = &g_array_index(entries, list_entry, index);
    g_free(entry->name);
    entry->name = g_strdup(id);
    if (!*id) g_array_remove_index(entries, index);
    store_entries(r, entries);
}

static void on_entry_value(form_row *r, int index, const char *value) {
    g_autoptr(GArray) entries = entries_of(r);
    list_entry *entry = &g_array_index(entries, list_entry, index);
    g_free(entry->value);
    entry->value = g_strdup(value);
    store_entries(r, entries);
}

static GtkWidget *make_list(form_row *r) {
    const field *what = r->field;
    g_autoptr(GArray) entries = entries_of(r);
    GtkWidget *all = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    for (int i = 0; i < (int)entries->len; i++) {
        const list_entry *entry = &g_array_index(entries, list_entry, i);
        r->widget =
            chooser_create(&(chooser_desc){r->forms, what->choices, entry->name, "remove", false, on_entry_name, r, i});
        gtk_widget_set_hexpand(r->widget, true);
        GtkWidget *value = what->values ? chooser_create(&(chooser_desc){r->forms, what->values, entry->value, NULL,
                                                                         false, on_entry_value, r, i})
                                        : NULL;
        if (value) gtk_widget_set_size_request(value, 100, -1);
        gtk_box_append(GTK_BOX(all), ROW(3, r->widget, value));
    }
    if ((int)entries->len >= what->high) return all;
    r->widget = chooser_create(
        &(chooser_desc){r->forms, what->choices, "add…", NULL, true, on_entry_name, r, (int)entries->len});
    gtk_box_append(GTK_BOX(all), r->widget);
    return all;
}

static void on_draw_route(forms *f) {
    forms_commit(f);
    f->host.draw_route(f->host.context, f->subject);
}

static void on_remove_route(forms *f) {
    error err;
    forms_commit(f);
    forms_expect(f, document_set_route(f->document, f->subject, NULL, 0, false, &err), &err);
}

static GtkWidget *make_button(forms *f, const char *label, void (*action)(forms *f)) {
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_widget_set_hexpand(button, true);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(action), f);
    return button;
}

static GtkWidget *make_route(form_row *r) {
    bool has_one = *forms_value(r->forms, r->key);
    r->widget = make_button(r->forms, has_one ? "Redr_aw" : "Dr_aw", on_draw_route);
    return ROW(3, r->widget, has_one ? make_button(r->forms, "Remove", on_remove_route) : NULL);
}

GtkWidget *row_create(forms *f, const field *what, const char *prefix) {
    form_row *r = g_new(form_row, 1);
    *r = (form_row){f, what, g_strconcat(prefix, what->property, NULL)};
    g_ptr_array_add(f->rows, r);
    switch (what->kind) {
    case FIELD_TEXT: return make_entry(r);
    case FIELD_NUMBER: return make_number(r);
    case FIELD_SWITCH: return make_switch(r);
    case FIELD_CHOICE: return make_choice(r);
    case FIELD_LIST: return make_list(r);
    case FIELD_ROUTE: return make_route(r);
    case FIELD_DESTINATION: return r->widget = make_button(f, what->label, destination_pick);
    default: return make_text_box(r);
    }
}

void row_destroy(void *old) {
    g_free(((form_row *)old)->key);
    g_free(old);
}
