// destination.c: the dialog in which an exit's destination is picked by clicking on the other map.
#include "client/editor/forms/parts.h"

#include "client/editor/easel.h"
#include "client/editor/icons.h"
#include "client/editor/tools/geometry.h"
#include "client/editor/tools/ways.h"
#include "client/editor/widgets.h"

enum { MARK_RADIUS = 9 };

typedef struct picker {
    forms *forms;
    way way; // Its `there` is NULL while no map shows.
    bool has_spot;
    easel *easel;
    viewport view;
    bool needs_fitting;
    real_point pointer, dragged_from;
    GtkWidget *dialog, *maps, *area, *status, *way_back;
} picker;

static void close_map(picker *p) {
    g_clear_pointer(&p->easel, easel_destroy);
    if (p->way.there != p->way.here) document_close(p->way.there);
    p->way.there = NULL;
    p->has_spot = false;
}

static bool wants_way_back(const picker *p) { return gtk_check_button_get_active(GTK_CHECK_BUTTON(p->way_back)); }

static void show_state(picker *p) {
    way_plan plan =
        p->has_spot ? way_foresee(&p->way)
                    : (way_plan){.refusal = "Click where heroes arrive. The wheel zooms, and the right button drags."};
    bool changes_there = p->way.there != p->way.here && (!plan.existing || wants_way_back(p));
    g_autofree char *words =
        g_strdup_printf("Heroes arrive at %s.%s", plan.existing ? plan.existing->name : "a new arrival",
                        changes_there ? " Linking saves both maps." : "");
    gtk_label_set_text(GTK_LABEL(p->status), plan.refusal ? plan.refusal : words);
    gtk_dialog_set_response_sensitive(GTK_DIALOG(p->dialog), GTK_RESPONSE_ACCEPT, !plan.refusal);
    gtk_widget_queue_draw(p->area);
    if (p->has_spot) forms_note(p->forms, "spot", gtk_label_get_text(GTK_LABEL(p->status)));
}

static void on_map_chosen(picker *p, GtkListBoxRow *line) {
    close_map(p);
    if (!line) return;
    const char *id = gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(line)));
    g_autofree char *path = g_strdup_printf("%s/maps/%s.tmx", document_adventure(p->way.here), id);
    error err;
    p->way.there = strcmp(id, document_map_id(p->way.here)) == 0 ? p->way.here : document_open(path, &err);
    if (p->way.there) {
        p->easel = easel_create(p->way.there, NULL);
        p->needs_fitting = true;
        gtk_check_button_set_active(GTK_CHECK_BUTTON(p->way_back), !way_foresee(&p->way).has_way_back);
    }
    show_state(p);
    g_autofree char *failure = p->way.there ? NULL : g_utf8_make_valid(err.message, -1);
    if (failure) gtk_label_set_text(GTK_LABEL(p->status), failure);
}

static void draw_mark(const picker *p, cairo_t *cr, const char *kind, real_box area, const char *name, bool is_chosen) {
    real_point at = viewport_to_canvas(&p->view, (real_point){area.x, area.y});
    cairo_new_path(cr);
    if (area.width > 0)
        cairo_rectangle(cr, at.x, at.y, area.width * p->view.zoom, area.height * p->view.zoom);
    else
        cairo_arc(cr, at.x, at.y, MARK_RADIUS, 0, 2 * G_PI);
    icon_use_class_colour(cr, kind, is_chosen ? 0.9 : 0.5);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, is_chosen, is_chosen, is_chosen);
    cairo_set_line_width(cr, is_chosen ? 2.5 : 1);
    cairo_stroke(cr);
    g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(p->area, name);
    PangoRectangle size;
    pango_layout_get_pixel_extents(words, NULL, &size);
    if (!name) return;
    at = (real_point){at.x + MARK_RADIUS + 4, at.y - size.height / 2.0};
    cairo_rectangle(cr, at.x - 2, at.y, size.width + 4, size.height);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.7);
    cairo_fill(cr);
    cairo_move_to(cr, at.x, at.y);
    cairo_set_source_rgb(cr, 1, 1, 1);
    pango_cairo_show_layout(cr, words);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *context) {
    picker *p = context;
    cairo_set_source_rgb(cr, 0.08, 0.08, 0.12);
    cairo_paint(cr);
    if (!p->easel) return;
    const map *m = document_map(p->way.there);
    p->view.size = (real_point){width, height};
    p->view.map_size = (real_point){m->width_pixels, m->height_pixels};
    if (p->needs_fitting) {
        viewport_fit(&p->view, 1);
        forms_note(p->forms, "destination", document_map_id(p->way.there));
    }
    p->needs_fitting = false;
    easel_draw(p->easel, cr, &p->view, false);
    for (int i = 0; i < m->object_count; i++) {
        const map_object *o = &m->objects[i];
        real_box b = object_bounds(o);
        if (map_object_is(o, "arrival")) draw_mark(p, cr, "arrival", b, o->name, false);
        if (map_object_is(o, "exit")) draw_mark(p, cr, "exit", b, NULL, false);
    }
    if (!p->has_spot) return;
    way_plan plan = way_foresee(&p->way);
    if (wants_way_back(p) && !plan.refusal) draw_mark(p, cr, "exit", plan.way_back, NULL, true);
    draw_mark(p, cr, plan.refusal ? "monsters" : "arrival", (real_box){plan.arrival.x, plan.arrival.y}, NULL, true);
}

static void on_pressed(picker *p, int presses, double x, double y) {
    if (!p->easel || p->needs_fitting) return;
    p->way.spot = viewport_to_map(&p->view, (real_point){x, y});
    p->has_spot = true;
    show_state(p);
    if (presses == 2 && !way_foresee(&p->way).refusal) gtk_dialog_response(GTK_DIALOG(p->dialog), GTK_RESPONSE_ACCEPT);
}

static void on_moved(picker *p, double x, double y) { p->pointer = (real_point){x, y}; }
static void on_drag_begun(picker *p) { p->dragged_from = p->view.corner; }

static void on_dragged(picker *p, double x, double y) {
    viewport_move_to(&p->view,
                     (real_point){p->dragged_from.x - x / p->view.zoom, p->dragged_from.y - y / p->view.zoom});
    gtk_widget_queue_draw(p->area);
}

static gboolean on_wheel(picker *p, G_GNUC_UNUSED double x, double y) {
    viewport_zoom_by(&p->view, y < 0 ? 1 : -1, p->pointer);
    gtk_widget_queue_draw(p->area);
    return TRUE;
}

static void *add_controller(picker *p, void *controller, const char *signal, GCallback handler) {
    g_signal_connect_swapped(controller, signal, handler, p);
    gtk_widget_add_controller(p->area, controller);
    return controller;
}

static GtkWidget *make_area(picker *p) {
    p->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(p->area), draw, p, NULL);
    gtk_widget_set_cursor_from_name(p->area, "crosshair");
    add_controller(p, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    add_controller(p, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_moved));
    add_controller(
        p, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE),
        "scroll", G_CALLBACK(on_wheel));
    GtkGestureSingle *drag = add_controller(p, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_dragged));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), p);
    gtk_gesture_single_set_button(drag, GDK_BUTTON_SECONDARY);
    return p->area;
}

// Returns the line to begin with: where the exit leads, or else the first other map.
static GtkListBoxRow *list_maps(picker *p) {
    choice_context known = forms_choices(p->forms);
    g_auto(GStrv) ids = choices_list(&known, "@maps");
    int first = 0;
    for (int i = 0; ids[i]; i++) {
        gtk_list_box_append(GTK_LIST_BOX(p->maps), widget_padded(widget_label(ids[i], NULL), 4));
        bool skips_own = i == 1 && strcmp(ids[0], document_map_id(p->way.here)) == 0 && !*forms_value(p->forms, "map");
        if (skips_own || strcmp(ids[i], forms_value(p->forms, "map")) == 0) first = i;
    }
    return gtk_list_box_get_row_at_index(GTK_LIST_BOX(p->maps), first);
}

static void on_response(picker *p, int response) {
    error err;
    if (response == GTK_RESPONSE_ACCEPT)
        forms_expect(p->forms, way_link_in_time(&p->way, wants_way_back(p), p->forms->host.timeline, &err), &err);
    destination_close(p->forms);
}

void destination_close(forms *f) {
    picker *p = g_steal_pointer(&f->picker);
    if (!p) return;
    close_map(p);
    g_signal_handlers_disconnect_by_data(p->maps, p);
    GtkWidget *dialog = p->dialog;
    g_object_set_data_full(G_OBJECT(dialog), "picker", p, g_free);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

void destination_pick(forms *f) {
    error err;
    forms_commit(f);
    if (f->picker ||
        !forms_expect(f, document_adventure(f->document) || error_set(&err, "This map is in no adventure."), &err))
        return;
    picker *p = f->picker = g_new(picker, 1);
    *p = (picker){f,
                  {f->document, f->subject},
                  .view.zoom = 1,
                  .maps = gtk_list_box_new(),
                  .status = widget_label("", NULL),
                  .way_back = gtk_check_button_new_with_mnemonic("Add the way _back")};
    p->dialog = g_object_new(GTK_TYPE_DIALOG, "title", "Where does it lead?", "transient-for", f->host.window, "modal",
                             TRUE, "default-width", 1200, "default-height", 760, NULL);
    GtkDialog *dialog = GTK_DIALOG(p->dialog);
    GtkWidget *maps = widget_scrolled(p->maps);
    gtk_widget_set_size_request(maps, 180, -1);
    gtk_widget_set_hexpand(p->status, true);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)),
                   COLUMN(0, ROW(0, maps, make_area(p)), widget_padded(ROW(12, p->status, p->way_back), 8)));
    widget_padded(gtk_dialog_add_button(dialog, "Cancel", GTK_RESPONSE_CANCEL), 6);
    gtk_widget_add_css_class(widget_padded(gtk_dialog_add_button(dialog, "_Link", GTK_RESPONSE_ACCEPT), 6),
                             "suggested-action");
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), p);
    g_signal_connect_swapped(p->way_back, "toggled", G_CALLBACK(show_state), p);
    g_signal_connect_swapped(p->maps, "row-selected", G_CALLBACK(on_map_chosen), p);
    GtkListBoxRow *first = list_maps(p);
    gtk_list_box_select_row(GTK_LIST_BOX(p->maps), first);
    gtk_window_set_focus(GTK_WINDOW(dialog), GTK_WIDGET(first));
    gtk_window_present(GTK_WINDOW(dialog));
}
