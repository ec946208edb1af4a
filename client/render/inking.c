// inking.c: notes which grains of each pixel the letters cover, and counts them.
#include "client/render/inking.h"

#include <math.h>

#include "client/render/lettering.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    GRAINS = 4,    // To a pixel, each way.
    MAX_COATS = 4, // Past so many times the part's area, letters can only be piled on one another, and are left out.
};

typedef struct {
    SDL_Rect part;
    real_box frame; // The text's, from the part's corner.
    double rotation;
    uint16_t *grains; // A bit for each.
    SDL_Rect inked;
    int64_t grains_left;
} canvas;

typedef struct {
    double from, to;
} stretch;

// Narrows it to where `start + x * slope` lies between the two.
static stretch narrowed(stretch s, double start, double slope, double low, double high) {
    if (fabs(slope) < 1e-9) return start >= low && start < high ? s : (stretch){0};
    double a = (low - start) / slope;
    double b = (high - start) / slope;
    return (stretch){fmax(s.from, fmin(a, b)), fmin(s.to, fmax(a, b))};
}

static int grain_at(double pixels, int side) { return (int)fmax(0, fmin(ceil(pixels * GRAINS - 0.5), side * GRAINS)); }

static void ink_row(canvas *c, int y, int first, int end) {
    c->grains_left -= 1 + max_int(0, end - first);
    if (first >= end) return;
    uint16_t *row = c->grains + (size_t)(y / GRAINS) * c->part.w;
    for (int x = first; x < end; x++) row[x / GRAINS] |= (uint16_t)(1U << (y % GRAINS * GRAINS + x % GRAINS));
    SDL_Rect before = c->inked;
    SDL_UnionRect(&before, &(SDL_Rect){first / GRAINS, y / GRAINS, (end - 1) / GRAINS - first / GRAINS + 1, 1},
                  &c->inked);
}

// As in Tiled, nothing shows outside the frame.
static void blot(void *context, real_box ink) {
    canvas *c = context;
    real_point low = {c->frame.x + fmax(ink.x, 0), c->frame.y + fmax(ink.y, 0)};
    real_point high = {c->frame.x + fmin(ink.x + ink.width, c->frame.width),
                       c->frame.y + fmin(ink.y + ink.height, c->frame.height)};
    if (high.x <= low.x || high.y <= low.y || c->grains_left <= 0) return;
    real_point pivot = real_box_centre(c->frame);
    real_box reach = real_box_turned((real_box){low.x, low.y, high.x - low.x, high.y - low.y}, pivot, c->rotation);
    real_point slope = real_point_turned((real_point){1, 0}, (real_point){0}, -c->rotation);
    int end = grain_at(reach.y + reach.height, c->part.h);
    for (int y = grain_at(reach.y, c->part.h); y < end; y++) {
        real_point start = real_point_turned((real_point){0, (y + 0.5) / GRAINS}, pivot, -c->rotation);
        stretch s = narrowed((stretch){0, c->part.w}, start.x, slope.x, low.x, high.x);
        s = narrowed(s, start.y, slope.y, low.y, high.y);
        ink_row(c, y, grain_at(s.from, c->part.w), grain_at(s.to, c->part.w));
    }
}

inking inking_of(typeface *face, const map_object *text, const char *words, SDL_Rect part) {
    enum { ALL = GRAINS * GRAINS };
    real_point room = {text->placement.area.width, text->placement.area.height};
    canvas c = {part,
                {-part.x, -part.y, room.x, room.y},
                text->placement.rotation,
                memory_alloc((size_t)part.w * part.h, sizeof *c.grains),
                .grains_left = (int64_t)MAX_COATS * ALL * max_int(part.w, 256) * max_int(part.h, 256)};
    real_box seen =
        real_box_turned((real_box){part.x, part.y, part.w, part.h}, (real_point){room.x / 2, room.y / 2}, -c.rotation);
    lettering_write(face, &text->text, words, room, &(paper){seen, blot, &c});
    SDL_Rect b = c.inked;
    inking made = {{part.x + b.x, part.y + b.y, b.w, b.h}, memory_alloc((size_t)b.w * b.h, sizeof *made.pixels)};
    for (int y = 0; y < b.h; y++)
        for (int x = 0; x < b.w; x++)
            made.pixels[y * b.w + x] =
                (uint32_t)(__builtin_popcount(c.grains[(b.y + y) * part.w + b.x + x]) * 0xff / ALL) << 24 | 0xffffff;
    free(c.grains);
    return made;
}
