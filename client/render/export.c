// export.c: draws a whole map with the software renderer, and saves it.
#include "client/render/export.h"

#include <SDL_image.h>
#include <math.h>

#include "client/render/scene.h"
#include "client/render/store.h"
#include "shared/base/number.h"
#include "shared/os/file.h"

enum { EXPORT_MAX_PIXELS = 16384 }; // In each direction.

// Names are whole paths here, so a map can reach any folder by climbing from its own.
static bool read_anywhere(const void *context, const char *name, buffer *out, error *err) {
    (void)context;
    return file_read(name, RESOLVER_MAX_FILE_BYTES, out, err);
}

static const resolver whole_disk = {read_anywhere, NULL};

// As in Tiled's own pictures, the offsets of layers, even hidden ones, widen it.
static SDL_Rect extent_of(const map *m) {
    box cells = m->pictured_cells;
    const SDL_Rect grid = {cells.x * m->tile_width, cells.y * m->tile_height, cells.width * m->tile_width,
                           cells.height * m->tile_height};
    SDL_Rect all = grid;
    for (int i = 0; i < m->layer_count; i++) {
        real_point offset = m->layers[i].look.offset;
        SDL_Rect moved = {grid.x + (int)floor(offset.x), grid.y + (int)floor(offset.y),
                          grid.w + (offset.x > floor(offset.x)), grid.h + (offset.y > floor(offset.y))};
        SDL_Rect before = all;
        SDL_UnionRect(&before, &moved, &all);
    }
    return all;
}

// Blending onto transparency leaves each colour multiplied by its alpha, which PNG does not expect.
// Halves round down, as most do in Tiled.
static void divide_by_alpha(SDL_Surface *canvas) {
    uint32_t *pixels = canvas->pixels;
    for (int i = 0; i < canvas->pitch / 4 * canvas->h; i++) {
        int alpha = (int)(pixels[i] >> 24);
        if (alpha == 0 || alpha == 0xff) continue;
        uint32_t plain = (uint32_t)alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            plain |= (uint32_t)min_int(0xff, ((int)(pixels[i] >> shift & 0xff) * 0xff + (alpha - 1) / 2) / alpha)
                     << shift;
        pixels[i] = plain;
    }
}

static bool draw(SDL_Surface *canvas, const map *m, const scene_view *view, error *err) {
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(canvas);
    if (!renderer) return error_set(err, "cannot draw %s: %s", m->file, SDL_GetError());
    pictures *cache = pictures_create(renderer, whole_disk);
    cache->canvas = canvas;
    scene *s = scene_create(cache, m, err);
    if (s) scene_draw(s, view);
    SDL_RenderFlush(renderer);
    bool ok = s && !pictures_take_error(cache, err);
    scene_destroy(s);
    pictures_destroy(cache);
    SDL_DestroyRenderer(renderer);
    return ok;
}

static bool save(const map *m, const char *png_path, export_content content, error *err) {
    scene_view view = {.camera = extent_of(m), .content = content == EXPORT_SCENERY ? SCENE_SCENERY : SCENE_LAYERS};
    if (view.camera.w > EXPORT_MAX_PIXELS || view.camera.h > EXPORT_MAX_PIXELS)
        return error_at(err, m->written_at, "the picture would be %d x %d pixels, past the limit of %d a side",
                        view.camera.w, view.camera.h, EXPORT_MAX_PIXELS);
    // Not the textures' own format, for which SDL has a faster blend that loses a shade or two with every layer.
    SDL_Surface *canvas = SDL_CreateRGBSurfaceWithFormat(0, view.camera.w, view.camera.h, 32, SDL_PIXELFORMAT_ABGR8888);
    if (!canvas) return error_set(err, "cannot draw %s: %s", m->file, SDL_GetError());
    bool ok = draw(canvas, m, &view, err);
    if (ok) divide_by_alpha(canvas);
    if (ok && IMG_SavePNG(canvas, png_path) != 0) ok = error_set(err, "cannot write %s: %s", png_path, SDL_GetError());
    SDL_FreeSurface(canvas);
    return ok;
}

bool export_map(const char *map_path, const char *png_path, export_content content, error *err) {
    char whole_path[PATH_BYTES];
    if (!path_real(whole_path, map_path, err)) return false;
    map *m = map_load_to_draw(whole_disk, whole_path, content == EXPORT_SCENERY, err);
    bool ok = m && save(m, png_path, content, err);
    map_destroy(m);
    return ok;
}
