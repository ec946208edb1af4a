// map_words.c: lays out a text object as Tiled does, but upright and in whole multiples of the font's size.
#include "client/ui/map_words.h"

#include "shared/base/number.h"

enum { MAX_LINES = 64 };

static void write_words(const void *context, const map_text *t, SDL_Rect area, uint32_t ink) {
    const ui *u = context;
    font *face = u->fonts[t->pixel_size < 12 ? FONT_SMALL : FONT_BODY];
    int scale = max_int(1, (t->pixel_size + LINE_HEIGHT / 2) / LINE_HEIGHT);
    area = (SDL_Rect){area.x / scale, area.y / scale, area.w / scale, area.h / scale};
    text_line lines[MAX_LINES];
    int count = wrap(tr(u, t->words), t->wraps ? area.w : INT16_MAX, font_ruler(face), lines, MAX_LINES);
    int top = area.y + (area.h - count * LINE_HEIGHT) * t->halves_above / 2;
    SDL_RenderSetScale(u->renderer, (float)scale, (float)scale);
    font_set_alpha(face, (int)(ink >> 24));
    for (int i = 0; i < count; i++) {
        int left = area.x + (area.w - line_width(lines[i], font_ruler(face))) * t->halves_before / 2;
        font_draw(face, lines[i], left, top + i * LINE_HEIGHT, ink & 0xffffff);
    }
    font_set_alpha(face, SDL_ALPHA_OPAQUE);
    SDL_RenderSetScale(u->renderer, 1, 1);
}

scribe map_words_scribe(const ui *u) { return (scribe){write_words, u}; }
