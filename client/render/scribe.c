// scribe.c: keeps each text as a texture. A large one is cut into squares, and only those that show are ever made.
#include "client/render/scribe.h"

#include <math.h>
#include <sodium.h>

#include "client/render/inking.h"
#include "shared/base/memory.h"

enum {
    SQUARE = 1024,
    MAX_KEPT_BYTES = 128 << 20, // Past this, all are made afresh.
    BYTES_BESIDE_PIXELS = 4096, // About what a texture costs however small it is.
};

// Compared as bytes, so it has no padding.
typedef struct {
    uint8_t digest[crypto_generichash_BYTES_MIN]; // Of all that decides the text's shape.
    SDL_Point corner;
} square_key;

typedef struct {
    square_key key;
    SDL_Rect inked;
    SDL_Texture *texture; // White; NULL if there is nothing to see.
} square;

struct scribe {
    SDL_Renderer *renderer;
    typeface *plain, *bold;
    lookup kept; // Of squares.
    size_t kept_bytes;
};

scribe *scribe_create(SDL_Renderer *renderer, error *err) {
    scribe *s = memory_alloc(1, sizeof *s);
    s->renderer = renderer;
    s->plain = typeface_open("12r", err);
    s->bold = s->plain ? typeface_open("12b", err) : NULL;
    if (s->bold) return s;
    scribe_destroy(s);
    return NULL;
}

static void forget_squares(scribe *s) {
    for (int i = 0; i < s->kept.count; i++) {
        square *old = s->kept.all[i].value;
        if (old->texture) SDL_DestroyTexture(old->texture);
        free(old);
    }
    lookup_free(&s->kept);
    s->kept_bytes = 0;
}

void scribe_destroy(scribe *s) {
    if (!s) return;
    forget_squares(s);
    typeface_close(s->plain);
    typeface_close(s->bold);
    free(s);
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, inking ink) {
    if (SDL_RectEmpty(&ink.area)) return NULL;
    SDL_Texture *t =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, ink.area.w, ink.area.h);
    SDL_UpdateTexture(t, NULL, ink.pixels, ink.area.w * (int)sizeof *ink.pixels);
    SDL_SetTextureBlendMode(t, SDL_BLENDMODE_BLEND);
    return t;
}

static bytes bytes_of_key(const square_key *key) { return (bytes){(const uint8_t *)key, sizeof *key}; }

static const square *square_of(scribe *s, const map_object *o, const char *words, const square_key *key,
                               SDL_Rect reach) {
    square *one = lookup_find(&s->kept, bytes_of_key(key));
    if (one) return one;
    if (s->kept_bytes > MAX_KEPT_BYTES) forget_squares(s);
    SDL_Rect part;
    SDL_IntersectRect(&reach, &(SDL_Rect){key->corner.x, key->corner.y, SQUARE, SQUARE}, &part);
    inking ink = inking_of(o->text.is_bold ? s->bold : s->plain, o, words, part);
    one = memory_copy(&(square){*key, ink.area, texture_of(s->renderer, ink)}, 1, sizeof *one);
    free(ink.pixels);
    lookup_add(&s->kept, bytes_of_key(&one->key), one);
    s->kept_bytes += sizeof *ink.pixels * ink.area.w * ink.area.h + BYTES_BESIDE_PIXELS;
    return one;
}

static square_key key_of(const map_object *o, const char *words) {
    const map_text *t = &o->text;
    real_box b = o->placement.area;
    const double look[] = {b.width,          b.height,        o->placement.rotation, t->pixel_size, t->halves_before,
                           t->halves_above,  t->wraps,        t->is_justified,       t->is_bold,    t->is_italic,
                           t->is_underlined, t->is_struck_out};
    square_key key = {0};
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof key.digest);
    crypto_generichash_update(&state, (const uint8_t *)look, sizeof look);
    crypto_generichash_update(&state, (const uint8_t *)words, strlen(words));
    crypto_generichash_final(&state, key.digest, sizeof key.digest);
    return key;
}

void scribe_draw(scribe *s, const map_object *text, const char *words, double opacity, SDL_Rect camera) {
    real_box frame = text->placement.area;
    camera.x -= (int)lround(frame.x);
    camera.y -= (int)lround(frame.y);
    frame.x = frame.y = 0;
    real_box b = real_box_turned(frame, real_box_centre(frame), text->placement.rotation);
    SDL_Rect reach = {(int)floor(b.x), (int)floor(b.y), (int)b.width + 2, (int)b.height + 2};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&reach, &camera, &seen)) return;
    square_key key = key_of(text, words);
    uint32_t ink = text->text.colour;
    SDL_Point *at = &key.corner;
    for (at->y = seen.y - (seen.y - reach.y) % SQUARE; at->y < seen.y + seen.h; at->y += SQUARE) {
        for (at->x = seen.x - (seen.x - reach.x) % SQUARE; at->x < seen.x + seen.w; at->x += SQUARE) {
            const square *one = square_of(s, text, words, &key, reach);
            if (!one->texture) continue;
            SDL_SetTextureColorMod(one->texture, (uint8_t)(ink >> 16), (uint8_t)(ink >> 8), (uint8_t)ink);
            SDL_SetTextureAlphaMod(one->texture, (uint8_t)lround((ink >> 24) * opacity));
            SDL_Rect to = {one->inked.x - camera.x, one->inked.y - camera.y, one->inked.w, one->inked.h};
            SDL_RenderCopy(s->renderer, one->texture, NULL, &to);
        }
    }
}
