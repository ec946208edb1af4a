// blend.c: "source over", rounded to the nearest.
#include "client/render/blend.h"

static uint32_t scaled(uint32_t channel, uint32_t by) { return ((channel & 0xff) * by + 127) / 255; }

// Qt's product, which is now and then one under the nearest.
static uint32_t premultiplied(uint32_t channel, uint32_t alpha) {
    uint32_t product = (channel & 0xff) * alpha;
    return (product + (product >> 8) + 128) >> 8;
}

static uint32_t over(uint32_t argb, uint32_t abgr) {
    uint32_t alpha = argb >> 24;
    if (alpha == 0) return abgr;
    uint32_t mixed = (alpha + scaled(abgr >> 24, 255 - alpha)) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (premultiplied(argb >> (16 - shift), alpha) + scaled(abgr >> shift, 255 - alpha)) << shift;
    return mixed;
}

void blend_onto(SDL_Surface *canvas, const uint32_t *pixels, SDL_Rect to) {
    SDL_Rect seen;
    if (!SDL_IntersectRect(&to, &(SDL_Rect){0, 0, canvas->w, canvas->h}, &seen)) return;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        uint32_t *row = (uint32_t *)canvas->pixels + (size_t)y * (canvas->pitch / 4);
        for (int x = seen.x; x < seen.x + seen.w; x++) row[x] = over(pixels[(y - to.y) * to.w + x - to.x], row[x]);
    }
}
