// drafter.c: changes tools, and hands the pointer to the one in use.
#include "client/editor/tools/gestures.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

typedef void gesture(drafter *d);

static const struct {
    const char *step; // Its name in the history.
    gesture *press, *drag, *release;
    const char *hint;
} tools[TOOL_COUNT] = {
    [TOOL_SELECT] = {"Move", select_press, select_drag, select_release,
                     "Click or drag around objects; Shift adds. Drag them, or their handles. Right-click removes a "
                     "route's corner."},
    [TOOL_AREA] = {"Select", area_drag, area_drag, NULL, "Drag over an area to cut, copy or delete it."},
    [TOOL_TERRAIN] = {"Terrain", stroke_press, stroke_drag, NULL,
                      "Drag to lay the terrain; the right button takes it away. Shift+click draws a line."},
    [TOOL_BRUSH] = {"Brush", stroke_press, stroke_drag, NULL,
                    "Drag to paint tiles; the right button erases. Shift+click draws a line. H flips."},
    [TOOL_RECTANGLE] = {"Rectangle", NULL, NULL, rectangle_release,
                        "Drag a rectangle of the chosen terrain or tiles; the right button clears one."},
    [TOOL_FILL] = {"Fill", fill_press, NULL, NULL, "Click to fill with the chosen terrain or tiles."},
    [TOOL_ERASER] = {"Erase", stroke_press, stroke_drag, NULL, "Drag to erase from the chosen layer."},
    [TOOL_PICKER] = {"Pick", NULL, NULL, picker_release, "Click a prop or a tile to take it, or drag over tiles."},
    [TOOL_WALK] = {"Walkability", stroke_press, stroke_drag, NULL,
                   "Drag to block free ground, or to free blocked ground. The right button leaves it to the tiles."},
    [TOOL_PROP] =
        {"Prop", prop_press, prop_drag, NULL,
         "Click to place the prop, or drag to lay a row. The right button removes props. Shift snaps. H flips."},
    [TOOL_OBJECT] = {"Place", NULL, NULL, object_release, "Click to place it."},
    [TOOL_ROUTE] = {"Route", route_press, NULL, NULL,
                    "Click each corner. Double-click or press Enter to finish; click the start to close a loop."},
    [TOOL_PASTE] = {"Paste", paste_press, NULL, NULL, "Click to put it down, or press Escape."},
    [TOOL_PLAY] = {"Play", NULL, NULL, NULL, "Click where the heroes should start."},
};

const char *drafter_hint(const drafter *d) {
    if (d->tool == TOOL_OBJECT && d->placing->is_area) return "Drag over its area.";
    if (d->tool == TOOL_ROUTE && !d->route_count) return "Click the character or the monsters that will walk it.";
    return tools[d->tool].hint;
}

void step_begin(drafter *d, const char *name) {
    document_begin(d->document, name);
    d->in_step = true;
}

void step_cancel(drafter *d) {
    if (d->in_step) document_cancel(d->document);
    d->in_step = false;
}

void hold_tiles(drafter *d, stamp s) {
    const uint32_t *old = d->tiles.gids;
    d->tiles = (stamp){s.columns, s.rows, memory_copy(s.gids, (size_t)s.columns * s.rows, sizeof *s.gids)};
    free((void *)old);
    d->lays_terrain = false;
}

static void free_map_parts(drafter *d) {
    free((void *)d->tiles.gids);
    free(d->selected);
    free(d->route);
}

void drafter_open(drafter *d, document *doc) {
    drafter_settle(d);
    drafter fresh = {doc, .brush_size = d->brush_size ? d->brush_size : 2, .placing = object_class_at(0),
                     .clip = d->clip};
    free_map_parts(d);
    *d = fresh;
    if (!doc) return;
    d->lays_terrain = document_terrain_count(doc) > 0;
    const map *m = map_of(d);
    int top = 0;
    for (int i = 0; i < m->actors_layer; i++)
        if (m->layers[i].kind == LAYER_TILES && m->layers[i].look.visible) top = i;
    drafter_choose_layer(d, top);
}

void drafter_free(drafter *d) {
    free_map_parts(d);
    clip_destroy(d->clip);
}

void drafter_choose_layer(drafter *d, int layer) {
    const map *m = map_of(d);
    d->layer = min_int(max_int(layer, 0), m->layer_count - 1);
    const char *name = d->layer < 0 ? "" : m->layers[d->layer].name;
    if (strcmp(name, d->layer_name) == 0) return;
    TEXT_COPY(d->layer_name, name);
    d->layer_has_terrain = false;
}

static int find_chosen_layer(const drafter *d) {
    const map *m = map_of(d);
    int found = -1;
    for (int i = 0; i < m->layer_count; i++)
        if (strcmp(m->layers[i].name, d->layer_name) == 0 && (found < 0 || i == d->layer)) found = i;
    return found < 0 ? d->layer : found;
}

void drafter_catch_up(drafter *d) {
    if (!d->document) return;
    const map *m = map_of(d);
    drafter_choose_layer(d, find_chosen_layer(d));
    d->area = cells_within(m, d->area);
    if (d->terrain >= document_terrain_count(d->document)) d->terrain = 0;
    if (!map_tile(m, d->prop).set) d->prop = 0;
    for (int i = d->selected_count - 1; i >= 0; i--)
        if (!map_object_by_id(m, d->selected[i])) REMOVE_AT(d->selected, d->selected_count, i);
}

void drafter_settle(drafter *d) {
    step_cancel(d);
    d->pressed = false;
    d->drag = DRAG_NOTHING;
    drafter_catch_up(d);
}

void drafter_take_tool(drafter *d, tool t) {
    drafter_settle(d);
    d->tool = t;
    d->route_count = 0;
    if (t == TOOL_TERRAIN || t == TOOL_BRUSH) d->lays_terrain = t == TOOL_TERRAIN;
    if (t != TOOL_AREA) d->area = (cell_box){0};
    if (t != TOOL_SELECT && t != TOOL_ROUTE) d->selected_count = 0;
    const map_object *walker = d->document ? map_object_by_id(map_of(d), drafter_subject(d)) : NULL;
    if (t == TOOL_ROUTE && walker && walker->shape == SHAPE_POINT) {
        drafter_select(d, walker->id);
        *APPEND(d->route, d->route_count) = pixels_of(map_object_foot(walker));
    }
}

// The rectangle and the fill lay whatever is chosen, so choosing keeps them in hand.
static void take_unless_shaping(drafter *d, tool t) {
    drafter_take_tool(d, d->tool == TOOL_RECTANGLE || d->tool == TOOL_FILL ? d->tool : t);
}

void drafter_take_terrain(drafter *d, int index) {
    take_unless_shaping(d, TOOL_TERRAIN);
    d->layer_has_terrain &= d->terrain == index;
    d->terrain = index;
    d->lays_terrain = true;
}

void drafter_take_tiles(drafter *d, stamp s) {
    take_unless_shaping(d, TOOL_BRUSH);
    hold_tiles(d, s);
}

void drafter_take_prop(drafter *d, uint32_t gid) {
    drafter_take_tool(d, TOOL_PROP);
    d->prop = gid;
}

void drafter_take_class(drafter *d, const object_class *c) {
    drafter_take_tool(d, TOOL_OBJECT);
    d->placing = c;
}

static uint32_t mirrored(uint32_t gid) { return gid ? gid ^ (uint32_t)FLIP_HORIZONTAL << GID_FLAG_SHIFT : 0; }

static void flip_selection(drafter *d) {
    document_begin(d->document, "Flip");
    for (int i = 0; i < d->selected_count; i++) {
        const map_object *o = map_object_by_id(map_of(d), d->selected[i]);
        if (o && o->shape == SHAPE_TILE) document_flip_prop(d->document, o->id, FLIP_HORIZONTAL, &d->failure);
    }
    document_end(d->document);
}

static void flip_tiles(drafter *d) {
    stamp s = d->tiles;
    uint32_t *gids = memory_alloc((size_t)s.columns * s.rows, sizeof *gids);
    for (int i = 0; i < s.columns * s.rows; i++) gids[i] = mirrored(s.gids[i + s.columns - 1 - 2 * (i % s.columns)]);
    hold_tiles(d, (stamp){s.columns, s.rows, gids});
    free(gids);
}

void drafter_flip(drafter *d) {
    if (d->selected_count)
        flip_selection(d);
    else if (d->tool == TOOL_PROP)
        d->prop = mirrored(d->prop);
    else if (d->tiles.gids && !d->lays_terrain)
        flip_tiles(d);
}

void drafter_press(drafter *d, pointer p) {
    if (!d->document || d->pressed) return;
    step_cancel(d); // A paste's preview.
    d->now = d->start = p;
    d->pressed = d->hovers = true;
    step_begin(d, tools[d->tool].step);
    if (tools[d->tool].press) tools[d->tool].press(d);
}

void drafter_move(drafter *d, pointer p) {
    if (!d->document) return;
    cell_box before = cell_at(map_of(d), d->now.at);
    cell_box after = cell_at(map_of(d), p.at);
    d->now = p;
    d->hovers = true;
    if (d->pressed && tools[d->tool].drag) tools[d->tool].drag(d);
    bool has_moved = before.column != after.column || before.row != after.row;
    if (!d->pressed && d->tool == TOOL_PASTE && (has_moved || !d->in_step)) paste_preview(d);
}

void drafter_release(drafter *d) {
    if (!d->pressed) return;
    if (tools[d->tool].release) tools[d->tool].release(d);
    if (d->in_step) document_end(d->document);
    d->in_step = false;
    drafter_settle(d);
}

void drafter_leave(drafter *d) {
    if (d->pressed) return;
    d->hovers = false;
    drafter_settle(d);
}

void drafter_escape(drafter *d) {
    if (d->pressed) {
        drafter_settle(d);
        return;
    }
    if (d->tool == TOOL_SELECT) d->selected_count = 0;
    drafter_take_tool(d, TOOL_SELECT);
}
