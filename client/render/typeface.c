// typeface.c: has SDL2_ttf render one character at a time.
#include "client/render/typeface.h"

#include <SDL_ttf.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"

enum { REMEMBERED = 4096 }; // SDL2_ttf keeps only 256 glyphs, and a layout measures each many times.

struct typeface {
    TTF_Font *latin, *fallback;
    int32_t codes[REMEMBERED]; // A character has one slot, and evicts whichever was there.
    letter measures[REMEMBERED];
};

static TTF_Font *open_face(const char *name, int size, error *err) {
    char path[PATH_BYTES];
    if (!system_asset_path(path, name, err)) return NULL;
    TTF_Font *face = TTF_OpenFont(path, size);
    if (face)
        TTF_SetFontHinting(face, TTF_HINTING_MONO);
    else
        error_set(err, "cannot load the font %s: %s", path, TTF_GetError());
    return face;
}

typeface *typeface_open(const char *style, error *err) {
    if (TTF_Init() != 0) {
        error_set(err, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    char name[64];
    snprintf(name, sizeof name, "fonts/mplus_h%s-euro.pcf.gz", style);
    typeface *t = memory_alloc(1, sizeof *t);
    t->latin = open_face(name, 0, err); // A bitmap font's "size" is the index of its one strike.
    t->fallback = t->latin ? open_face("fonts/unifont.otf", UNIFONT_SIZE, err) : NULL;
    if (t->fallback) return t;
    typeface_close(t);
    return NULL;
}

void typeface_close(typeface *t) {
    if (!t) return;
    TTF_CloseFont(t->latin);
    TTF_CloseFont(t->fallback);
    TTF_Quit();
    free(t);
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

letter typeface_measure(typeface *t, int32_t code) {
    int slot = code % REMEMBERED;
    if (t->codes[slot] == code) return t->measures[slot];
    int32_t index = latin_index(code);
    TTF_Font *face = index ? t->latin : t->fallback;
    letter l = {.is_unifont = !index};
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, (Uint32)(index ? index : code), &left, NULL, NULL, &top, &l.advance);
    l.corner = (SDL_Point){min_int(left, 0), TYPEFACE_BASELINE - max_int(top, TTF_FontAscent(face))};
    t->codes[slot] = code;
    t->measures[slot] = l;
    return l;
}

letter typeface_render(typeface *t, int32_t code) {
    letter l = typeface_measure(t, code);
    l.pixels =
        TTF_RenderGlyph32_Blended(l.is_unifont ? t->fallback : t->latin,
                                  (Uint32)(l.is_unifont ? code : latin_index(code)), (SDL_Color){255, 255, 255, 255});
    return l;
}
