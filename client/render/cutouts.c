// cutouts.c: cuts, flips, tints and trims tiles.
#include "client/render/cutouts.h"

#include "client/render/blend.h"
#include "client/render/store.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/tree.h"

// Compared as bytes, so it has no padding.
typedef struct {
    const SDL_Surface *from;
    SDL_Rect area; // Where it passes the picture's edge, the picture repeats.
    uint32_t clear_colour;
    cut_look look;
} cut_key;

typedef struct {
    cut_key key;
    cutout cutout;
} cut_node;

_Static_assert(sizeof(cut_key) == sizeof(void *) + 8 * sizeof(uint32_t), "cut_key has padding");

static const cutout blank;

static uint32_t alpha_of(uint32_t pixel) { return pixel >> 24; }

// As Tiled tints: a translucent pixel is laid on white first, and then gets its alpha back.
static uint32_t whitened(uint32_t pixel) {
    uint32_t alpha = alpha_of(pixel);
    uint32_t paler = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        paler |= (((pixel >> shift & 0xff) * alpha + 127) / 255 + 255 - alpha) << shift;
    return paler;
}

static uint32_t recolour(uint32_t pixel, const cut_key *key) {
    if (pixel == key->clear_colour) return 0;
    if (key->look.style == CUT_WHITE) pixel |= 0xffffff;
    if (key->look.tint == NO_TINT) return pixel;
    if (~key->look.tint & 0xffffff) pixel = whitened(pixel);
    uint32_t tinted = 0;
    for (int shift = 0; shift < 32; shift += 8)
        tinted |= ((pixel >> shift & 0xff) * (key->look.tint >> shift & 0xff) + 127) / 255 << shift;
    return tinted;
}

static uint32_t *cut_pixels(const cut_key *key, int width, int height) {
    unsigned flips = key->look.flips;
    uint32_t *pixels = memory_alloc((size_t)width * height, sizeof *pixels);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            SDL_Point at = {flips & FLIP_HORIZONTAL ? width - 1 - x : x, flips & FLIP_VERTICAL ? height - 1 - y : y};
            if (flips & FLIP_DIAGONAL) at = (SDL_Point){at.y, at.x};
            at = (SDL_Point){(key->area.x + at.x) % key->from->w, (key->area.y + at.y) % key->from->h};
            const uint32_t *row = (const uint32_t *)key->from->pixels + at.y * (key->from->pitch / 4);
            pixels[y * width + x] = recolour(row[at.x], key);
        }
    }
    return pixels;
}

static void trace_runs(cutout *c, const uint32_t *pixels) {
    for (int y = 0; y < c->height; y++, pixels += c->width) {
        for (int x = 0; x < c->width; x++) {
            int start = x;
            while (x < c->width && alpha_of(pixels[x]) >= 128) x++;
            if (x > start) *APPEND(c->runs, c->run_count) = (SDL_Rect){start, y, x - start, 1};
        }
    }
}

static SDL_Rect find_ink(const cutout *c, const uint32_t *pixels) {
    SDL_Point low = {c->width, c->height};
    SDL_Point high = {0, 0};
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            if (alpha_of(pixels[y * c->width + x]) == 0) continue;
            low = (SDL_Point){min_int(low.x, x), min_int(low.y, y)};
            high = (SDL_Point){max_int(high.x, x + 1), y + 1};
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool is_opaque(const uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++)
        if (alpha_of(pixels[i]) != 0xff) return false;
    return true;
}

static void keep_inked_pixels(cutout *c, const uint32_t *pixels) {
    c->pixels = memory_alloc((size_t)c->inked.w * c->inked.h, sizeof *pixels);
    for (int y = 0; y < c->inked.h; y++)
        memcpy(c->pixels + y * c->inked.w, pixels + (c->inked.y + y) * c->width + c->inked.x,
               c->inked.w * sizeof *pixels);
}

static bool make_texture(pictures *p, cutout *c, const uint32_t *pixels, cut_style style) {
    c->inked = style == CUT_WHOLE ? (SDL_Rect){0, 0, c->width, c->height} : find_ink(c, pixels);
    if (SDL_RectEmpty(&c->inked)) return true;
    c->texture =
        SDL_CreateTexture(p->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, c->inked.w, c->inked.h);
    if (!c->texture) return false;
    SDL_UpdateTexture(c->texture, NULL, pixels + c->inked.y * c->width + c->inked.x, c->width * (int)sizeof *pixels);
    SDL_SetTextureScaleMode(c->texture, SDL_ScaleModeNearest);
    bool covers = style != CUT_WHOLE && is_opaque(pixels, c->width * c->height);
    SDL_SetTextureBlendMode(c->texture, covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    if (p->canvas && !covers && pictures_make_room(p, c->inked.w, c->inked.h)) keep_inked_pixels(c, pixels);
    return true;
}

static bool prepare(pictures *p, const cut_key *key, cutout *c, error *err) {
    bool turned = key->look.flips & FLIP_DIAGONAL;
    c->width = turned ? key->area.h : key->area.w;
    c->height = turned ? key->area.w : key->area.h;
    if (!pictures_make_room(p, c->width, c->height))
        return error_set(err, "some tiles are not shown: the pictures pass the limit of %d MiB",
                         PICTURES_MAX_BYTES >> 20);
    uint32_t *pixels = cut_pixels(key, c->width, c->height);
    if (key->look.style == CUT_SILHOUETTE) trace_runs(c, pixels);
    bool ok = key->look.style == CUT_SILHOUETTE || make_texture(p, c, pixels, key->look.style);
    free(pixels);
    return ok || error_set(err, "some tiles are not shown: %s", SDL_GetError());
}

static int compare_keys(const void *a, const void *b) { return memcmp(a, b, sizeof(cut_key)); }

static const cutout *cutout_for(pictures *p, const cut_key *key) {
    cut_node **found = tfind(key, &p->cutouts, compare_keys);
    if (found) return &(*found)->cutout;
    cut_node *node = memory_alloc(1, sizeof *node);
    node->key = *key;
    error err;
    if (!prepare(p, key, &node->cutout, &err) && !p->out_of_room) {
        p->out_of_room = true;
        pictures_report(p, &err);
    }
    if (!tsearch(node, &p->cutouts, compare_keys)) abort(); // Out of memory.
    return &node->cutout;
}

// As in Tiled, a sheet's columns follow from its picture, whatever the tileset says of them.
static SDL_Rect area_on_sheet(const tileset *set, int id, const SDL_Surface *sheet) {
    int columns = tileset_fit(set, sheet->w, set->tile_width);
    if (id >= columns * tileset_fit(set, sheet->h, set->tile_height)) return (SDL_Rect){0};
    return (SDL_Rect){set->margin + id % columns * (set->tile_width + set->spacing),
                      set->margin + id / columns * (set->tile_height + set->spacing), set->tile_width,
                      set->tile_height};
}

static bool locate_tile(pictures *p, const tileset *set, int id, cut_key *key, error *err) {
    const tile_entry *own = set->sheet.name ? NULL : tileset_entry(set, id);
    const map_image *image = own ? &own->image : &set->sheet;
    if (!image->name) return error_at(err, set->written_at, "tile %d has no image", id);
    const SDL_Surface *from = pictures_image(p, image, err);
    if (!from) return error_at(err, image->written_at, "%s", err->message);
    if (own && (from->w != image->width || from->h != image->height))
        return error_at(err, image->written_at,
                        "%s is %d x %d pixels, not %d x %d: it has changed since it was measured", image->name, from->w,
                        from->h, image->width, image->height);
    key->from = from;
    key->clear_colour = image->clear_colour;
    key->area = own ? (SDL_Rect){own->x, own->y, own->width, own->height} : area_on_sheet(set, id, from);
    return key->area.w > 0 || error_at(err, image->written_at, "%s, of %d x %d pixels, is too small to hold tile %d",
                                       image->name, from->w, from->h, id);
}

bool cutout_check_tile(pictures *p, const tileset *set, int id, error *err) {
    return locate_tile(p, set, id, &(cut_key){0}, err);
}

const cutout *cutout_of_tile(pictures *p, const tileset *set, int id, cut_look look) {
    cut_key key = {.look = look};
    error ignored;
    return locate_tile(p, set, id, &key, &ignored) ? cutout_for(p, &key) : &blank;
}

// Whole copies, enough that a tiny picture does not take a call for each pixel that it covers.
static int repeated_side(int side, bool repeats) {
    enum { WORTH_A_CALL = 128 };
    return repeats ? (WORTH_A_CALL + side - 1) / side * side : side;
}

const cutout *cutout_to_repeat(pictures *p, const map_image *image, cut_look look, bool along_x, bool along_y) {
    error ignored;
    const SDL_Surface *from = pictures_image(p, image, &ignored);
    if (!from) return &blank;
    SDL_Rect area = {0, 0, repeated_side(from->w, along_x), repeated_side(from->h, along_y)};
    return cutout_for(p, &(cut_key){from, area, image->clear_colour, look});
}

const cutout *cutout_of_image(pictures *p, const map_image *image, cut_look look) {
    return cutout_to_repeat(p, image, look, false, false);
}

void cutout_draw(pictures *p, const cutout *c, int left, int top, uint8_t fade) {
    if (!c->texture) return;
    SDL_Rect to = {left + c->inked.x, top + c->inked.y, c->inked.w, c->inked.h};
    if (c->pixels && !fade) {
        SDL_RenderFlush(p->renderer);
        blend_onto(p->canvas, c->pixels, to);
        return;
    }
    if (fade) SDL_SetTextureBlendMode(c->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(c->texture, (uint8_t)(SDL_ALPHA_OPAQUE - fade));
    SDL_RenderCopy(p->renderer, c->texture, NULL, &to);
}

void cutout_stretch(pictures *p, const cutout *c, real_box to, double degrees, unsigned flips) {
    if (c->pixels) {
        SDL_RenderFlush(p->renderer);
        blend_stretched(p->canvas, c->pixels, (SDL_Point){c->width, c->height}, to, degrees, flips);
    } else if (c->texture) {
        SDL_Rect whole = whole_pixels(to);
        SDL_RenderCopyEx(p->renderer, c->texture, NULL, &whole, degrees, NULL, SDL_FLIP_NONE);
    }
}

void cutout_repeat(pictures *p, const cutout *c, SDL_Point at, SDL_Point span) {
    if (!c->texture) return;
    SDL_Point end = {span.x ? span.x : at.x + 1, span.y ? span.y : at.y + 1};
    if (span.x) at.x = at.x % c->width - c->width;
    if (span.y) at.y = at.y % c->height - c->height;
    for (int y = at.y; y < end.y; y += c->height)
        for (int x = at.x; x < end.x; x += c->width) cutout_draw(p, c, x, y, 0);
}

static void node_destroy(void *node) {
    cutout *c = &((cut_node *)node)->cutout;
    if (c->texture) SDL_DestroyTexture(c->texture);
    free(c->pixels);
    free(c->runs);
    free(node);
}

void cutouts_free(pictures *p) { tree_destroy(p->cutouts, node_destroy); }
