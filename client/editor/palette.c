// palette.c: the terrains, tiles, props and classes of object to choose from.
#include <math.h>

#include "client/editor/document/layers.h"
#include "client/editor/inner.h"
#include "shared/base/memory.h"

enum { THUMBNAIL_PIXELS = 56 };
enum { PAGE_TERRAINS, PAGE_TILES, PAGE_PROPS, PAGE_OBJECTS };

struct palette {
    editor *editor;
    GtkNotebook *pages;
    GtkFlowBox *terrains, *props;
    GtkListBox *classes;
    GtkEditable *search;
    char *stock; // Names the tilesets that the pages were filled from.
    int page;    // The one that the drafter last called for.

    GtkDropDown *sheet_names;
    GArray *sheets; // For each of those names, its index among the map's tilesets.
    GtkWidget *sheet;
    cairo_surface_t *sheet_picture; // NULL until it is drawn.
    double sheet_scale;
    cell_box sheet_cells, chosen; // All of them, and those in hand.
    real_point drag_start;
};

static const map *map_of(const palette *p) { return document_map(p->editor->document); }
static uint32_t value_of(void *item) { return GPOINTER_TO_UINT(g_object_get_data(item, "value")); }

static void after_choosing(palette *p) {
    canvas_focus(p->editor->canvas);
    editor_refresh(p->editor);
}

static cairo_surface_t *picture_of(const palette *p, GtkWidget *item) {
    uint32_t gids[PATCH_SIDE * PATCH_SIDE] = {value_of(item)};
    int side = gtk_widget_get_parent(item) == GTK_WIDGET(p->terrains) ? PATCH_SIDE : 1;
    if (side > 1) document_terrain_patch(p->editor->document, (int)value_of(item), gids);
    return easel_picture(p->editor->easel, (stamp){side, side, gids});
}

// Made when its page is first seen: a tileset can have hundreds.
static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
    cairo_surface_t *picture = g_object_get_data(G_OBJECT(area), "picture");
    if (!picture) {
        picture = picture_of(data, gtk_widget_get_ancestor(GTK_WIDGET(area), GTK_TYPE_FLOW_BOX_CHILD));
        g_object_set_data_full(G_OBJECT(area), "picture", picture, (GDestroyNotify)cairo_surface_destroy);
    }
    real_point size = {cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture)};
    double scale = fmin(2, height / fmax(size.x, size.y));
    easel_paint(cr, picture, (real_point){(width - size.x * scale) / 2, (height - size.y * scale) / 2}, scale, 1);
}

// `value` is a terrain's index or a prop's gid.
static void add_item(palette *p, GtkFlowBox *shelf, uint32_t value, const char *name) {
    GtkWidget *thumbnail = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_PIXELS, "content-height",
                                        THUMBNAIL_PIXELS, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, p, NULL);
    GtkWidget *content = thumbnail;
    if (shelf == p->terrains) {
        GtkWidget *label = widget_label(name, "caption");
        g_object_set(label, "xalign", 0.5, "max-width-chars", 11, NULL);
        content = COLUMN(2, thumbnail, label);
    }
    GtkWidget *item = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, "tooltip-text", name, NULL);
    g_object_set_data(G_OBJECT(item), "value", GUINT_TO_POINTER(value));
    gtk_flow_box_append(shelf, item);
}

static char *stem_of(const char *path) {
    char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    return name;
}

// Leaves out the tiles that are only another's shadow or frame.
static void add_props(palette *p, const map_tileset *from) {
    const tileset *set = from->set;
    g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
    for (const tile_entry *t = set->entries; t < END_OF(set->entries, set->entry_count); t++) {
        g_hash_table_add(parts, GINT_TO_POINTER(t->shadow_id));
        for (int i = 0; i < t->frame_count; i++) g_hash_table_add(parts, GINT_TO_POINTER(t->frames[i].tile_id));
    }
    for (const tile_entry *t = set->entries; t < END_OF(set->entries, set->entry_count); t++) {
        if (!t->image.name || (!t->frame_count && g_hash_table_contains(parts, GINT_TO_POINTER(t->id)))) continue;
        g_autofree char *name = stem_of(t->image.name);
        add_item(p, p->props, from->first_gid + t->id, name);
    }
}

void palette_forget(palette *p) {
    g_clear_pointer(&p->stock, g_free);
    g_array_set_size(p->sheets, 0);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(p->sheet_names));
    gtk_string_list_splice(names, 0, g_list_model_get_n_items(G_LIST_MODEL(names)), NULL);
    for (GtkWidget *item; (item = gtk_widget_get_first_child(GTK_WIDGET(p->terrains)));)
        gtk_flow_box_remove(p->terrains, item);
    for (GtkWidget *item; (item = gtk_widget_get_first_child(GTK_WIDGET(p->props)));)
        gtk_flow_box_remove(p->props, item);
}

static void restock(palette *p) {
    document *d = p->editor->document;
    palette_forget(p);
    for (int i = 0; i < document_terrain_count(d); i++) add_item(p, p->terrains, i, document_terrain(d, i).name);
    for (int i = 0; i < map_of(p)->tileset_count; i++) {
        const map_tileset *from = &map_of(p)->tilesets[i];
        if (from->first_gid > GID_MASK || tileset_is_walkability(from->set)) continue;
        add_props(p, from);
        if (!from->set->sheet.name) continue;
        g_autofree char *name = stem_of(from->set->sheet.name);
        g_array_append_val(p->sheets, i);
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(p->sheet_names)), name);
    }
}

static const map_tileset *shown_sheet(const palette *p) {
    guint chosen = gtk_drop_down_get_selected(p->sheet_names);
    int index = chosen < p->sheets->len ? g_array_index(p->sheets, int, chosen) : -1;
    return index >= 0 && index < map_of(p)->tileset_count ? &map_of(p)->tilesets[index] : NULL;
}

static real_point cell_size(const palette *p) {
    const tileset *set = shown_sheet(p)->set;
    return (real_point){set->tile_width * p->sheet_scale, set->tile_height * p->sheet_scale};
}

static void size_sheet(palette *p) {
    real_point cell = shown_sheet(p) ? cell_size(p) : (real_point){0};
    g_object_set(p->sheet, "content-width", (int)(p->sheet_cells.columns * cell.x), "content-height",
                 (int)(p->sheet_cells.rows * cell.y), NULL);
    gtk_widget_queue_draw(p->sheet);
}

static void on_other_sheet(palette *p) {
    const tileset *set = shown_sheet(p) ? shown_sheet(p)->set : NULL;
    g_clear_pointer(&p->sheet_picture, cairo_surface_destroy);
    p->sheet_cells = p->chosen = (cell_box){0};
    if (set)
        p->sheet_cells = (cell_box){0, 0, tileset_fit(set, set->sheet.width, set->tile_width),
                                    tileset_fit(set, set->sheet.height, set->tile_height)};
    size_sheet(p);
}

static void on_sheet_scale(GtkToggleButton *halved, palette *p) {
    p->sheet_scale = gtk_toggle_button_get_active(halved) ? 0.5 : 1;
    size_sheet(p);
}

static uint32_t *gids_of(const palette *p, cell_box cells) {
    uint32_t *gids = g_new(uint32_t, (size_t)cells.columns * cells.rows);
    for (int i = 0; i < cells.columns * cells.rows; i++)
        gids[i] = shown_sheet(p)->first_gid + (cells.row + i / cells.columns) * p->sheet_cells.columns + cells.column +
                  i % cells.columns;
    return gids;
}

static bool has_sheet(const palette *p) {
    return shown_sheet(p) && p->sheet_cells.columns > 0 && p->sheet_cells.rows > 0;
}

static void draw_sheet(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                       G_GNUC_UNUSED int height, void *data) {
    palette *p = data;
    if (!has_sheet(p)) return;
    if (!p->sheet_picture) {
        g_autofree uint32_t *gids = gids_of(p, p->sheet_cells);
        p->sheet_picture = easel_picture(p->editor->easel, (stamp){p->sheet_cells.columns, p->sheet_cells.rows, gids});
    }
    easel_paint(cr, p->sheet_picture, (real_point){0}, p->sheet_scale, 1);
    real_point cell = cell_size(p);
    cairo_rectangle(cr, p->chosen.column * cell.x, p->chosen.row * cell.y, p->chosen.columns * cell.x,
                    p->chosen.rows * cell.y);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.25);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 1, 0.83, 0.37);
    cairo_stroke(cr);
}

static cell_box sheet_cell_at(const palette *p, double x, double y) {
    return (cell_box){CLAMP((int)(x / cell_size(p).x), 0, p->sheet_cells.columns - 1),
                      CLAMP((int)(y / cell_size(p).y), 0, p->sheet_cells.rows - 1), 1, 1};
}

static void on_sheet_drag(palette *p, double across, double down) {
    if (!has_sheet(p)) return;
    real_point from = p->drag_start;
    p->chosen = cells_between(sheet_cell_at(p, from.x, from.y), sheet_cell_at(p, from.x + across, from.y + down));
    g_autofree uint32_t *gids = gids_of(p, p->chosen);
    drafter_take_tiles(&p->editor->drafter, (stamp){p->chosen.columns, p->chosen.rows, gids});
    gtk_widget_queue_draw(p->sheet);
    after_choosing(p);
}

static void on_sheet_press(palette *p, double x, double y) {
    p->drag_start = (real_point){x, y};
    on_sheet_drag(p, 0, 0);
}

static void on_item(GtkFlowBox *shelf, GtkFlowBoxChild *item, palette *p) {
    if (shelf == p->terrains)
        drafter_take_terrain(&p->editor->drafter, (int)value_of(item));
    else
        drafter_take_prop(&p->editor->drafter, value_of(item));
    after_choosing(p);
}

static void on_class(palette *p, GtkListBoxRow *row) {
    drafter_take_class(&p->editor->drafter, object_class_at(gtk_list_box_row_get_index(row)));
    after_choosing(p);
}

static void highlight(GtkFlowBox *shelf, bool any, uint32_t value) {
    GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(shelf));
    while (item && value_of(item) != value) item = gtk_widget_get_next_sibling(item);
    if (any && item)
        gtk_flow_box_select_child(shelf, GTK_FLOW_BOX_CHILD(item));
    else
        gtk_flow_box_unselect_all(shelf);
}

static int page_for(const palette *p, tool t) {
    switch (t) {
    case TOOL_TERRAIN: return PAGE_TERRAINS;
    case TOOL_BRUSH: return PAGE_TILES;
    case TOOL_PROP: return PAGE_PROPS;
    case TOOL_OBJECT: return PAGE_OBJECTS;
    default: return p->page;
    }
}

void palette_refresh(palette *p) {
    const drafter *d = &p->editor->drafter;
    if (!d->document) return;
    GString *stock = g_string_new(NULL);
    for (const map_tileset *t = map_of(p)->tilesets; t < map_of(p)->tilesets + map_of(p)->tileset_count; t++)
        if (!tileset_is_walkability(t->set)) g_string_append_printf(stock, "%u %s\n", t->first_gid, t->set->file);
    if (g_strcmp0(stock->str, p->stock) != 0) restock(p);
    g_free(p->stock);
    p->stock = g_string_free(stock, false);

    if (page_for(p, d->tool) != p->page) gtk_notebook_set_current_page(p->pages, p->page = page_for(p, d->tool));
    highlight(p->terrains, d->lays_terrain, d->terrain);
    highlight(p->props, d->tool == TOOL_PROP, d->prop & GID_MASK);
    if (d->tool != TOOL_OBJECT) gtk_list_box_unselect_all(p->classes);
    for (int i = 0; d->tool == TOOL_OBJECT && i < object_class_count(); i++)
        if (object_class_at(i) == d->placing)
            gtk_list_box_select_row(p->classes, gtk_list_box_get_row_at_index(p->classes, i));
}

static gboolean is_sought(GtkFlowBoxChild *item, void *data) {
    const palette *p = data;
    return strcasestr(gtk_widget_get_tooltip_text(GTK_WIDGET(item)), gtk_editable_get_text(p->search)) != NULL;
}

static GtkWidget *make_shelf(palette *p, GtkFlowBox **shelf) {
    *shelf = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_START, "max-children-per-line",
                          30, NULL);
    g_signal_connect(*shelf, "child-activated", G_CALLBACK(on_item), p);
    return widget_scrolled(widget_padded(GTK_WIDGET(*shelf), 4));
}

static GtkWidget *make_props_page(palette *p) {
    p->search = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "Find a prop", NULL);
    GtkWidget *shelf = make_shelf(p, &p->props);
    gtk_flow_box_set_filter_func(p->props, is_sought, p, NULL);
    g_signal_connect_swapped(p->search, "changed", G_CALLBACK(gtk_flow_box_invalidate_filter), p->props);
    return COLUMN(0, widget_padded(GTK_WIDGET(p->search), 4), shelf);
}

static GtkWidget *make_tiles_page(palette *p) {
    p->sheet_names = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL));
    gtk_widget_set_hexpand(GTK_WIDGET(p->sheet_names), true);
    g_signal_connect_swapped(p->sheet_names, "notify::selected-item", G_CALLBACK(on_other_sheet), p);
    GtkWidget *halved =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", widget_icon("zoom-out"), "tooltip-text", "Half size", NULL);
    g_signal_connect(halved, "toggled", G_CALLBACK(on_sheet_scale), p);
    p->sheet = g_object_new(GTK_TYPE_DRAWING_AREA, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(p->sheet), draw_sheet, p, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_sheet_press), p);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_sheet_drag), p);
    gtk_widget_add_controller(p->sheet, GTK_EVENT_CONTROLLER(drag));
    GtkWidget *scrolled = widget_scrolled(p->sheet);
    g_object_set(scrolled, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, "overlay-scrolling", FALSE, NULL);
    return COLUMN(0, widget_padded(ROW(4, GTK_WIDGET(p->sheet_names), halved), 4), scrolled);
}

static GtkWidget *make_objects_page(palette *p) {
    p->classes = GTK_LIST_BOX(gtk_list_box_new());
    for (int i = 0; i < object_class_count(); i++) {
        const object_class *c = object_class_at(i);
        GtkWidget *icon = widget_icon(c->kind);
        gtk_widget_add_css_class(icon, "class-icon");
        GtkWidget *row = widget_padded(ROW(10, icon, widget_label(c->label, NULL)), 3);
        gtk_widget_set_tooltip_text(row, c->help);
        gtk_list_box_append(p->classes, row);
    }
    g_signal_connect_swapped(p->classes, "row-activated", G_CALLBACK(on_class), p);
    return widget_scrolled(GTK_WIDGET(p->classes));
}

GtkWidget *palette_create(editor *e) {
    palette *p = e->palette = memory_alloc(1, sizeof *p);
    *p = (palette){e, g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, NULL), .sheet_scale = 1,
                   .sheets = g_array_new(false, false, sizeof(int))};
    gtk_notebook_append_page(p->pages, make_shelf(p, &p->terrains), gtk_label_new("Terrain"));
    gtk_notebook_append_page(p->pages, make_tiles_page(p), gtk_label_new("Tiles"));
    gtk_notebook_append_page(p->pages, make_props_page(p), gtk_label_new("Props"));
    gtk_notebook_append_page(p->pages, make_objects_page(p), gtk_label_new("Objects"));
    g_signal_connect_swapped(p->pages, "switch-page", G_CALLBACK(editor_refresh), e); // GTK selects what it focuses.
    GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "label", "Add a Tileset…", "action-name", "editor.tileset",
                                  "has-frame", FALSE, NULL);
    return COLUMN(0, GTK_WIDGET(p->pages), add);
}
