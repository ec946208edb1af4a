// camera.c: follows the view's focus.
#include "client/ui/camera.h"

#include "shared/base/number.h"

enum { GLIDE_MS = 600, JUMP_PIXELS = 12, MS_PER_PIXEL_RUN = 3 }; // No hero runs a pixel in less.

SDL_Point pixel_of(point at) { return (SDL_Point){at.x / UNITS_PER_PIXEL, at.y / UNITS_PER_PIXEL}; }

SDL_Point camera_project(const camera *c, point at) {
    SDL_Point on_map = pixel_of(at);
    return (SDL_Point){on_map.x - c->at.x, on_map.y - c->at.y};
}

static int frame_axis(int focus, int screen_size, int map_size) {
    if (map_size <= screen_size) return (map_size - screen_size) / 2;
    return clamp_int(focus - screen_size / 2, 0, map_size - screen_size);
}

int camera_lean(const view *v, SDL_Rect subject, SDL_Rect clear) {
    int most = subject.y - frame_axis(pixel_of(v->focus).y, SCREEN_HEIGHT, v->map->height_pixels) - clear.y;
    int least = most + subject.h - clear.h;
    return least > most ? (least + most) / 2 : clamp_int(0, least, most);
}

static bool has_jumped(const camera *c, SDL_Point wanted, uint64_t now_ms) {
    uint64_t distance = (uint64_t)max_int(abs(wanted.x - c->wanted.x), abs(wanted.y - c->wanted.y));
    return distance > JUMP_PIXELS + (now_ms - c->followed_ms) / MS_PER_PIXEL_RUN;
}

// What is left of a lag, by a curve that starts and ends gently.
static int remaining(int lag, uint64_t elapsed_ms) {
    int64_t left_ms = GLIDE_MS - (int64_t)sooner(elapsed_ms, GLIDE_MS);
    return (int)(lag * left_ms * left_ms * (3 * GLIDE_MS - 2 * left_ms) / ((int64_t)GLIDE_MS * GLIDE_MS * GLIDE_MS));
}

void camera_follow(camera *c, const view *v, uint64_t now_ms) {
    SDL_Point focus = pixel_of(v->focus);
    SDL_Point wanted = {frame_axis(focus.x, SCREEN_WIDTH, v->map->width_pixels),
                        frame_axis(focus.y, SCREEN_HEIGHT, v->map->height_pixels)};
    bool jumps = v->mode != c->mode || has_jumped(c, wanted, now_ms);
    if (v->map != c->map || (jumps && v->fading)) {
        c->lag = (SDL_Point){0, 0};
    } else if (jumps) {
        c->lag = (SDL_Point){c->at.x - wanted.x, c->at.y - c->lean - wanted.y};
        c->jumped_ms = now_ms;
    }
    c->at.x = frame_axis(wanted.x + remaining(c->lag.x, now_ms - c->jumped_ms) + SCREEN_WIDTH / 2, SCREEN_WIDTH,
                         v->map->width_pixels);
    c->at.y = frame_axis(wanted.y + remaining(c->lag.y, now_ms - c->jumped_ms) + SCREEN_HEIGHT / 2, SCREEN_HEIGHT,
                         v->map->height_pixels);
    c->at.y += c->lean;
    if (v->mode != c->mode) c->mode_began_ms = now_ms;
    c->map = v->map;
    c->mode = v->mode;
    c->wanted = wanted;
    c->followed_ms = now_ms;
}
