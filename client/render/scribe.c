// scribe.c: inks a text one square of the map at a time, and keeps the latest squares. So no text, however large, costs
// more than the part of it that shows.
#include "client/render/scribe.h"

#include <math.h>
#include <sodium.h>

#include "client/render/lettering.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    SQUARE = 128,
    KEPT = 128,
    GRAINS = 4, // A pixel is sampled at so many points each way, to smooth the edges.
};

// Compared as bytes, so it has no padding.
typedef struct {
    uint8_t digest[crypto_generichash_BYTES_MIN]; // Of all that decides the text's shape.
    SDL_Point corner;
} square_key;

typedef struct {
    square_key key;
    SDL_Texture *texture; // White.
} square;

struct scribe {
    SDL_Renderer *renderer;
    typeface *plain, *bold;
    square kept[KEPT];
    int oldest;
};

// A square that is being inked.
typedef struct {
    real_box frame; // The text's, from the square's corner, before it turns about its centre.
    double rotation;
    uint32_t pixels[SQUARE][SQUARE]; // At first, a bit for each grain that is inked.
} canvas;

scribe *scribe_create(SDL_Renderer *renderer, error *err) {
    scribe *s = memory_alloc(1, sizeof *s);
    s->renderer = renderer;
    s->plain = typeface_open("12r", err);
    s->bold = s->plain ? typeface_open("12b", err) : NULL;
    if (s->bold) return s;
    scribe_destroy(s);
    return NULL;
}

void scribe_destroy(scribe *s) {
    if (!s) return;
    for (int i = 0; i < KEPT; i++)
        if (s->kept[i].texture) SDL_DestroyTexture(s->kept[i].texture);
    typeface_close(s->plain);
    typeface_close(s->bold);
    free(s);
}

static int grain_at(double pixels) { return (int)fmax(0, fmin(ceil(pixels * GRAINS - 0.5), SQUARE * GRAINS)); }

// As in Tiled, nothing shows outside the frame.
static void blot(void *context, real_box ink) {
    canvas *c = context;
    real_point low = {c->frame.x + fmax(ink.x, 0), c->frame.y + fmax(ink.y, 0)};
    real_point high = {c->frame.x + fmin(ink.x + ink.width, c->frame.width),
                       c->frame.y + fmin(ink.y + ink.height, c->frame.height)};
    if (high.x <= low.x || high.y <= low.y) return;
    real_point pivot = real_box_centre(c->frame);
    real_box reach = real_box_turned((real_box){low.x, low.y, high.x - low.x, high.y - low.y}, pivot, c->rotation);
    real_point step = real_point_turned((real_point){1.0 / GRAINS, 0}, (real_point){0}, -c->rotation);
    int first = grain_at(reach.x);
    int end = grain_at(reach.x + reach.width);
    for (int y = grain_at(reach.y); y < grain_at(reach.y + reach.height); y++) {
        real_point at =
            real_point_turned((real_point){(first + 0.5) / GRAINS, (y + 0.5) / GRAINS}, pivot, -c->rotation);
        for (int x = first; x < end; x++, at = (real_point){at.x + step.x, at.y + step.y})
            if (at.x >= low.x && at.x < high.x && at.y >= low.y && at.y < high.y)
                c->pixels[y / GRAINS][x / GRAINS] |= 1U << (y % GRAINS * GRAINS + x % GRAINS);
    }
}

static void ink_square(const scribe *s, const map_object *o, const char *words, square *onto) {
    real_box area = o->placement.area;
    canvas *c = memory_alloc(1, sizeof *c);
    c->frame =
        (real_box){round(area.x) - onto->key.corner.x, round(area.y) - onto->key.corner.y, area.width, area.height};
    c->rotation = o->placement.rotation;
    real_box seen = real_box_turned((real_box){0, 0, SQUARE, SQUARE}, real_box_centre(c->frame), -c->rotation);
    paper sheet = {{seen.x - c->frame.x, seen.y - c->frame.y, seen.width, seen.height}, blot, c};
    lettering_write(o->text.is_bold ? s->bold : s->plain, &o->text, words, (real_point){area.width, area.height},
                    &sheet);
    for (int y = 0; y < SQUARE; y++)
        for (uint32_t *pixel = c->pixels[y]; pixel < c->pixels[y] + SQUARE; pixel++)
            *pixel = (uint32_t)(__builtin_popcount(*pixel) * 0xff / (GRAINS * GRAINS)) << 24 | 0xffffff;
    if (!onto->texture)
        onto->texture =
            SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, SQUARE, SQUARE);
    SDL_UpdateTexture(onto->texture, NULL, c->pixels, sizeof c->pixels[0]);
    SDL_SetTextureBlendMode(onto->texture, SDL_BLENDMODE_BLEND);
    free(c);
}

static SDL_Texture *square_of(scribe *s, const map_object *o, const char *words, const square_key *key) {
    for (int i = 0; i < KEPT; i++)
        if (memcmp(&s->kept[i].key, key, sizeof *key) == 0) return s->kept[i].texture;
    square *fresh = &s->kept[s->oldest];
    s->oldest = (s->oldest + 1) % KEPT;
    fresh->key = *key;
    ink_square(s, o, words, fresh);
    return fresh->texture;
}

static square_key key_of(const map_object *o, const char *words) {
    const map_text *t = &o->text;
    real_box b = o->placement.area;
    const double look[] = {b.x,
                           b.y,
                           b.width,
                           b.height,
                           o->placement.rotation,
                           t->pixel_size,
                           t->halves_before,
                           t->halves_above,
                           t->wraps,
                           t->is_justified,
                           t->is_bold,
                           t->is_italic,
                           t->is_underlined,
                           t->is_struck_out};
    square_key key = {0};
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof key.digest);
    crypto_generichash_update(&state, (const uint8_t *)look, sizeof look);
    crypto_generichash_update(&state, (const uint8_t *)words, strlen(words));
    crypto_generichash_final(&state, key.digest, sizeof key.digest);
    return key;
}

void scribe_draw(scribe *s, const map_object *text, const char *words, double opacity, SDL_Rect camera) {
    real_box b = placement_bounds(&text->placement);
    SDL_Rect reach = {(int)floor(b.x) - 1, (int)floor(b.y) - 1, (int)b.width + 4, (int)b.height + 4};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&reach, &camera, &seen)) return;
    square_key key = key_of(text, words);
    uint32_t ink = text->text.colour;
    SDL_Point *at = &key.corner;
    for (at->y = seen.y - (seen.y - reach.y) % SQUARE; at->y < seen.y + seen.h; at->y += SQUARE) {
        for (at->x = seen.x - (seen.x - reach.x) % SQUARE; at->x < seen.x + seen.w; at->x += SQUARE) {
            SDL_Texture *inked = square_of(s, text, words, &key);
            SDL_Rect part = {0, 0, min_int(SQUARE, reach.x + reach.w - at->x),
                             min_int(SQUARE, reach.y + reach.h - at->y)};
            SDL_SetTextureColorMod(inked, (uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink);
            SDL_SetTextureAlphaMod(inked, (uint8_t)lround((ink >> 24) * opacity));
            SDL_RenderCopy(s->renderer, inked, &part, &(SDL_Rect){at->x - camera.x, at->y - camera.y, part.w, part.h});
        }
    }
}
