// scene.c: the order in which a map's layers, shadows and figures are drawn.
#include "client/render/scene.h"

#include <math.h>

#include "client/render/ambience.h"
#include "client/render/scenery.h"
#include "client/render/store.h"
#include "shared/base/memory.h"

struct scene {
    SDL_Renderer *renderer;
    pictures *pictures;
    const map *map;
    scenery *layers;
    ambience ambience;
    // Kept between frames only to save allocating them.
    shadows shadows;
    const figure **sorted;
    int sorted_capacity;
};

scene *scene_create(pictures *from, const map *m, error *err) {
    scene *s = memory_alloc(1, sizeof *s);
    *s = (scene){from->renderer, from, m, .layers = memory_alloc(m->layer_count, sizeof *s->layers)};
    for (int i = 0; i < m->layer_count; i++) {
        if (scenery_prepare(&s->layers[i], from, m, i, err)) continue;
        scene_destroy(s);
        return NULL;
    }
    return s;
}

bool scene_refresh_cells(scene *s, int layer, SDL_Rect cells, SDL_Rect *stale, error *err) {
    scenery *changed = &s->layers[layer];
    bool ok = !changed->layer->look.visible || scenery_prepare_cells(changed, cells, err);
    real_box reach = changed->cell_reach;
    int margin = SHADOW_RIM + 1; // One for rounding.
    *stale = (SDL_Rect){cells.x * s->map->tile_width + (int)reach.x - margin,
                        cells.y * s->map->tile_height + (int)reach.y - margin,
                        cells.w * s->map->tile_width + (int)reach.width + 2 * margin,
                        cells.h * s->map->tile_height + (int)reach.height + 2 * margin};
    return ok;
}

bool scene_add_ambience(scene *s, error *err) { return ambience_prepare(&s->ambience, s->pictures, s->map, err); }

void scene_destroy(scene *s) {
    if (!s) return;
    for (int i = 0; i < s->map->layer_count; i++) scenery_free(&s->layers[i]);
    shadows_free(&s->shadows);
    free(s->layers);
    free(s->sorted);
    free(s);
}

static scenery_view view_of_layer(const scene *s, const scene_view *view, int layer) {
    SDL_Rect camera = view->camera;
    if (view->content == SCENE_GAME) {
        real_point parallax = s->map->layers[layer].look.parallax;
        camera.x -= (int)lround((1 - parallax.x) * (camera.x + camera.w / 2.0 - s->map->parallax_origin.x));
        camera.y -= (int)lround((1 - parallax.y) * (camera.y + camera.h / 2.0 - s->map->parallax_origin.y));
    }
    return (scenery_view){camera, view->time_ms, view->translator};
}

static void draw_layers(const scene *s, const scene_view *view, int first, int end) {
    for (int i = first; i < end; i++) {
        scenery_view seen = view_of_layer(s, view, i);
        if (view->content != SCENE_LAYERS || s->map->layers[i].kind != LAYER_OBJECTS)
            scenery_draw(&s->layers[i], &seen);
    }
}

static void draw_background(const scene *s, SDL_Rect camera) {
    uint32_t colour = s->map->background;
    if (!colour) return;
    SDL_SetRenderDrawBlendMode(s->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(s->renderer, colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff,
                           (uint8_t)(colour >> 24));
    SDL_RenderFillRect(s->renderer, &(SDL_Rect){0, 0, camera.w, camera.h});
}

static int order_of(const figure *f) { return f->feet.y + f->depth; }

static int compare_figures(const void *left, const void *right) {
    const figure *a = *(const figure *const *)left;
    const figure *b = *(const figure *const *)right;
    if (order_of(a) != order_of(b)) return order_of(a) < order_of(b) ? -1 : 1;
    return a < b ? -1 : a > b;
}

static void sort_figures(scene *s, const scene_view *view) {
    if (view->figure_count == 0) return;
    if (view->figure_count > s->sorted_capacity) {
        s->sorted = memory_resize(s->sorted, view->figure_count, sizeof *s->sorted);
        s->sorted_capacity = view->figure_count;
    }
    for (int i = 0; i < view->figure_count; i++) s->sorted[i] = &view->figures[i];
    qsort(s->sorted, view->figure_count, sizeof *s->sorted, compare_figures);
}

static void draw_figure(const figure *f, SDL_Rect camera) {
    SDL_Rect cell = sprite_bounds(f->pose.sprite);
    cell.x += f->feet.x;
    cell.y += f->feet.y - f->lift;
    if (SDL_HasIntersection(&cell, &camera))
        sprite_draw(&f->pose, (SDL_Point){f->feet.x - camera.x, f->feet.y - f->lift - camera.y});
}

static void draw_shadows(scene *s, const scene_view *view) {
    shadows_begin(&s->shadows, view->camera.w, view->camera.h);
    for (int i = 0; i < s->map->layer_count; i++) {
        scenery_view seen = view_of_layer(s, view, i);
        scenery_cast_shadows(&s->layers[i], &seen, &s->shadows);
    }
    for (int i = 0; i < view->figure_count; i++) {
        const figure *f = &view->figures[i];
        int half_width = sprite_shadow(f->pose.sprite) * (255 - f->pose.fade) / 255; // The mask cannot fade, so shrink.
        shadows_add_oval(&s->shadows, (SDL_Point){f->feet.x - view->camera.x, f->feet.y - view->camera.y}, half_width);
    }
    shadows_draw(&s->shadows, s->renderer);
}

// Draws the props of the actors' layer from `next` on, as far as those level with `order`. Returns where it stopped.
static int draw_props_behind(const scene *s, const scene_view *view, int next, double order) {
    if (s->map->actors_layer == s->map->layer_count) return next;
    const scenery *actors = &s->layers[s->map->actors_layer];
    scenery_view seen = view_of_layer(s, view, s->map->actors_layer);
    for (; next < actors->prop_count && actors->props[next].order <= order; next++)
        scenery_draw_prop(actors, &actors->props[next], &seen);
    return next;
}

static void draw_actors(scene *s, const scene_view *view) {
    sort_figures(s, view);
    for (int i = 0; i < view->figure_count; i++)
        if (sprite_is_ground(s->sorted[i]->pose.sprite)) draw_figure(s->sorted[i], view->camera);
    draw_shadows(s, view);
    for (int i = 0; i < view->patch_count; i++) patch_draw(&view->patches[i], s->renderer, view->camera);
    int next_prop = 0;
    for (int i = 0; i < view->figure_count; i++) {
        if (sprite_is_ground(s->sorted[i]->pose.sprite)) continue;
        next_prop = draw_props_behind(s, view, next_prop, order_of(s->sorted[i]));
        draw_figure(s->sorted[i], view->camera);
    }
    draw_props_behind(s, view, next_prop, INFINITY);
}

// Lit figures are drawn again, over the darkness.
static void draw_dusk(const scene *s, const scene_view *view) {
    SDL_SetRenderDrawBlendMode(s->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(s->renderer, 0x11, 0x12, 0x2c, view->dusk);
    SDL_RenderFillRect(s->renderer, &(SDL_Rect){0, 0, view->camera.w, view->camera.h});
    for (int i = 0; i < view->figure_count; i++)
        if (s->sorted[i]->is_lit && sprite_is_ground(s->sorted[i]->pose.sprite))
            draw_figure(s->sorted[i], view->camera);
    for (int i = 0; i < view->figure_count; i++)
        if (s->sorted[i]->is_lit && !sprite_is_ground(s->sorted[i]->pose.sprite))
            draw_figure(s->sorted[i], view->camera);
}

void scene_draw(scene *s, const scene_view *view) {
    SDL_BlendMode callers_mode = SDL_BLENDMODE_NONE;
    SDL_GetRenderDrawBlendMode(s->renderer, &callers_mode);
    if (view->content == SCENE_GAME) draw_background(s, view->camera);
    draw_layers(s, view, 0, s->map->actors_layer);
    if (view->content != SCENE_LAYERS) draw_actors(s, view);
    draw_layers(s, view, s->map->actors_layer + 1, s->map->layer_count);
    if (view->content == SCENE_GAME) ambience_draw(&s->ambience, s->pictures, view->camera, view->time_ms);
    if (view->content == SCENE_GAME && view->dusk) draw_dusk(s, view);
    SDL_SetRenderDrawBlendMode(s->renderer, callers_mode);
}
