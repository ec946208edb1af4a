// commands.c: everything that a menu, a toolbar button or a key can do.
#include "client/editor/document/layers.h"
#include "client/editor/document/objects.h"
#include "client/editor/inner.h"
#include "shared/base/memory.h"

typedef enum {
    NOTHING,
    AN_ADVENTURE,
    A_MAP,
    A_MAP_OF_AN_ADVENTURE,
    A_LAYER,
    A_SELECTION,
    A_CLIP,
    AN_UNDO,
    A_REDO
} need;

typedef struct {
    const char *name; // Of its action and its icon. Without one, a label starts a menu, and nothing a section.
    const char *label;
    const char *keys; // The first is shown; others follow a '|'.
    void (*run)(editor *e, int argument);
    int argument;
    need need;
} command;

enum {
    NEW_ADVENTURE,
    OPEN_ADVENTURE,
    NEW_MAP,
    OPEN_MAP,
    SAVE,
    RENAME_MAP,
    DELETE_MAP,
    SET_START,
    RESIZE,
    ADD_TILESET,
    QUIT
};

static void file(editor *e, int job) {
    switch (job) {
    case NEW_ADVENTURE: filing_new_adventure(e); break;
    case NEW_MAP: filing_new_map(e); break;
    case SAVE: filing_save(e); break;
    case RENAME_MAP: filing_rename_map(e); break;
    case DELETE_MAP: filing_delete_map(e); break;
    case SET_START: filing_set_start(e); break;
    case RESIZE: filing_resize(e); break;
    case ADD_TILESET: filing_add_tileset(e); break;
    case QUIT: e->is_done = filing_may_leave(e); break;
    default: filing_browse(e, job == OPEN_ADVENTURE);
    }
}

enum { UNDO, REDO, CUT, COPY, PASTE, DELETE, SELECT_ALL, FLIP, PROPERTIES, ONE_LAYER = 16 };

static void edit(editor *e, int job) {
    drafter *d = &e->drafter;
    bool one_layer = job & ONE_LAYER;
    switch (job & ~ONE_LAYER) {
    case UNDO: undoing_step(e, TIMELINE_UNDO); break;
    case REDO: undoing_step(e, TIMELINE_REDO); break;
    case CUT:
        if (drafter_copy(d, one_layer)) drafter_delete(d, one_layer);
        break;
    case COPY: drafter_copy(d, one_layer); break;
    case PASTE: drafter_paste(d); break;
    case DELETE: drafter_delete(d, one_layer); break;
    case SELECT_ALL: drafter_select_all(d); break;
    case FLIP: drafter_flip(d); break;
    default: drafter_select(d, 0); editor_focus_form(e);
    }
}

static void take_tool(editor *e, int t) { drafter_take_tool(&e->drafter, t); }
static void take_class(editor *e, int index) { drafter_take_class(&e->drafter, object_class_at(index)); }
static void size_brush(editor *e, int by) {
    e->drafter.brush_size = CLAMP(e->drafter.brush_size + by, 1, BRUSH_MAX_SIZE);
}
static void zoom(editor *e, int steps) { canvas_zoom(e->canvas, steps); }
static void fit(editor *e, int closest) { canvas_fit(e->canvas, closest); }

static bool *overlay_at(editor *e, int offset) { return (bool *)((char *)&e->shown + offset); }
static void toggle(editor *e, int offset) { *overlay_at(e, offset) = !*overlay_at(e, offset); }

static void play(editor *e, int bots) {
    e->bots = bots;
    canvas_play(e->canvas);
}

static char *ask_layer_name(editor *e, const char *question, const char *name) {
    g_autoptr(GtkWidget) form = widget_form();
    GtkEditable *entry = GTK_EDITABLE(widget_form_add(form, "_Name", g_object_new(GTK_TYPE_ENTRY, "text", name, NULL)));
    bool agreed = dialog_ask(e, question, NULL, form, ANSWERS("_Cancel", "_OK")) == 1;
    return agreed ? g_strdup(gtk_editable_get_text(entry)) : NULL;
}

static void add_layer(editor *e, int kind) {
    g_autofree char *name = ask_layer_name(e, "New layer", kind == LAYER_TILES ? "details" : "decals");
    int at = e->drafter.layer + 1;
    if (name && document_add_layer(e->document, kind, name, at, &e->drafter.failure))
        drafter_choose_layer(&e->drafter, at);
}

enum { LOWER = -1, RAISE = 1, RENAME, CROSS, REMOVE };

static void change_layer(editor *e, int job) {
    drafter *d = &e->drafter;
    const map *m = document_map(e->document);
    if (job == RENAME) {
        g_autofree char *name = ask_layer_name(e, "Rename the layer", m->layers[d->layer].name);
        if (name) document_rename_layer(e->document, d->layer, name, &d->failure);
    } else if (job == CROSS) {
        int moved = document_set_layer_above(e->document, d->layer, d->layer < m->actors_layer, &d->failure);
        if (moved >= 0) drafter_choose_layer(d, moved);
    } else if (job == REMOVE) {
        document_remove_layer(e->document, d->layer, &d->failure);
    } else {
        int to = d->layer + job;
        if (to == document_walkability_layer(e->document)) to += job; // It is not listed.
        if (to >= 0 && to < m->layer_count && document_move_layer(e->document, d->layer, to, &d->failure))
            drafter_choose_layer(d, to);
    }
}

static void help(editor *e, int is_about) {
    static const char guide[] =
        "Choose a terrain, tiles, a prop or an object on the left, then click or drag on the map. The right button "
        "takes away what the left one lays, and the line at the bottom tells what else the tool can do.\n\n"
        "Scroll with the wheel, or drag with the middle button or with Space held. Ctrl+wheel zooms. Ctrl+click picks "
        "what is under the pointer. 1 to 9 choose a terrain. The arrow keys move the selection, and Escape drops the "
        "tool.\n\nF4 goes to the next problem. The menus show every other key.";
    dialog_ask(e, is_about ? "Whenfolk Editor " WHENFOLK_VERSION : "Mouse and keys",
               is_about ? "Makes the maps of Whenfolk adventures. They are Tiled's files, and open there too." : guide,
               NULL, ANSWERS("_Close"));
}

#define SECTION                                                                                                        \
    { 0 }

static const command commands[] = {
    {.label = "_File"},
    {"new-adventure", "New _Adventure…", "<Control><Shift>n", file, NEW_ADVENTURE, NOTHING},
    {"open", "_Open Adventure…", "<Control>o", file, OPEN_ADVENTURE, NOTHING},
    SECTION,
    {"new", "_New Map…", "<Control>n", file, NEW_MAP, AN_ADVENTURE},
    {"open-map", "Open _Map…", "<Control><Shift>o", file, OPEN_MAP, NOTHING},
    {"save", "_Save", "<Control>s", file, SAVE, A_MAP},
    {"rename-map", "_Rename Map…", "<Shift>F2", file, RENAME_MAP, A_MAP_OF_AN_ADVENTURE},
    {"delete-map", "_Delete Map…", "<Control><Shift>Delete", file, DELETE_MAP, A_MAP_OF_AN_ADVENTURE},
    SECTION,
    {"quit", "_Quit", "<Control>q", file, QUIT, NOTHING},

    {.label = "_Edit"},
    {"undo", "_Undo", UNDO_KEYS, edit, UNDO, AN_UNDO},
    {"redo", "_Redo", REDO_KEYS, edit, REDO, A_REDO},
    SECTION,
    {"cut", "Cu_t", "<Control>x", edit, CUT, A_SELECTION},
    {"copy", "_Copy", "<Control>c", edit, COPY, A_SELECTION},
    {"paste", "_Paste", "<Control>v", edit, PASTE, A_CLIP},
    {"delete", "_Delete", "Delete|BackSpace", edit, DELETE, A_SELECTION},
    {"select-all", "Select _All", "<Control>a", edit, SELECT_ALL, A_MAP},
    SECTION,
    {"cut-layer", "Cut from This Layer", "<Control><Shift>x", edit, CUT | ONE_LAYER, A_SELECTION},
    {"copy-layer", "Copy from This Layer", "<Control><Shift>c", edit, COPY | ONE_LAYER, A_SELECTION},
    {"delete-layer", "Delete from This Layer", "<Shift>Delete", edit, DELETE | ONE_LAYER, A_SELECTION},

    {.label = "_View"},
    {"zoom-in", "Zoom _In", "<Control>plus|<Control>equal|plus|KP_Add", zoom, 1, A_MAP},
    {"zoom-out", "Zoom _Out", "<Control>minus|minus|KP_Subtract", zoom, -1, A_MAP},
    {"zoom-usual", "_Actual Size", "<Control>0", zoom, 0, A_MAP},
    {"fit", "W_hole Map", "Home", fit, 8, A_MAP},
    SECTION,
    {"grid", "_Grid", "<Control>g", toggle, offsetof(overlays, grid), A_MAP},
    {"feet", "Show _Walkability", "<Shift>w", toggle, offsetof(overlays, walkability), A_MAP},
    {"outlines", "Object _Names and Outlines", "<Shift>o", toggle, offsetof(overlays, objects), A_MAP},

    {.label = "_Map"},
    {"properties", "_Properties", NULL, edit, PROPERTIES, A_MAP},
    {"start", "_Start New Games Here…", "<Control>Home", file, SET_START, A_MAP_OF_AN_ADVENTURE},
    {"resize", "_Resize…", "<Control>r", file, RESIZE, A_MAP},
    {"tileset", "Add a _Tileset…", "<Control>t", file, ADD_TILESET, A_MAP},
    SECTION,
    {"add", "New Tile _Layer…", "<Control>l", add_layer, LAYER_TILES, A_MAP},
    {"add-props", "New Layer for _Flat Props…", NULL, add_layer, LAYER_OBJECTS, A_MAP},
    {"up", "Move Layer _Up", "<Control>Page_Up", change_layer, RAISE, A_LAYER},
    {"down", "Move Layer _Down", "<Control>Page_Down", change_layer, LOWER, A_LAYER},
    {"cross", "Move Layer _Above or Below the Heroes", NULL, change_layer, CROSS, A_LAYER},
    {"rename", "Re_name Layer…", "F2", change_layer, RENAME, A_LAYER},
    {"remove", "Re_move Layer", NULL, change_layer, REMOVE, A_LAYER},

    {.label = "Tools"},
    {"select", "_Select Objects", "s", take_tool, TOOL_SELECT, A_MAP},
    {"area", "Select an _Area", "m", take_tool, TOOL_AREA, A_MAP},
    SECTION,
    {"terrain", "_Terrain Brush", "t", take_tool, TOOL_TERRAIN, A_MAP},
    {"brush", "Tile _Brush", "b", take_tool, TOOL_BRUSH, A_MAP},
    {"rectangle", "_Rectangle", "r", take_tool, TOOL_RECTANGLE, A_MAP},
    {"fill", "_Fill", "f", take_tool, TOOL_FILL, A_MAP},
    {"eraser", "_Eraser", "e", take_tool, TOOL_ERASER, A_MAP},
    {"picker", "P_icker", "i", take_tool, TOOL_PICKER, A_MAP},
    {"walk", "_Walkability Brush", "w", take_tool, TOOL_WALK, A_MAP},
    SECTION,
    {"prop", "Place _Props", "p", take_tool, TOOL_PROP, A_MAP},
    {"route", "Draw a Ro_ute", "u", take_tool, TOOL_ROUTE, A_MAP},
    SECTION,
    {"larger", "_Larger Brush", "bracketright", size_brush, 1, A_MAP},
    {"smaller", "S_maller Brush", "bracketleft", size_brush, -1, A_MAP},
    {"flip", "Flip _Horizontally", "h", edit, FLIP, A_MAP},

    {.label = "Objects"}, // Each class follows: see command_at.

    {.label = "_Play"},
    {"play", "_Play from Here", "F5", play, 0, A_MAP_OF_AN_ADVENTURE},
    {"play-bots", "Play from Here with Two _Bots", "<Shift>F5", play, 2, A_MAP_OF_AN_ADVENTURE},

    {.label = "_Help"},
    {"guide", "_Mouse and Keys", "F1", help, false, NOTHING},
    {"about", "_About", NULL, help, true, NOTHING},
};

static command class_command(int index) {
    static const char *const keys[][2] = {{"npc", "n"}, {"exit", "x"}, {"arrival", "a"}, {"monsters", "g"}};
    const object_class *c = object_class_at(index);
    command made = {c->kind, c->label, NULL, take_class, index, A_MAP};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(keys[i][0], c->kind) == 0) made.keys = keys[i][1];
    return made;
}

// The table, with a command for each class of object after the heading of their menu. False past the end.
static bool command_at(int index, command *out) {
    int heading = 0;
    while (g_strcmp0(commands[heading].label, "Objects") != 0) heading++;
    int classes = object_class_count();
    if (index >= COUNT_OF(commands) + classes) return false;
    if (index > heading && index <= heading + classes)
        *out = class_command(index - heading - 1);
    else
        *out = commands[index > heading ? index - classes : index];
    return true;
}

static command command_named(const char *name) {
    command c = {0};
    for (int i = 0; command_at(i, &c) && g_strcmp0(c.name, name) != 0;) i++;
    return c;
}

static bool has_state(const command *c) { return c->run == take_tool || c->run == take_class || c->run == toggle; }

static bool is_on(editor *e, const command *c) {
    if (c->run == take_tool) return (int)e->drafter.tool == c->argument;
    if (c->run == take_class)
        return e->drafter.tool == TOOL_OBJECT && e->drafter.placing == object_class_at(c->argument);
    return *overlay_at(e, c->argument);
}

static bool is_met(const editor *e, need n) {
    const drafter *d = &e->drafter;
    switch (n) {
    case NOTHING: return true;
    case AN_ADVENTURE: return e->workplace;
    case A_MAP_OF_AN_ADVENTURE: return e->workplace && e->document && workplace_lists(e->workplace, e->document);
    case A_LAYER: return e->document && d->layer >= 0;
    case A_SELECTION: return d->area.columns || d->selected_count;
    case A_CLIP: return e->document && d->clip;
    case AN_UNDO: return d->in_step || timeline_name(e->timeline, TIMELINE_UNDO);
    case A_REDO: return timeline_name(e->timeline, TIMELINE_REDO);
    default: return e->document;
    }
}

void commands_refresh(editor *e) {
    command c;
    for (int i = 0; command_at(i, &c); i++) {
        if (!c.name) continue;
        GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(e->actions), c.name));
        g_simple_action_set_enabled(action, is_met(e, c.need));
        if (has_state(&c)) g_simple_action_set_state(action, g_variant_new_boolean(is_on(e, &c)));
    }
}

static void on_activate(GAction *action, G_GNUC_UNUSED GVariant *parameter, editor *e) {
    command c = command_named(g_action_get_name(action));
    if (e->open_dialogs) return;
    bool only_ends_stroke = c.need == AN_UNDO && e->drafter.in_step;
    if (c.run == play || (c.run == file && c.argument == SAVE)) gtk_widget_hide(e->complaint_bar); // A new try.
    if (c.need == AN_UNDO) forms_break_off(e->forms);
    if (c.run != zoom && c.run != size_brush && c.run != toggle) editor_settle(e);
    if (is_met(e, c.need) && !only_ends_stroke) c.run(e, c.argument);
    // The keyboard would otherwise go on to the form that takes the place of one whose object is gone.
    bool has_lost_form = e->document && !document_properties(e->document, e->subject);
    if (c.run == take_tool || c.run == take_class || has_lost_form) canvas_focus(e->canvas);
    commands_refresh(e); // The next key may come before the next frame.
    editor_refresh(e);
}

static char *action_of(const command *c) { return g_strconcat("editor.", c->name, NULL); }
static char *first_key_of(const command *c) { return c->keys ? g_strndup(c->keys, strcspn(c->keys, "|")) : NULL; }

// The window sees a key only after the field that has the focus, so letters still type.
void commands_install(editor *e) {
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    e->actions = g_simple_action_group_new();
    command c;
    for (int i = 0; command_at(i, &c); i++) {
        if (!c.name) continue;
        g_autoptr(GSimpleAction) action = has_state(&c)
                                              ? g_simple_action_new_stateful(c.name, NULL, g_variant_new_boolean(false))
                                              : g_simple_action_new(c.name, NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), e);
        g_action_map_add_action(G_ACTION_MAP(e->actions), G_ACTION(action));
        g_autofree char *name = action_of(&c);
        g_auto(GStrv) keys = g_strsplit(c.keys ? c.keys : "", "|", 0);
        for (char **key = keys; *key; key++)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(shortcuts),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key), gtk_named_action_new(name)));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(e->window), "editor", G_ACTION_GROUP(e->actions));
    gtk_widget_add_controller(GTK_WIDGET(e->window), shortcuts);
    g_object_unref(e->actions);
}

static GMenu *add_part(GMenu *whole, const char *label) {
    g_autoptr(GMenu) part = g_menu_new();
    (label ? g_menu_append_submenu : g_menu_append_section)(whole, label, G_MENU_MODEL(part));
    return part;
}

GtkWidget *commands_menu_bar(void) {
    g_autoptr(GMenu) bar = g_menu_new();
    GMenu *menu = NULL;
    GMenu *section = NULL;
    command c;
    for (int i = 0; command_at(i, &c); i++) {
        if (!c.name) {
            if (c.label) menu = add_part(bar, c.label);
            section = add_part(menu, NULL);
            continue;
        }
        g_autofree char *action = action_of(&c);
        g_autofree char *key = first_key_of(&c);
        g_autoptr(GMenuItem) item = g_menu_item_new(c.label, action);
        if (key) g_menu_item_set_attribute(item, "accel", "s", key);
        g_menu_append_item(section, item);
    }
    return gtk_popover_menu_bar_new_from_model(G_MENU_MODEL(bar));
}

GtkWidget *command_button(const char *name) {
    command c = command_named(name);
    g_autofree char *action = action_of(&c);
    g_autofree char *key = first_key_of(&c);
    g_autoptr(GString) tip = g_string_new(c.label);
    g_string_replace(tip, "_", "", 0);
    if (key) {
        g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(key);
        g_autofree char *shown = gtk_shortcut_trigger_to_label(trigger, gdk_display_get_default());
        g_string_append_printf(tip, " (%s)", shown);
    }
    GtkWidget *button = g_object_new(has_state(&c) ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child",
                                     widget_icon(name), "action-name", action, "tooltip-text", tip->str, "has-frame",
                                     FALSE, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "tool");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip->str, -1);
    return button;
}

static void on_brush_size(GtkSpinButton *control, editor *e) {
    e->drafter.brush_size = gtk_spin_button_get_value_as_int(control);
}

GtkWidget *commands_toolbar(editor *e) {
    static const char *const names[] = {"new",  "open", "save",    "",         "undo",      "redo", "",        "select",
                                        "area", "",     "terrain", "brush",    "rectangle", "fill", "eraser",  "picker",
                                        "walk", "",     "prop",    "npc",      "monsters",  "exit", "arrival", "route",
                                        "",     "grid", "feet",    "zoom-out", "zoom-in",   "",     "play"};
    GtkWidget *bar = widget_padded(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1), 3);
    for (int i = 0; i < COUNT_OF(names); i++)
        gtk_box_append(GTK_BOX(bar), *names[i] ? command_button(names[i])
                                               : widget_padded(gtk_separator_new(GTK_ORIENTATION_VERTICAL), 4));
    e->brush_size = gtk_spin_button_new_with_range(1, BRUSH_MAX_SIZE, 1);
    gtk_widget_set_tooltip_text(e->brush_size,
                                "The size of the terrain brush, the eraser and the walkability brush ([ and ])");
    g_signal_connect(e->brush_size, "value-changed", G_CALLBACK(on_brush_size), e);
    GtkWidget *size = ROW(6, widget_label("Brush size", "dim-label"), e->brush_size);
    g_object_set(size, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_box_append(GTK_BOX(bar), size);
    return bar;
}
