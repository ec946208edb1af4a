// gestures.h: what each tool does with the pointer. Private to the drafter.
#pragma once

#include "client/editor/tools/drafter.h"

// painting.c
void stroke_press(drafter *d);
void stroke_drag(drafter *d);
void rectangle_release(drafter *d);
void fill_press(drafter *d);
void picker_release(drafter *d);

// placing.c
void prop_press(drafter *d);
void prop_drag(drafter *d);
void object_release(drafter *d);
void route_press(drafter *d);

// arranging.c
void select_press(drafter *d);
void select_drag(drafter *d);
void select_release(drafter *d);
void selection_add(drafter *d, int id);

// copying.c
void area_drag(drafter *d);
void paste_preview(drafter *d);
void paste_press(drafter *d);

// drafter.c
void step_begin(drafter *d, const char *name);
void step_cancel(drafter *d); // Nothing outside a step.
void hold_tiles(drafter *d, stamp s);

static inline const map *map_of(const drafter *d) { return document_map(d->document); }
