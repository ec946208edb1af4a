// camera.h: which part of the map is on the screen.
#pragma once

#include <SDL.h>

#include "client/core/view.h"

typedef struct {
    SDL_Point at; // The screen's top left, in the map's pixels.
    const map *map;
    game_mode mode;
    SDL_Point wanted, lag; // `lag` is how far behind it was when the focus last jumped.
    int lean;              // How much lower it looks, to show a whole fight. The caller sets it.
    uint64_t followed_ms, jumped_ms, mode_began_ms;
} camera; // All zero is ready for use.

// Stays exactly on a focus that walks, glides to one that jumps, and cuts on a new map or in the dark. Unless it leans,
// it shows nothing beyond the map's edges, and centres a map smaller than the screen.
void camera_follow(camera *c, const view *v, uint64_t now_ms);

// The least lean that brings the rows of `subject`, a part of the map, into those of `clear`, a part of the screen; or
// centres them there.
int camera_lean(const view *v, SDL_Rect subject, SDL_Rect clear);

SDL_Point pixel_of(point at);                        // On the map.
SDL_Point camera_project(const camera *c, point at); // On the screen.
