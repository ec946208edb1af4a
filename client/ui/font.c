// font.c: a cache of glyphs, each rendered once by SDL2_ttf.
#include "client/ui/font.h"

#include <SDL_ttf.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/file.h"

enum { BASELINE = 12, UNIFONT_SIZE = 16, CACHE_SLOTS = 2048 };

typedef struct {
    int32_t code;
    SDL_Texture *picture; // White; NULL if there is nothing to draw.
    SDL_Rect place;       // From the pen.
    int advance;
} glyph;

struct font {
    SDL_Renderer *renderer;
    TTF_Font *latin, *fallback;
    Uint8 alpha;
    glyph cache[CACHE_SLOTS]; // A character has one slot, and evicts whichever was there.
};

static TTF_Font *open_face(const char *folder, const char *name, int size, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, folder, name, err)) return NULL;
    TTF_Font *face = TTF_OpenFont(path, size);
    if (face)
        TTF_SetFontHinting(face, TTF_HINTING_MONO);
    else
        error_set(err, "cannot load the font %s: %s", path, TTF_GetError());
    return face;
}

font *font_create(SDL_Renderer *renderer, const char *folder, font_size size, error *err) {
    if (TTF_Init() != 0) {
        error_set(err, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    font *f = memory_alloc(1, sizeof *f);
    f->renderer = renderer;
    f->alpha = SDL_ALPHA_OPAQUE;
    // A bitmap font's "size" is the index of its one strike.
    f->latin = open_face(folder, size == FONT_BODY ? "mplus_h12b-euro.pcf.gz" : "mplus_h10b-euro.pcf.gz", 0, err);
    f->fallback = f->latin ? open_face(folder, "unifont.otf", UNIFONT_SIZE, err) : NULL;
    if (f->fallback) return f;
    font_destroy(f);
    return NULL;
}

void font_destroy(font *f) {
    if (!f) return;
    for (int i = 0; i < CACHE_SLOTS; i++)
        if (f->cache[i].picture) SDL_DestroyTexture(f->cache[i].picture);
    TTF_CloseFont(f->latin);
    TTF_CloseFont(f->fallback);
    TTF_Quit();
    free(f);
}

// Where M+ keeps a character, or 0. Its files claim to be Latin-1, but are ISO 8859-15.
static int32_t latin_index(int32_t code) {
    static const int32_t moved[][2] = {{0x20ac, 0xa4}, {0x160, 0xa6}, {0x161, 0xa8}, {0x17d, 0xb4},
                                       {0x17e, 0xb8},  {0x152, 0xbc}, {0x153, 0xbd}, {0x178, 0xbe}};
    if (code == 0xa0 || code == 0x202f) return ' '; // No-break spaces.
    if (code == 0x2019) return '\'';
    for (int i = 0; i < COUNT_OF(moved); i++) {
        if (code == moved[i][0]) return moved[i][1];
        if (code == moved[i][1]) return 0;
    }
    return code <= 0xff ? code : 0;
}

static glyph render_glyph(const font *f, int32_t code) {
    int32_t index = latin_index(code);
    TTF_Font *face = index ? f->latin : f->fallback;
    Uint32 character = (Uint32)(index ? index : code);
    glyph g = {.code = code};
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, character, &left, NULL, NULL, &top, &g.advance);
    SDL_Surface *drawn = TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    if (!drawn) return g;
    g.place = (SDL_Rect){min_int(left, 0), BASELINE - max_int(top, TTF_FontAscent(face)), drawn->w, drawn->h};
    if (g.advance == UNIFONT_SIZE) g.place.y++; // An ideograph fills its square, which would touch the line above.
    g.picture = SDL_CreateTextureFromSurface(f->renderer, drawn);
    SDL_FreeSurface(drawn);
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
        int32_t code = line_take(&words);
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
