// stage.h: the world behind the windows: the map, who stands on it, their names, and the fade between two places.
#pragma once

#include "client/ui/cues.h"

typedef struct {
    scene *scene;
    camera camera;
    cues cues;
    int darkness_ms; // How far the fade has got.
    uint64_t arrived_ms;
} stage; // All zero is empty.

void stage_free(stage *s);

bool stage_follow(stage *s, const ui *u, const view *v, error *err); // Each frame. False if the map cannot be drawn.
void stage_draw(const stage *s, const ui *u, const view *v);
void stage_draw_title(const stage *s, const ui *u, const view *v); // The place's name, for a while after arriving.

SDL_Point stage_head_of(const stage *s, const ui *u, const actor_view *a); // On the screen.
