// copying.c: selects an area, and copies, deletes and pastes.
#include "client/editor/tools/gestures.h"
#include "shared/base/memory.h"

void area_drag(drafter *d) {
    const map *m = map_of(d);
    d->area = cells_within(m, cells_between(cell_at(m, d->start.at), cell_at(m, d->now.at)));
}

bool drafter_copy(drafter *d, bool one_layer) {
    drafter_settle(d);
    clip *copied = d->area.columns ? document_copy_cells(d->document, one_layer ? d->layer : EVERY_LAYER, d->area)
                                   : document_copy_objects(d->document, d->selected, d->selected_count);
    if (!copied) return false;
    clip_destroy(d->clip);
    d->clip = copied;
    return true;
}

static void select_objects_of_area(drafter *d) {
    const map *m = map_of(d);
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++) {
        cell_box both = cells_between(d->area, cell_at(m, pixels_of(map_object_foot(o))));
        if (both.columns == d->area.columns && both.rows == d->area.rows) selection_add(d, o->id);
    }
}

void drafter_delete(drafter *d, bool one_layer) {
    drafter_settle(d);
    document_begin(d->document, "Delete");
    for (int i = 0; d->area.columns && i < map_of(d)->layer_count; i++)
        if (!one_layer || i == d->layer) document_erase(d->document, i, d->area);
    if (d->area.columns && !one_layer) select_objects_of_area(d);
    if (d->selected_count) document_delete_objects(d->document, d->selected, d->selected_count, &d->failure);
    document_end(d->document);
    drafter_catch_up(d);
}

static bool put_down(drafter *d, int *ids) {
    cell_box at = cell_at(map_of(d), d->now.at);
    cell_box size = clip_area(d->clip);
    return document_paste(d->document, d->clip, d->layer, at.column - size.columns / 2, at.row - size.rows / 2, ids,
                          &d->failure);
}

// The preview is the paste itself, in a step that is taken back when the pointer moves on.
void paste_preview(drafter *d) {
    drafter_settle(d);
    step_begin(d, "Paste");
    if (!put_down(d, NULL)) drafter_take_tool(d, TOOL_SELECT);
}

void paste_press(drafter *d) {
    drafter_catch_up(d);
    int count = clip_object_count(d->clip);
    int *ids = memory_alloc(count + 1, sizeof *ids);
    if (!d->start.secondary && put_down(d, ids))
        for (int i = 0; i < count; i++) selection_add(d, ids[i]);
    free(ids);
    d->tool = TOOL_SELECT;
}

void drafter_paste(drafter *d) {
    if (!d->clip) return;
    drafter_take_tool(d, TOOL_PASTE);
    if (d->hovers) paste_preview(d);
}
