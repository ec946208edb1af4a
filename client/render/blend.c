// blend.c: "source over", rounded to the nearest.
#include "client/render/blend.h"

#include <math.h>

#include "shared/base/number.h"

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

SDL_Rect whole_pixels(real_box b) {
    SDL_Point corner = {(int)floor(b.x + 0.5), (int)floor(b.y + 0.5)};
    return (SDL_Rect){corner.x, corner.y, (int)floor(b.x + b.width + 0.5) - corner.x,
                      (int)floor(b.y + b.height + 0.5) - corner.y};
}

// Qt walks along a row in 65,536ths of the picture's pixels. Its rounding decides all that falls between two of them.
enum { FINE = 1 << 16 };

typedef struct {
    int64_t at, step;
} walk;

static walk walk_from(double first, double second, bool is_flipped) {
    const double slack = 1e-3; // For what real numbers lose on the way here.
    double at = is_flipped ? ceil(first * FINE - slack) : floor(first * FINE + slack) - 1;
    return (walk){(int64_t)at, (int64_t)((second - first) * FINE + copysign(slack, second - first))};
}

static int walk_on(walk *w, int count) {
    w->at += w->step;
    return clamp_int((int)((w->at - w->step) / FINE), 0, count - 1);
}

static real_point source_of(int x, int y, SDL_Point size, real_box to, double degrees) {
    real_point at = real_point_turned((real_point){x + 0.5, y + 0.5}, real_box_centre(to), -degrees);
    return (real_point){(at.x - to.x) / to.width * size.x, (at.y - to.y) / to.height * size.y};
}

void blend_stretched(SDL_Surface *canvas, const uint32_t *pixels, SDL_Point size, real_box to, double degrees,
                     unsigned flips) {
    SDL_Rect reach = whole_pixels(real_box_turned(to, real_box_centre(to), degrees));
    SDL_Rect seen;
    if (!SDL_IntersectRect(&reach, &(SDL_Rect){0, 0, canvas->w, canvas->h}, &seen)) return;
    bool fills_reach = fmod(degrees, 90) == 0;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        uint32_t *row = (uint32_t *)canvas->pixels + (size_t)y * (canvas->pitch / 4);
        walk across = {0};
        walk down = {0};
        for (int x = seen.x, drawn = 0; x < seen.x + seen.w; x++) {
            real_point at = source_of(x, y, size, to, degrees);
            if (!fills_reach && (at.x < 0 || at.y < 0 || at.x > size.x || at.y > size.y)) continue;
            if (drawn++ == 0) {
                real_point next = source_of(x + 1, y, size, to, degrees);
                across = walk_from(at.x, next.x, flips & FLIP_HORIZONTAL);
                down = walk_from(at.y, next.y, flips & FLIP_VERTICAL);
            }
            row[x] = over(pixels[walk_on(&down, size.y) * size.x + walk_on(&across, size.x)], row[x]);
        }
    }
}
