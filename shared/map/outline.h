// outline.h: the geometry of a Tiled object. Its real numbers are for loading and drawing, never for the game's rules.
#pragma once

#include <stdbool.h>

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TILE,
    SHAPE_TEXT
} shape;

// Both in pixels.
typedef struct {
    double x, y;
} real_point;

typedef struct {
    double x, y, width, height;
} real_box;

typedef struct {
    shape shape;
    real_box area;      // Its width and height may be negative.
    double rotation;    // Degrees clockwise, about the area's (x, y).
    real_point *points; // Of a polygon or polyline, from the area's (x, y).
    int point_count;
} outline;

real_point real_box_centre(real_box b);
real_point real_point_turned(real_point p, real_point pivot, double degrees);
real_box real_box_turned(real_box b, real_point pivot, double degrees); // The upright box around the result.

real_box outline_bounds(const outline *o);
bool outline_covers(const outline *o, real_point p); // Points, polylines and texts cover nothing.
