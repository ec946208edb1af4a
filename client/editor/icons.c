// icons.c: the shapes of the icons, and the colours of the classes.
#include "client/editor/icons.h"

#include <math.h>
#include <stdint.h>
#include <strings.h>

#include "shared/base/memory.h"

// Among a shape's coordinates, which are never negative, these say what to make of those that follow.
enum { END = 0, LINE = -1, LOOP = -2, SOLID = -3, RING = -4, DOT = -5 };

#define BOX(left, top, right, bottom) left, top, right, top, right, bottom, left, bottom

typedef struct {
    const char *name;
    int8_t strokes[56]; // A ring or a dot is x, y, radius. No coordinate is 0.
    uint32_t colour;
} icon;

// clang-format off
static const icon icons[] = {
    {"", {DOT, 10, 10, 4}, 0xc8c8d8},
    {"new", {LOOP, 4, 2, 12, 2, 16, 6, 16, 18, 4, 18, LINE, 10, 8, 10, 14, LINE, 7, 11, 13, 11}},
    {"open", {LINE, 2, 16, 2, 4, 7, 4, 9, 6, 16, 6, 16, 9, LOOP, 2, 16, 5, 9, 19, 9, 16, 16}},
    {"save", {LOOP, 3, 3, 14, 3, 17, 6, 17, 17, 3, 17, SOLID, BOX(7, 3, 12, 7), LOOP, BOX(6, 11, 14, 17)}},
    {"undo", {LINE, 7, 3, 3, 7, 7, 11, LINE, 3, 7, 13, 7, 16, 9, 17, 12, 16, 14, 13, 16, 8, 16}},
    {"redo", {LINE, 13, 3, 17, 7, 13, 11, LINE, 17, 7, 7, 7, 4, 9, 3, 12, 4, 14, 7, 16, 12, 16}},
    {"select", {SOLID, 5, 2, 15, 11, 11, 12, 13, 17, 11, 18, 8, 13, 5, 16}},
    {"area", {LINE, 3, 7, 3, 3, 7, 3, LINE, 13, 3, 17, 3, 17, 7, LINE, 17, 13, 17, 17, 13, 17, LINE, 7, 17, 3, 17, 3, 13}},
    {"terrain", {LOOP, 1, 17, 7, 6, 11, 13, 14, 9, 19, 17, DOT, 15, 4, 2}},
    {"brush", {LOOP, 8, 10, 16, 2, 18, 4, 10, 12, SOLID, 6, 12, 8, 14, 7, 17, 2, 18, 4, 16, 4, 13}},
    {"rectangle", {LOOP, BOX(2, 4, 18, 16), SOLID, BOX(6, 8, 14, 12)}},
    {"fill", {LOOP, 8, 4, 15, 11, 8, 17, 2, 11, SOLID, 2, 11, 15, 11, 8, 17, LINE, 8, 4, 6, 2, DOT, 17, 16, 2}},
    {"eraser", {LOOP, 12, 3, 18, 9, 10, 17, 6, 17, 2, 13, SOLID, 12, 3, 18, 9, 13, 14, 7, 8, LINE, 10, 17, 18, 17}},
    {"picker", {LOOP, 11, 6, 14, 9, 6, 17, 2, 18, 3, 14, LINE, 9, 4, 16, 11, SOLID, 12, 6, 16, 2, 18, 4, 14, 8}},
    {"walk", {RING, 10, 10, 7, LINE, 5, 15, 15, 5}},
    {"feet", {SOLID, 4, 8, 7, 7, 8, 10, 7, 14, 5, 14, DOT, 6, 17, 2, SOLID, 16, 3, 13, 2, 12, 5, 13, 9, 15, 9, DOT, 14, 12, 2}},
    {"prop", {LOOP, 10, 2, 15, 8, 13, 8, 17, 14, 3, 14, 7, 8, 5, 8, LINE, 10, 14, 10, 18}},
    {"route", {LINE, 3, 16, 7, 6, 13, 14, 17, 4, DOT, 3, 16, 2, DOT, 17, 4, 2}, 0xffe9a8},
    {"grid", {LINE, 7, 2, 7, 18, LINE, 13, 2, 13, 18, LINE, 2, 7, 18, 7, LINE, 2, 13, 18, 13}},
    {"zoom-in", {RING, 8, 8, 6, LINE, 13, 13, 18, 18, LINE, 5, 8, 11, 8, LINE, 8, 5, 8, 11}},
    {"zoom-out", {RING, 8, 8, 6, LINE, 13, 13, 18, 18, LINE, 5, 8, 11, 8}},
    {"play", {SOLID, 5, 3, 17, 10, 5, 17}},
    {"add", {LINE, 10, 4, 10, 16, LINE, 4, 10, 16, 10}},
    {"close", {LINE, 5, 5, 15, 15, LINE, 15, 5, 5, 15}},
    {"remove", {LINE, 3, 5, 17, 5, LINE, 5, 5, 6, 18, 14, 18, 15, 5, LINE, 8, 5, 8, 2, 12, 2, 12, 5}},
    {"rename", {LOOP, 14, 2, 18, 6, 7, 17, 2, 18, 3, 13}},
    {"up", {LINE, 10, 17, 10, 3, LINE, 5, 8, 10, 3, 15, 8}},
    {"down", {LINE, 10, 3, 10, 17, LINE, 5, 12, 10, 17, 15, 12}},
    {"npc", {DOT, 10, 5, 3, SOLID, 4, 17, 5, 13, 8, 11, 12, 11, 15, 13, 16, 17}, 0xffd45e},
    {"monsters", {LOOP, 3, 2, 7, 6, 13, 6, 17, 2, 17, 13, 13, 17, 7, 17, 3, 13, DOT, 7, 11, 2, DOT, 13, 11, 2}, 0xff7a70},
    {"exit", {LINE, 11, 6, 11, 2, 3, 2, 3, 18, 11, 18, 11, 14, LINE, 7, 10, 18, 10, LINE, 15, 7, 18, 10, 15, 13}, 0x62d6ff},
    {"arrival", {LINE, 5, 18, 5, 2, SOLID, 5, 3, 16, 7, 5, 11}, 0x8cf09a},
    {"place", {LOOP, 10, 2, 18, 10, 16, 10, 16, 17, 4, 17, 4, 10, 2, 10, SOLID, BOX(9, 12, 11, 17)}, 0x62d6ff},
    {"object", {RING, 6, 7, 4, LINE, 9, 10, 17, 18, LINE, 15, 16, 17, 14, LINE, 12, 13, 14, 11}, 0xffb070},
    {"save_point", {SOLID, 10, 2, 12, 8, 18, 10, 12, 12, 10, 18, 8, 12, 2, 10, 8, 8}, 0xa8c4ff},
    {"cache", {LOOP, 2, 16, 2, 7, 5, 4, 15, 4, 18, 7, 18, 16, LINE, 2, 10, 18, 10, DOT, 10, 10, 2}, 0xffb070},
    {"trap", {LOOP, 2, 16, 5, 6, 7, 14, 10, 3, 13, 14, 15, 6, 18, 16}, 0xff7a70},
    {"table", {SOLID, BOX(2, 7, 18, 9), LINE, 5, 9, 4, 17, LINE, 15, 9, 16, 17}, 0xa8c4ff},
    {"trigger", {SOLID, 12, 2, 4, 11, 10, 11, 8, 18, 16, 9, 10, 9}, 0xf59bff},
    {"region", {LINE, 7, 15, 7, 4, 16, 2, 16, 13, DOT, 5, 15, 3, DOT, 14, 13, 3}, 0x7af0d8},
};
// clang-format on

static const icon *find(const char *name) {
    for (int i = 1; i < COUNT_OF(icons); i++)
        if (strcasecmp(icons[i].name, name) == 0) return &icons[i];
    return &icons[0];
}

void icon_draw(cairo_t *cr, const char *name) {
    cairo_save(cr);
    cairo_set_line_width(cr, 1.6);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const int8_t *next = find(name)->strokes; *next != END;) {
        int8_t kind = *next++;
        cairo_new_path(cr);
        if (kind == RING || kind == DOT) {
            cairo_arc(cr, next[0], next[1], next[2], 0, 2 * M_PI);
            next += 3;
        }
        for (; *next > 0; next += 2) cairo_line_to(cr, next[0], next[1]);
        if (kind != LINE) cairo_close_path(cr);
        if (kind == SOLID) cairo_fill_preserve(cr);
        (kind == DOT ? cairo_fill : cairo_stroke)(cr);
    }
    cairo_restore(cr);
}

void icon_use_class_colour(cairo_t *cr, const char *kind, double opacity) {
    uint32_t colour = find(kind)->colour ? find(kind)->colour : icons[0].colour;
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, opacity);
}
