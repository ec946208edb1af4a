// shadows.c: keeps the mask as one bit a pixel and draws it as runs, so only shaded pixels cost anything.
#include "client/render/shadows.h"

#include <math.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

// The mask has a spare word on each side of the view and a spare row above and below, for the rim to look into.
enum { WORD_BITS = 64, RUNS_PER_CALL = 512 };

// To multiply by: about two steps, and one, down the palette's ramps of grass and dirt.
static const SDL_Color core_colour = {150, 166, 204, 255};
static const SDL_Color rim_colour = {202, 214, 226, 255};

static uint64_t *row_at(const shadows *s, int y) { return s->bits + (size_t)(y + 1) * s->row_words; }

void shadows_begin(shadows *s, int width, int height) {
    s->width = width;
    s->height = height;
    s->row_words = (width + WORD_BITS - 1) / WORD_BITS + 2;
    size_t words = (size_t)s->row_words * (height + 2);
    if (words > s->word_capacity) {
        s->bits = memory_resize(s->bits, words, sizeof *s->bits);
        s->word_capacity = words;
    }
    memset(s->bits, 0, words * sizeof *s->bits);
}

void shadows_free(shadows *s) { free(s->bits); }

static void add_run(shadows *s, int y, int left, int right) {
    if (y < -1 || y > s->height) return;
    uint64_t *row = row_at(s, y);
    int end = min_int(right, s->width + SHADOW_RIM) + WORD_BITS;
    for (int bit = max_int(left, -SHADOW_RIM) + WORD_BITS; bit < end;) {
        int count = min_int(end - bit, WORD_BITS - bit % WORD_BITS);
        row[bit / WORD_BITS] |= UINT64_MAX >> (WORD_BITS - count) << bit % WORD_BITS;
        bit += count;
    }
}

void shadows_add_silhouette(shadows *s, const cutout *silhouette, int left, int top) {
    for (int i = 0; i < silhouette->run_count; i++) {
        const SDL_Rect *run = &silhouette->runs[i];
        add_run(s, top + run->y, left + run->x, left + run->x + run->w);
    }
}

// The light comes from the upper left, so the oval leans to the right of the feet.
void shadows_add_oval(shadows *s, SDL_Point feet, int half_width) {
    if (half_width <= 0) return;
    real_point centre = {feet.x + fmin(half_width * 0.2, 3), feet.y - 1 - half_width * 0.14};
    double half_height = 1.8 + half_width * 0.25;
    for (int y = (int)floor(centre.y - half_height); y < centre.y + half_height; y++) {
        double height = (y + 0.5 - centre.y) / half_height;
        double reach = half_width * sqrt(fmax(0, 1 - height * height));
        add_run(s, y, (int)floor(centre.x - reach + 0.5), (int)floor(centre.x + reach + 0.5));
    }
}

// A pixel is in the core if there is shadow on both sides of it along the light's direction.
static uint64_t core_of(const shadows *s, int y, int word) {
    const uint64_t *above = row_at(s, y - 1) + word;
    const uint64_t *below = row_at(s, y + 1) + word;
    uint64_t towards_light = above[0] << SHADOW_RIM | above[-1] >> (WORD_BITS - SHADOW_RIM);
    uint64_t from_light = below[0] >> SHADOW_RIM | below[1] << (WORD_BITS - SHADOW_RIM);
    return row_at(s, y)[word] & towards_light & from_light;
}

typedef struct {
    SDL_Renderer *renderer;
    SDL_Rect runs[RUNS_PER_CALL];
    int count;
} run_batch;

static void flush(run_batch *batch) {
    if (batch->count) SDL_RenderFillRects(batch->renderer, batch->runs, batch->count);
    batch->count = 0;
}

static void fill_bits(run_batch *batch, uint64_t bits, int left, int y) {
    while (bits) {
        int start = __builtin_ctzll(bits);
        uint64_t carried = bits + (1ULL << start); // Clears the lowest run, and sets the bit after it.
        int end = carried ? __builtin_ctzll(carried) : WORD_BITS;
        bits &= carried;
        batch->runs[batch->count++] = (SDL_Rect){left + start, y, end - start, 1};
        if (batch->count == RUNS_PER_CALL) flush(batch);
    }
}

static void fill(const shadows *s, SDL_Renderer *renderer, bool core) {
    SDL_Color colour = core ? core_colour : rim_colour;
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    run_batch batch = {.renderer = renderer};
    for (int y = 0; y < s->height; y++) {
        for (int left = 0, word = 1; left < s->width; left += WORD_BITS, word++) {
            uint64_t in_view = UINT64_MAX >> max_int(0, left + WORD_BITS - s->width);
            uint64_t inner = core_of(s, y, word);
            fill_bits(&batch, in_view & (core ? inner : row_at(s, y)[word] & ~inner), left, y);
        }
    }
    flush(&batch);
}

void shadows_draw(const shadows *s, SDL_Renderer *renderer) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
    fill(s, renderer, true);
    fill(s, renderer, false);
}
