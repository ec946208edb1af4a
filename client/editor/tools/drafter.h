// drafter.h: the tool in the author's hand, what it lays, and what is selected. It turns the pointer's presses into
// changes of a document, one step of the history each. Places are in the map's pixels.
#pragma once

#include "client/editor/document/classes.h"
#include "client/editor/document/clipboard.h"
#include "client/editor/document/terrain.h"
#include "client/editor/tools/geometry.h"
#include "shared/map/limits.h"

enum { BRUSH_MAX_SIZE = 12, SNAP_PIXELS = CELL_PIXELS };

typedef enum {
    TOOL_SELECT,
    TOOL_AREA,
    TOOL_TERRAIN,
    TOOL_BRUSH,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICKER,
    TOOL_WALK,
    TOOL_PROP,
    TOOL_OBJECT,
    TOOL_ROUTE,
    TOOL_PASTE,
    TOOL_PLAY, // Only points at a cell, for the caller to play from.
    TOOL_COUNT
} tool;

typedef struct {
    real_point at;
    double reach;   // How near counts as on a handle or a line.
    bool secondary; // The right button, which takes away what the left one lays.
    bool shift, twice;
} pointer;

// Anyone may read it. Only `brush_size` and `failure` are for the caller to set.
typedef struct {
    document *document; // May be NULL, and then nothing happens.
    tool tool;
    int layer, brush_size;
    error failure; // Why a press did nothing, until the caller empties it.

    bool lays_terrain; // Rather than `tiles`, with the rectangle and the fill.
    int terrain;
    stamp tiles;
    uint32_t prop;
    const object_class *placing;

    cell_box area; // Selected cells, or
    int *selected; // the ids of selected objects.
    int selected_count;
    clip *clip;

    pointer now, start; // Where the pointer is, and where it was pressed, whose reach is 0 once an object is dragged.
    real_point last;    // Where the last stroke ended, or how far the selection has been dragged.
    bool hovers, pressed, in_step;
    enum { DRAG_NOTHING, DRAG_BAND, DRAG_OBJECTS, DRAG_HANDLE } drag;
    handle held;
    walkability mark;
    real_point *route; // The corners so far of the one being drawn.
    int route_count;
    char layer_name[MAP_MAX_NAME_BYTES + 1];
    bool layer_has_terrain; // Whether the one in hand has just been laid on it.
} drafter;                  // Begin with all zero, then drafter_open.

void drafter_open(drafter *d, document *doc); // Borrows it. Only the clip and the brush's size carry over.
void drafter_free(drafter *d);
void drafter_catch_up(drafter *d);                // After the document changed by other means, such as undo.
void drafter_choose_layer(drafter *d, int layer); // It stays chosen when other layers come and go.

// Each gives up what is under way.
void drafter_take_tool(drafter *d, tool t);
void drafter_take_terrain(drafter *d, int index);
void drafter_take_tiles(drafter *d, stamp s); // Copies it.
void drafter_take_prop(drafter *d, uint32_t gid);
void drafter_take_class(drafter *d, const object_class *c);

void drafter_flip(drafter *d); // Mirrors the selected props, or else the tiles or the prop in hand.
const char *drafter_hint(const drafter *d);

void drafter_press(drafter *d, pointer p);
void drafter_move(drafter *d, pointer p);
void drafter_release(drafter *d);
void drafter_leave(drafter *d); // The pointer is no longer over the map.
void drafter_settle(
    drafter *d); // Takes back a stroke or a preview that is under way. Call it before saving or undoing.
void drafter_escape(drafter *d); // The same; with nothing under way, drops the tool, and then the selection.

cell_box
drafter_footprint(const drafter *d); // The cells, or for a terrain the corners, that the tool is about to change.
bool drafter_is_on_corners(const drafter *d);
real_box drafter_outline(const drafter *d); // Of the object being placed, or of the band being drawn around others.
real_point drafter_prop_corner(const drafter *d); // The bottom left of the prop in hand.
void drafter_finish_route(drafter *d, bool loops);

void drafter_select(drafter *d, int id); // That object alone; nothing for 0.
void drafter_select_all(drafter *d);
bool drafter_is_selected(const drafter *d, int id);
int drafter_subject(
    const drafter *d); // The object whose form is of use: the one selected, or who walks it. Else THE_MAP.
int drafter_handles(const drafter *d, double reach, handle **out); // The caller frees them.
void drafter_nudge(drafter *d, real_point by);

// An area is taken from every layer, with its objects, unless `one_layer`.
bool drafter_copy(drafter *d, bool one_layer); // False if nothing is selected.
void drafter_delete(drafter *d, bool one_layer);
void drafter_paste(drafter *d); // The clip follows the pointer until a press puts it down.
