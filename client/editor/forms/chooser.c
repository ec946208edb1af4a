// chooser.c: a list that is only made when its button is pressed, so that a form of many is quick to show.
#include "client/editor/forms/parts.h"

#include "client/editor/widgets.h"
#include "shared/base/text.h"

enum { MAX_LIST_HEIGHT = 380 };

typedef struct {
    chooser_desc desc;
    GtkWidget *button, *search, *list;
    char **all;
    GtkStringList *matches;
    guint cursor; // The match that Enter takes. The pointer moves the list's own selection too.
} chooser;

static void chooser_destroy(void *old) {
    g_strfreev(((chooser *)old)->all);
    g_free(old);
}

static GtkWidget *make_line(const chooser *c, const char *id, bool is_faint) {
    GtkWidget *label = widget_label(id, is_faint ? "dim-label" : NULL);
    gtk_widget_set_hexpand(label, true);
    if (!choices_are_sprites(c->desc.choices) || is_faint) return label;
    const forms *f = c->desc.forms;
    return ROW(6, samples_image(f->samples, document_adventure(f->document), id), label);
}

static void on_bind(chooser *c, GtkListItem *item) {
    const char *id = gtk_string_object_get_string(gtk_list_item_get_item(item));
    bool is_new = *id && !g_strv_contains((const char *const *)c->all, id);
    g_autofree char *words = is_new ? g_strdup_printf("new: %s", id) : g_strdup(*id ? id : c->desc.blank);
    gtk_list_item_set_child(item, widget_padded(make_line(c, words, !*id), 3));
}

static void move_cursor(chooser *c, guint to) {
    if (to >= g_list_model_get_n_items(G_LIST_MODEL(c->matches))) return;
    c->cursor = to;
    gtk_selection_model_select_item(gtk_list_view_get_model(GTK_LIST_VIEW(c->list)), to, true);
    gtk_widget_activate_action(c->list, "list.scroll-to-item", "u", to);
}

static void add_matches(const chooser *c, const char *typed, bool at_start, GStrvBuilder *found) {
    for (char **id = c->all; *id; id++) {
        const char *at = strcasestr(*id, typed);
        if (at && (at == *id) == at_start && strcmp(*id, typed) != 0) g_strv_builder_add(found, *id);
    }
}

// What is typed in full comes first, then what begins with it, then a new name, then what holds it.
static void on_search(chooser *c) {
    g_autofree char *typed = g_strdelimit(g_strdup(gtk_editable_get_text(GTK_EDITABLE(c->search))), " ", '_');
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    bool is_known = g_strv_contains((const char *const *)c->all, typed);
    if (is_known || (!*typed && c->desc.blank)) g_strv_builder_add(found, typed);
    add_matches(c, typed, true, found);
    if (!is_known && choices_are_open(c->desc.choices) && text_is_id(typed)) g_strv_builder_add(found, typed);
    add_matches(c, typed, false, found);
    g_auto(GStrv) matches = g_strv_builder_end(found);
    gtk_string_list_splice(c->matches, 0, g_list_model_get_n_items(G_LIST_MODEL(c->matches)),
                           (const char *const *)matches);
    move_cursor(c, 0);
}

static void on_picked(chooser *c, guint position) {
    g_autofree char *id = g_strdup(gtk_string_list_get_string(c->matches, position));
    if (!id) return;
    gtk_menu_button_popdown(GTK_MENU_BUTTON(c->button));
    sheet_focus(c->desc.forms, c->desc.row->key);
    c->desc.pick(c->desc.row, c->desc.index, id);
    sheet_refresh(c->desc.forms);
}

static void on_entered(chooser *c) {
    if (c->cursor > 0 || *gtk_editable_get_text(GTK_EDITABLE(c->search))) on_picked(c, c->cursor);
}

static gboolean on_search_key(chooser *c, guint key) {
    if (key == GDK_KEY_Down) move_cursor(c, c->cursor + 1);
    if (key == GDK_KEY_Up && c->cursor > 0) move_cursor(c, c->cursor - 1);
    return key == GDK_KEY_Down || key == GDK_KEY_Up;
}

// A letter typed on the button, or in its list, goes to the search.
static gboolean on_button_key(chooser *c, guint key, G_GNUC_UNUSED guint code, GdkModifierType held) {
    if (!key_types_a_sign(key, held)) return false;
    gtk_menu_button_popup(GTK_MENU_BUTTON(c->button));
    g_autoptr(GString) typed = g_string_new(gtk_editable_get_text(GTK_EDITABLE(c->search)));
    gtk_editable_set_text(GTK_EDITABLE(c->search), g_string_append_unichar(typed, gdk_keyval_to_unicode(key))->str);
    gtk_widget_grab_focus(c->search);
    gtk_editable_set_position(GTK_EDITABLE(c->search), -1);
    return true;
}

static GtkWidget *make_list(chooser *c) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), c);
    c->matches = gtk_string_list_new(NULL);
    c->list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_single_selection_new(G_LIST_MODEL(c->matches))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(c->list), true);
    g_signal_connect_swapped(c->list, "activate", G_CALLBACK(on_picked), c);
    int line_height = choices_are_sprites(c->desc.choices) ? SAMPLE_PIXELS + 10 : 28;
    int height = MIN(MAX_LIST_HEIGHT, ((int)g_strv_length(c->all) + 1) * line_height);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", c->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "height-request", height, "width-request", 240, NULL);
}

static void on_shown(const chooser *c) { forms_note(c->desc.forms, "choose", c->desc.row->key); }

// A key can open the list of a field that is scrolled out of sight, even past the edge of the screen.
static void keep_in_sight(const chooser *c, GtkPopover *list) {
    GtkWidget *panel = c->desc.forms->panel;
    graphene_rect_t at;
    if (!gtk_widget_compute_bounds(c->button, panel, &at)) return;
    int top = (int)at.origin.y;
    int shift = CLAMP(top, 0, gtk_widget_get_height(panel) - (int)at.size.height) - top;
    if (shift) gtk_popover_set_pointing_to(list, &(GdkRectangle){0, shift, (int)at.size.width, (int)at.size.height});
}

static void on_opening(GtkMenuButton *button, void *context) {
    chooser *c = context;
    forms_commit(c->desc.forms);
    choice_context known = forms_choices(c->desc.forms);
    g_strfreev(c->all);
    c->all = choices_list(&known, c->desc.choices);
    const char *hint = choices_are_open(c->desc.choices) ? "Search, or name a new flag"
                       : *c->all                         ? "Search"
                                                         : "There is none yet";
    c->search = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", hint, NULL);
    g_signal_connect_swapped(c->search, "map", G_CALLBACK(on_shown), c);
    g_signal_connect_swapped(c->search, "changed", G_CALLBACK(on_search), c);
    g_signal_connect_swapped(c->search, "activate", G_CALLBACK(on_entered), c);
    widget_on_key(c->search, G_CALLBACK(on_search_key), c);
    gtk_menu_button_set_popover(
        button, g_object_new(GTK_TYPE_POPOVER, "child", COLUMN(6, c->search, make_list(c)), "has-arrow", FALSE, NULL));
    keep_in_sight(c, gtk_menu_button_get_popover(button));
    on_search(c);
}

GtkWidget *chooser_create(const chooser_desc *desc) {
    chooser *c = g_new(chooser, 1);
    *c = (chooser){*desc, gtk_menu_button_new()};
    c->desc.current = NULL; // It does not last.
    g_object_set(c->button, "child", make_line(c, desc->current, desc->is_faint), "always-show-arrow", TRUE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(c->button), on_opening, c, chooser_destroy);
    widget_on_key(c->button, G_CALLBACK(on_button_key), c);
    return c->button;
}
