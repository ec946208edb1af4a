// credits.c: lines rise at a steady pace, and fade in and out at the ends of their way.
#include "client/ui/credits.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { TOP = 8, BOTTOM = 226, FADE_HEIGHT = 40, GAP = 6, MS_PER_PIXEL = 33, WIDTH = 480 };

static const style centred = {.align = ALIGN_CENTRE, .max_width = WIDTH};

void credits_add(credits *c, const text *line) {
    if (c->count < CREDITS_MAX_LINES) *APPEND(c->lines, c->count) = *line;
}

void credits_free(credits *c) {
    free(c->lines);
    *c = (credits){0};
}

static int height_of(const ui *u, const phrase *line) {
    return max_int(LINE_HEIGHT, ui_paragraph_size(u, line->words, centred).y) + GAP;
}

int credits_duration_ms(const credits *c, const ui *u) {
    int way = c->count > 0 ? BOTTOM - TOP : 0;
    for (int i = 0; i < c->count; i++) {
        phrase line = ui_format(u, &c->lines[i]);
        way += height_of(u, &line);
    }
    return way * MS_PER_PIXEL;
}

void credits_draw(const credits *c, const ui *u, int elapsed_ms) {
    int y = BOTTOM - elapsed_ms / MS_PER_PIXEL;
    for (int i = 0; i < c->count && y < BOTTOM; i++) {
        phrase line = ui_format(u, &c->lines[i]);
        font_set_alpha(u->fonts[FONT_BODY],
                       clamp_int(min_int(y - TOP, BOTTOM - y), 0, FADE_HEIGHT) * OPAQUE / FADE_HEIGHT);
        if (y > TOP) ui_paragraph(u, line.words, SCREEN_WIDTH / 2, y, centred);
        y += height_of(u, &line);
    }
    font_set_alpha(u->fonts[FONT_BODY], OPAQUE);
}
