// easel.c: draws squares of the map with SDL's software renderer, and keeps them.
#include "client/editor/easel.h"

#include <math.h>

#include "client/editor/tools/cast.h"
#include "client/editor/tools/geometry.h"
#include "client/render/lone_tile.h"
#include "client/render/scene.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/limits.h"

enum {
    SQUARE = 192, // Pixels of the map. A whole number of the canvas's at every zoom.
    SQUARES = MAP_MAX_PIXELS / SQUARE + 1,
};

struct easel {
    document *document;
    const workplace *around;
    SDL_Surface *target;
    SDL_Renderer *renderer;
    pictures *pictures;
    sprites *sprites;
    scene *scene; // NULL until it is next needed, or if it failed.
    bool has_failed;
    error failure, reported;
    figure *figures;
    int figure_count;

    cairo_surface_t *squares[SQUARES][SQUARES]; // By row. NULL where one is not drawn.
    SDL_Rect kept;                              // The squares that may be.
    double scale;                               // Theirs: the zoom, but at most 1.
    bool with_walkability;
};

static SDL_Rect squares_over(real_box b) {
    int left = max_int(0, (int)floor(b.x / SQUARE));
    int top = max_int(0, (int)floor(b.y / SQUARE));
    return (SDL_Rect){left, top, min_int(SQUARES, (int)ceil((b.x + b.width) / SQUARE)) - left,
                      min_int(SQUARES, (int)ceil((b.y + b.height) / SQUARE)) - top};
}

static void forget(easel *e, SDL_Rect these, SDL_Rect but) {
    for (int y = these.y; y < these.y + these.h; y++) {
        for (int x = these.x; x < these.x + these.w; x++) {
            if (SDL_PointInRect(&(SDL_Point){x, y}, &but)) continue;
            cairo_surface_destroy(e->squares[y][x]);
            e->squares[y][x] = NULL;
        }
    }
}

static void start_afresh(easel *e) {
    forget(e, e->kept, (SDL_Rect){0});
    scene_destroy(e->scene);
    e->scene = NULL;
    e->has_failed = false;
}

static void on_change(void *context, const document_change *change) {
    easel *e = context;
    cell_box c = change->cells;
    SDL_Rect stale;
    if (!change->replaced && c.columns == 0) return;
    if (change->replaced || !e->scene ||
        !scene_refresh_cells(e->scene, change->layer, (SDL_Rect){c.column, c.row, c.columns, c.rows}, &stale,
                             &e->failure))
        start_afresh(e);
    else
        forget(e, squares_over((real_box){stale.x, stale.y, stale.w, stale.h}), (SDL_Rect){0});
}

easel *easel_create(document *d, const workplace *around) {
    easel *e = memory_alloc(1, sizeof *e);
    e->document = d;
    e->around = around;
    e->target = SDL_CreateRGBSurfaceWithFormat(0, SQUARE, SQUARE, 32, SDL_PIXELFORMAT_ARGB8888);
    e->renderer = SDL_CreateSoftwareRenderer(e->target);
    if (!e->renderer) abort(); // Only for want of memory.
    e->pictures = pictures_create(e->renderer, document_files(d));
    e->sprites = sprites_create(e->pictures);
    document_watch(d, on_change, e);
    return e;
}

void easel_destroy(easel *e) {
    if (!e) return;
    document_unwatch(e->document, e);
    start_afresh(e);
    free(e->figures);
    sprites_destroy(e->sprites);
    pictures_destroy(e->pictures);
    SDL_DestroyRenderer(e->renderer);
    SDL_FreeSurface(e->target);
    free(e);
}

bool easel_take_error(easel *e, error *err) {
    if (strcmp(e->failure.message, e->reported.message) == 0) return false;
    *err = e->reported = e->failure;
    return true;
}

static void prepare(easel *e) {
    const map *m = document_map(e->document);
    e->scene = scene_create(e->pictures, m, &e->failure);
    e->has_failed = !e->scene;
    e->figure_count = 0;
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++) {
        figure found[CAST_MAX];
        int count = object_shows(m, o) ? cast_of(o, e->sprites, e->around, found) : 0;
        for (int i = 0; i < count; i++) *APPEND(e->figures, e->figure_count) = found[i];
    }
}

bool easel_shows_sprite(easel *e, const map_object *o) {
    figure found[CAST_MAX];
    return cast_of(o, e->sprites, e->around, found) > 0;
}

// Red where feet cannot go. The author's own marks are stronger, and green where they free the ground.
static void tint_ground(easel *e, SDL_Rect camera) {
    const map *m = document_map(e->document);
    cell_box tiles = cells_within(m, cells_between(cell_at(m, (real_point){camera.x, camera.y}),
                                                   cell_at(m, (real_point){camera.x + SQUARE, camera.y + SQUARE})));
    const ground *g = document_ground(e->document, tiles);
    SDL_SetRenderDrawBlendMode(e->renderer, SDL_BLENDMODE_BLEND);
    for (int y = camera.y; y < min_int(camera.y + SQUARE, m->height_pixels); y += CELL_PIXELS) {
        for (int x = camera.x; x < min_int(camera.x + SQUARE, m->width_pixels); x += CELL_PIXELS) {
            walkability mark = document_walkability(e->document, x / m->tile_width, y / m->tile_height);
            if (ground_blocked(g, x / CELL_PIXELS, y / CELL_PIXELS))
                SDL_SetRenderDrawColor(e->renderer, 0xff, 0x20, 0x38, mark == WALK_BLOCKED ? 170 : 110);
            else if (mark == WALK_FREE)
                SDL_SetRenderDrawColor(e->renderer, 0x40, 0xff, 0x90, 110);
            else
                continue;
            SDL_RenderFillRect(e->renderer, &(SDL_Rect){x - camera.x, y - camera.y, CELL_PIXELS, CELL_PIXELS});
        }
    }
}

void easel_paint(cairo_t *cr, cairo_surface_t *picture, real_point top_left, double scale, double opacity) {
    cairo_save(cr);
    cairo_translate(cr, round(top_left.x), round(top_left.y));
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture));
    cairo_clip(cr);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), scale < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void clear(easel *e, uint8_t opacity) {
    SDL_SetRenderDrawColor(e->renderer, 0, 0, 0, opacity);
    SDL_RenderClear(e->renderer);
}

// Blending has left each colour multiplied by its alpha, which is what cairo expects.
static void transfer(easel *e, cairo_surface_t *to, real_point at, double scale) {
    SDL_RenderFlush(e->renderer);
    cairo_surface_t *drawn = cairo_image_surface_create_for_data(e->target->pixels, cairo_image_surface_get_format(to),
                                                                 SQUARE, SQUARE, e->target->pitch);
    cairo_t *cr = cairo_create(to);
    easel_paint(cr, drawn, at, scale, 1);
    cairo_destroy(cr);
    cairo_surface_destroy(drawn);
}

static cairo_surface_t *draw_square(easel *e, int x, int y) {
    scene_view view = {{x * SQUARE, y * SQUARE, SQUARE, SQUARE}, 0, e->figures, e->figure_count, SCENE_SCENERY};
    clear(e, SDL_ALPHA_OPAQUE);
    if (e->scene) scene_draw(e->scene, &view);
    if (e->with_walkability) tint_ground(e, view.camera);
    int side = (int)lround(SQUARE * e->scale);
    cairo_surface_t *square = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    transfer(e, square, (real_point){0}, e->scale);
    return square;
}

void easel_draw(easel *e, cairo_t *cr, const viewport *v, bool with_walkability) {
    if (!e->scene && !e->has_failed) prepare(e);
    real_box seen = viewport_seen(v);
    seen.width = fmin(seen.width, v->map_size.x - seen.x);
    seen.height = fmin(seen.height, v->map_size.y - seen.y);
    SDL_Rect shown = squares_over(seen);
    bool looks_alike = e->scale == fmin(v->zoom, 1) && e->with_walkability == with_walkability;
    forget(e, e->kept, looks_alike ? shown : (SDL_Rect){0});
    e->kept = shown;
    e->scale = fmin(v->zoom, 1);
    e->with_walkability = with_walkability;

    real_point origin = viewport_to_canvas(v, (real_point){0});
    cairo_save(cr);
    cairo_rectangle(cr, round(origin.x), round(origin.y), round(v->map_size.x * v->zoom),
                    round(v->map_size.y * v->zoom));
    cairo_clip(cr);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            if (!e->squares[y][x]) e->squares[y][x] = draw_square(e, x, y);
            easel_paint(cr, e->squares[y][x], viewport_to_canvas(v, (real_point){x * SQUARE, y * SQUARE}),
                        v->zoom / e->scale, 1);
        }
    }
    cairo_restore(cr);
}

cairo_surface_t *easel_picture(easel *e, stamp s) {
    const map *m = document_map(e->document);
    tile_ref first = map_tile(m, s.gids[0]);
    real_point cell = first.set ? tile_size(&first) : (real_point){m->tile_width, m->tile_height};
    SDL_Point step = {max_int(1, (int)cell.x), max_int(1, (int)cell.y)};
    SDL_Point size = {min_int(s.columns * step.x, IMAGE_MAX_PIXELS), min_int(s.rows * step.y, IMAGE_MAX_PIXELS)};
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    for (int y = 0; y < size.y; y += SQUARE) {
        for (int x = 0; x < size.x; x += SQUARE) {
            clear(e, SDL_ALPHA_TRANSPARENT);
            for (int row = y / step.y; row < s.rows && row * step.y < y + SQUARE; row++) {
                for (int column = x / step.x; column < s.columns && column * step.x < x + SQUARE; column++) {
                    tile_ref t = map_tile(m, s.gids[row * s.columns + column]);
                    if (t.set) lone_tile_draw(e->pictures, &t, (SDL_Point){column * step.x - x, row * step.y - y});
                }
            }
            transfer(e, picture, (real_point){x, y}, 1);
        }
    }
    return picture;
}
