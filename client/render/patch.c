// patch.c: fills ovals and slanted bands row by row, so that their edges are whole pixels.
#include "client/render/patch.h"

#include <math.h>

#include "shared/base/number.h"

enum { RIM_WIDTH = 2 };

typedef struct {
    double left, right; // From the patch's own place. Empty when left > right.
} span;

static span oval_span(const patch *p, int down) {
    if (abs(down) > p->half_height) return (span){1, 0};
    double part = down / (p->half_height + 0.5);
    double half = p->half_width * sqrt(1 - part * part);
    return (span){-half, half};
}

// Keeps each x for which low <= slope * x + offset <= high.
static span narrow(span s, double slope, double offset, double low, double high) {
    if (slope == 0) return offset >= low && offset <= high ? s : (span){1, 0};
    double one = (low - offset) / slope;
    double other = (high - offset) / slope;
    return (span){fmax(s.left, fmin(one, other)), fmin(s.right, fmax(one, other))};
}

static span band_span(const patch *p, int down) {
    double length = hypot(p->end.x - p->at.x, p->end.y - p->at.y);
    if (length == 0) return (span){1, 0};
    double way_x = (p->end.x - p->at.x) / length;
    double way_y = (p->end.y - p->at.y) / length;
    span along = narrow((span){-INFINITY, INFINITY}, way_x, way_y * down, 0, length);
    return narrow(along, -way_y, way_x * down, -p->half_width, p->half_width);
}

SDL_Rect patch_row(const patch *p, int y) {
    span s = p->shape == PATCH_OVAL ? oval_span(p, y - p->at.y) : band_span(p, y - p->at.y);
    if (s.left > s.right) return (SDL_Rect){p->at.x, y};
    int left = (int)ceil(s.left);
    return (SDL_Rect){p->at.x + left, y, (int)floor(s.right) - left + 1, 1};
}

static void fill(SDL_Renderer *renderer, SDL_Rect area, uint32_t paint) {
    if (area.w <= 0) return;
    SDL_SetRenderDrawColor(renderer, (Uint8)(paint >> 16), (Uint8)(paint >> 8), (Uint8)paint, (Uint8)(paint >> 24));
    SDL_RenderFillRect(renderer, &area);
}

// The rim is whatever is near the row's ends, or has no patch above or below it.
static void draw_row(const patch *p, SDL_Renderer *renderer, SDL_Rect row, SDL_Rect camera) {
    SDL_Rect above = patch_row(p, row.y - 1);
    SDL_Rect below = patch_row(p, row.y + 1);
    int end = row.x + row.w;
    int left = min_int(max_int(row.x + RIM_WIDTH, max_int(above.x, below.x)), end);
    int right = max_int(min_int(end - RIM_WIDTH, min_int(above.x + above.w, below.x + below.w)), left);
    int y = row.y - camera.y;
    fill(renderer, (SDL_Rect){row.x - camera.x, y, left - row.x, 1}, p->rim);
    fill(renderer, (SDL_Rect){left - camera.x, y, right - left, 1}, p->fill);
    fill(renderer, (SDL_Rect){right - camera.x, y, end - right, 1}, p->rim);
}

void patch_draw(const patch *p, SDL_Renderer *renderer, SDL_Rect camera) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (int y = camera.y; y < camera.y + camera.h; y++) {
        SDL_Rect row = patch_row(p, y);
        if (row.w > 0) draw_row(p, renderer, row, camera);
    }
}
