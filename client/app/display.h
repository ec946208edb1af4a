// display.h: the window, which shows a 640 x 360 screen at the largest whole scale, and the pace of its frames.
#pragma once

#include <SDL.h>

#include "shared/base/error.h"

typedef struct display display;

display *display_create(const char *icon_path, error *err); // Starts SDL's video and pads. NULL on failure.
void display_destroy(display *d);                           // Accepts NULL.
SDL_Renderer *display_renderer(const display *d);

bool display_handle(display *d, const SDL_Event *event); // True if it was the window's own: F11 or Alt+Enter.
bool display_take_fullscreen_key(display *d);            // That has been pressed since the last call.

// Acts only on a change, so the player can still resize the window. The scale stops at what the desktop has room for.
void display_arrange(display *d, bool fullscreen, int scale);

void display_begin(display *d); // Drawing goes to the screen, which is black.
void display_present(display *d);
void display_wait_for_next_frame(display *d); // With or without vsync.
