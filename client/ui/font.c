// font.c: a cache of glyphs, each made into a texture once.
#include "client/ui/font.h"

#include "client/render/typeface.h"
#include "shared/base/memory.h"

enum { CACHE_SLOTS = 2048 };

typedef struct {
    int32_t code;
    SDL_Texture *picture; // White; NULL if there is nothing to draw.
    SDL_Rect place;       // From the pen.
    int advance;
} glyph;

struct font {
    SDL_Renderer *renderer;
    typeface *face;
    Uint8 alpha;
    glyph cache[CACHE_SLOTS]; // A character has one slot, and evicts whichever was there.
};

font *font_create(SDL_Renderer *renderer, font_size size, error *err) {
    typeface *face = typeface_open(size == FONT_BODY ? "12b" : "10b", err);
    if (!face) return NULL;
    font *f = memory_alloc(1, sizeof *f);
    f->renderer = renderer;
    f->face = face;
    f->alpha = SDL_ALPHA_OPAQUE;
    return f;
}

void font_destroy(font *f) {
    if (!f) return;
    for (int i = 0; i < CACHE_SLOTS; i++)
        if (f->cache[i].picture) SDL_DestroyTexture(f->cache[i].picture);
    typeface_close(f->face);
    free(f);
}

static glyph render_glyph(const font *f, int32_t code) {
    letter l = typeface_render(f->face, code);
    glyph g = {.code = code, .advance = l.advance};
    if (!l.pixels) return g;
    g.place = (SDL_Rect){l.corner.x, l.corner.y, l.pixels->w, l.pixels->h};
    if (g.advance == UNIFONT_SIZE) g.place.y++; // An ideograph fills its square, which would touch the line above.
    g.picture = SDL_CreateTextureFromSurface(f->renderer, l.pixels);
    SDL_FreeSurface(l.pixels);
    return g;
}

static const glyph *glyph_of(font *f, int32_t code) {
    glyph *slot = &f->cache[code % CACHE_SLOTS];
    if (slot->code == code) return slot;
    if (slot->picture) SDL_DestroyTexture(slot->picture);
    *slot = render_glyph(f, code);
    return slot;
}

static int advance_of(void *f, int32_t code) { return code < ' ' ? 0 : glyph_of(f, code)->advance; }

ruler font_ruler(font *f) { return (ruler){advance_of, f}; }

void font_set_alpha(font *f, int alpha) { f->alpha = (Uint8)alpha; }

static int draw_run(font *f, text_line words, int x, int y, colour plain, colour emphasised) {
    while (words.size > 0) {
        int32_t code = line_take_letter(&words);
        if (code < ' ') continue;
        const glyph *g = glyph_of(f, code);
        if (g->picture && code != ' ') {
            colour ink = words.emphasised ? emphasised : plain;
            SDL_SetTextureColorMod(g->picture, (Uint8)(ink >> 16), (Uint8)(ink >> 8), (Uint8)ink);
            SDL_SetTextureAlphaMod(g->picture, f->alpha);
            SDL_Rect to = {x + g->place.x, y + g->place.y, g->place.w, g->place.h};
            SDL_RenderCopy(f->renderer, g->picture, NULL, &to);
        }
        x += g->advance;
    }
    return x;
}

int font_draw(font *f, text_line words, int x, int y, colour ink) {
    draw_run(f, words, x + 1, y + 1, COLOUR_INK, COLOUR_INK);
    return draw_run(f, words, x, y, ink, COLOUR_KEYWORD);
}

void font_draw_outline(font *f, text_line words, int x, int y) {
    for (int i = 0; i < 9; i++) draw_run(f, words, x + i % 3 - 1, y + i / 3 - 1, COLOUR_INK, COLOUR_INK);
}
