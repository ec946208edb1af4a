// canvas.c: the map's widget: scrolls and zooms it, and hands the pointer and the keys to the drafter.
#include <math.h>

#include "client/editor/inner.h"
#include "shared/base/memory.h"

struct canvas {
    editor *editor;
    GtkWidget *area;
    GtkAdjustment *across, *down;
    viewport view;
    double fitted; // The closest zoom at which the whole map is kept in view; 0 once the author has stirred.
    real_point pointer, grabbed, logged_origin; // On the canvas; on the map, while panning; in the window.
    bool is_panning, space_is_held, is_setting_bars;
    guint button;      // The one that is down.
    double wheel;      // Turned so far towards a step of zoom.
    gint64 touched_us; // When a stroke last moved, until that shows.
};

static void show_position(canvas *c) {
    const drafter *d = &c->editor->drafter;
    g_autoptr(GString) words = g_string_new(NULL);
    if (d->document) {
        const map *m = document_map(d->document);
        cell_box cell = cells_within(m, cell_at(m, d->now.at));
        if (d->hovers && cell.columns) g_string_append_printf(words, "%d, %d      ", cell.column, cell.row);
        g_string_append_printf(words, "%d × %d      %.0f%%", m->columns, m->rows, 100 * c->view.zoom);
    }
    gtk_label_set_text(GTK_LABEL(c->editor->position), words->str);
}

void canvas_refresh(canvas *c) {
    const document *d = c->editor->document;
    if (d) c->view.map_size = (real_point){document_map(d)->width_pixels, document_map(d)->height_pixels};
    if (d && c->fitted > 0) viewport_fit(&c->view, c->fitted);
    viewport_move_to(&c->view, c->view.corner);
    real_box range = viewport_range(&c->view);
    real_box seen = viewport_seen(&c->view);
    c->is_setting_bars = true;
    gtk_adjustment_configure(c->across, seen.x, range.x, range.x + range.width, TILE_PIXELS, seen.width, seen.width);
    gtk_adjustment_configure(c->down, seen.y, range.y, range.y + range.height, TILE_PIXELS, seen.height, seen.height);
    c->is_setting_bars = false;
    const char *cursor = c->editor->drafter.tool == TOOL_SELECT ? "default" : "crosshair";
    gtk_widget_set_cursor_from_name(c->area, c->is_panning || c->space_is_held ? "move" : cursor);
    show_position(c);
    gtk_widget_queue_draw(c->area);
}

void canvas_focus(canvas *c) { gtk_widget_grab_focus(c->area); }

static pointer pointer_of(const canvas *c, GdkModifierType held) {
    return (pointer){viewport_to_map(&c->view, c->pointer), HANDLE_REACH / c->view.zoom,
                     .shift = held & GDK_SHIFT_MASK};
}

// The map has moved under a pointer that has not.
static void after_scrolling(canvas *c) {
    c->fitted = 0;
    if (c->editor->drafter.hovers) drafter_move(&c->editor->drafter, pointer_of(c, 0));
    canvas_refresh(c);
}

void canvas_zoom(canvas *c, int steps) {
    real_point about = c->editor->drafter.hovers ? c->pointer : (real_point){c->view.size.x / 2, c->view.size.y / 2};
    if (steps)
        viewport_zoom_by(&c->view, steps, about);
    else
        viewport_zoom_to(&c->view, 1, about);
    after_scrolling(c);
}

void canvas_fit(canvas *c, double closest) {
    c->fitted = closest;
    canvas_refresh(c);
}

void canvas_centre_on(canvas *c, real_point on_map) {
    viewport_zoom_to(&c->view, fmax(1, c->view.zoom), (real_point){0});
    viewport_centre_on(&c->view, on_map);
    after_scrolling(c);
}

static void scroll_by(canvas *c, real_point by) {
    viewport_move_to(&c->view, viewport_to_map(&c->view, by));
    after_scrolling(c);
}

void canvas_play(canvas *c) {
    editor *e = c->editor;
    const map *m = document_map(e->document);
    cell_box cell = cells_within(m, cell_at(m, e->drafter.now.at));
    bool is_pointed_at = e->drafter.hovers && cell.columns;
    if (!is_pointed_at || e->drafter.tool == TOOL_PLAY)
        drafter_take_tool(&e->drafter, is_pointed_at ? TOOL_SELECT : TOOL_PLAY);
    if (is_pointed_at && (!document_is_modified(e->document) || filing_save(e)))
        forms_play(e->forms, cell.column, cell.row, e->bots);
}

static void log_view(canvas *c) {
    real_point origin = viewport_to_canvas(&c->view, (real_point){0});
    gtk_widget_translate_coordinates(c->area, GTK_WIDGET(c->editor->window), origin.x, origin.y, &origin.x, &origin.y);
    if (origin.x != c->logged_origin.x || origin.y != c->logged_origin.y)
        editor_log(c->editor, "view: %.0f%% from %.0f %.0f", 100 * c->view.zoom, origin.x, origin.y);
    c->logged_origin = origin;
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
    canvas *c = data;
    editor *e = c->editor;
    // GTK's context only records, to replay later: it is much faster to give it one finished picture.
    int density = gtk_widget_get_scale_factor(c->area);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width * density, height * density);
    cairo_surface_set_device_scale(picture, density, density);
    cairo_t *own = cairo_create(picture);
    cairo_set_source_rgb(own, 0.11, 0.11, 0.14);
    cairo_paint(own);
    if (e->document) {
        easel_draw(e->easel, own, &c->view,
                   e->shown.walkability || e->drafter.tool == TOOL_WALK || e->drafter.tool == TOOL_PLAY);
        overlay_draw(own, &e->drafter, e->easel, &c->view, e->shown);
        if (easel_take_error(e->easel, &e->drafter.failure)) editor_refresh(e);
        log_view(c);
    }
    cairo_destroy(own);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(picture);
}

static void on_painted(canvas *c) {
    if (c->touched_us) editor_log(c->editor, "shown: after %d us", (int)(g_get_monotonic_time() - c->touched_us));
    c->touched_us = 0;
}

static void on_realize(GtkWidget *area, canvas *c) {
    g_signal_connect_swapped(gtk_widget_get_frame_clock(area), "after-paint", G_CALLBACK(on_painted), c);
}

static void on_resize(canvas *c, int width, int height) {
    c->view.size = (real_point){width, height};
    if (c->fitted > 0 && c->editor->document) viewport_fit(&c->view, c->fitted);
    editor_refresh(c->editor);
}

static void on_bar(canvas *c) {
    if (c->is_setting_bars) return;
    c->fitted = 0;
    viewport_move_to(&c->view, (real_point){gtk_adjustment_get_value(c->across), gtk_adjustment_get_value(c->down)});
    gtk_widget_queue_draw(c->area);
}

static GdkModifierType keys_held(void *controller) { return gtk_event_controller_get_current_event_state(controller); }

// GTK reports one motion a frame. A quick curve needs those in between.
static void follow_history(canvas *c, GtkEventController *motion) {
    GdkEvent *event = gtk_event_controller_get_current_event(motion);
    real_point last;
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &last.x, &last.y))
        return;
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    pointer p = pointer_of(c, keys_held(motion));
    for (guint i = 0; i < count; i++) {
        const double *axes = history[i].axes;
        if (!(history[i].flags & GDK_AXIS_FLAG_X)) continue;
        p.at = viewport_to_map(
            &c->view, (real_point){c->pointer.x + axes[GDK_AXIS_X] - last.x, c->pointer.y + axes[GDK_AXIS_Y] - last.y});
        drafter_move(&c->editor->drafter, p);
    }
}

static void on_motion(GtkEventController *motion, double x, double y, canvas *c) {
    drafter *d = &c->editor->drafter;
    c->pointer = (real_point){x, y};
    if (c->is_panning) {
        viewport_move_to(&c->view, (real_point){c->grabbed.x - x / c->view.zoom, c->grabbed.y - y / c->view.zoom});
        after_scrolling(c);
        return;
    }
    if (d->pressed && !c->touched_us) c->touched_us = g_get_monotonic_time();
    if (d->pressed && d->tool != TOOL_SELECT) follow_history(c, motion);
    if (!c->editor->open_dialogs) drafter_move(d, pointer_of(c, keys_held(motion)));
    show_position(c);
    gtk_widget_queue_draw(c->area);
}

static void on_leave(canvas *c) {
    drafter_leave(&c->editor->drafter);
    editor_refresh(c->editor);
}

static void on_press(GtkGestureSingle *click, int count, double x, double y, canvas *c) {
    editor *e = c->editor;
    if (!e->document || e->open_dialogs) return;
    forms_commit(e->forms);
    canvas_focus(c);
    c->pointer = (real_point){x, y};
    c->button = gtk_gesture_single_get_current_button(click);
    pointer p = pointer_of(c, keys_held(click));
    p.secondary = c->button == GDK_BUTTON_SECONDARY;
    p.twice = count == 2;
    c->is_panning = c->button == GDK_BUTTON_MIDDLE || c->space_is_held;
    c->grabbed = p.at;
    c->fitted = 0;
    if (!c->is_panning && c->button <= GDK_BUTTON_SECONDARY) {
        if (keys_held(click) & GDK_CONTROL_MASK && e->drafter.tool != TOOL_SELECT)
            drafter_take_tool(&e->drafter, TOOL_PICKER);
        gtk_widget_hide(e->complaint_bar);
        drafter_press(&e->drafter, p);
    }
    editor_refresh(e);
}

static void on_release(canvas *c) {
    editor *e = c->editor;
    bool plays = e->drafter.pressed && e->drafter.tool == TOOL_PLAY;
    bool opens_form = e->drafter.drag == DRAG_OBJECTS && e->drafter.start.twice && e->drafter.start.reach > 0;
    c->is_panning = false;
    drafter_release(&e->drafter);
    if (plays) canvas_play(c);
    if (opens_form) editor_focus_form(e);
    commands_refresh(e);
    editor_refresh(e);
}

static gboolean on_wheel(GtkEventControllerScroll *wheel, double across, double down, canvas *c) {
    double step = 3 * TILE_PIXELS;
#if GTK_CHECK_VERSION(4, 8, 0) // From which a touchpad scrolls in pixels.
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    if (gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_SURFACE) {
        across /= step / 2;
        down /= step / 2;
    }
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
    if (keys_held(wheel) & GDK_CONTROL_MASK) {
        c->wheel -= down;
        if (fabs(c->wheel) >= 1) canvas_zoom(c, (int)c->wheel);
        c->wheel = fmod(c->wheel, 1);
    } else if (keys_held(wheel) & GDK_SHIFT_MASK) {
        scroll_by(c, (real_point){(across + down) * step, 0});
    } else {
        scroll_by(c, (real_point){across * step, down * step});
    }
    return true;
}

static void on_arrow(canvas *c, guint key, GdkModifierType held) {
    drafter *d = &c->editor->drafter;
    double step = !d->selected_count ? 2 * TILE_PIXELS : held & GDK_SHIFT_MASK ? SNAP_PIXELS : 1;
    real_point by = {step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                     step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up))};
    if (d->selected_count)
        drafter_nudge(d, by);
    else
        scroll_by(c, by);
}

static gboolean on_key(canvas *c, guint key, G_GNUC_UNUSED guint code, GdkModifierType held) {
    drafter *d = &c->editor->drafter;
    if (!d->document || held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) return false;
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        on_arrow(c, key, held);
    else if (key >= GDK_KEY_1 && key <= GDK_KEY_9 && (int)(key - GDK_KEY_1) < document_terrain_count(d->document))
        drafter_take_terrain(d, (int)(key - GDK_KEY_1));
    else if (key == GDK_KEY_space)
        c->space_is_held = true;
    else if (key == GDK_KEY_Escape)
        drafter_escape(d);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        d->tool == TOOL_ROUTE ? drafter_finish_route(d, false) : editor_focus_form(c->editor);
    else
        return false;
    editor_refresh(c->editor);
    return true;
}

static void drop_space(canvas *c) {
    c->space_is_held = false;
    editor_refresh(c->editor);
}

static void on_key_up(canvas *c, guint key) {
    if (key == GDK_KEY_space) drop_space(c);
}

static void *add_controller(canvas *c, void *controller) {
    gtk_widget_add_controller(c->area, controller);
    return controller;
}

static void attend(canvas *c) {
    void *motion = add_controller(c, gtk_event_controller_motion_new());
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), c);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), c);
    // A click counts presses, but gives up when the pointer travels; a drag lasts until the button is let go.
    void *click = add_controller(c, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL));
    g_signal_connect(click, "pressed", G_CALLBACK(on_press), c);
    void *drag = add_controller(c, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL));
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), c);
    void *wheel = add_controller(c, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(wheel, "scroll", G_CALLBACK(on_wheel), c);
    void *keys = add_controller(c, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), c);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), c);
    g_signal_connect_swapped(add_controller(c, gtk_event_controller_focus_new()), "leave", G_CALLBACK(drop_space), c);
    g_signal_connect_swapped(c->area, "resize", G_CALLBACK(on_resize), c);
    g_signal_connect(c->area, "realize", G_CALLBACK(on_realize), c);
    g_signal_connect_swapped(c->across, "value-changed", G_CALLBACK(on_bar), c);
    g_signal_connect_swapped(c->down, "value-changed", G_CALLBACK(on_bar), c);
}

GtkWidget *canvas_create(editor *e) {
    canvas *c = e->canvas = memory_alloc(1, sizeof *c);
    *c = (canvas){e, g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL),
                  gtk_adjustment_new(0, 0, 0, 0, 0, 0), gtk_adjustment_new(0, 0, 0, 0, 0, 0), .view.zoom = 1};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(c->area), draw, c, NULL);
    attend(c);
    GtkGrid *whole = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(whole, c->area, 0, 0, 1, 1);
    gtk_grid_attach(whole, gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, c->down), 1, 0, 1, 1);
    gtk_grid_attach(whole, gtk_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, c->across), 0, 1, 1, 1);
    return GTK_WIDGET(whole);
}
