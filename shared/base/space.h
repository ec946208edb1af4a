// space.h: the game's units of place and time.
#pragma once

#include <stdint.h>

enum {
    UNITS_PER_PIXEL = 16,
    TILE_PIXELS = 32,
    MAP_MAX_TILES = 1024, // In each direction.
    MAP_MAX_UNITS = MAP_MAX_TILES * TILE_PIXELS * UNITS_PER_PIXEL,
    SCREEN_WIDTH = 640,
    SCREEN_HEIGHT = 360,
    STEPS_PER_SECOND = 60,
    STEPS_PER_TICK = 3,
    TICK_MS = 1000 * STEPS_PER_TICK / STEPS_PER_SECOND,
    GAME_MAX_SPEED = 16,
};

#define PIXELS(count) ((count)*UNITS_PER_PIXEL)
#define SECONDS(count) ((count)*STEPS_PER_SECOND)

// In units, from the map's top left.
typedef struct {
    int32_t x, y;
} point;

typedef struct {
    int32_t x, y, width, height;
} box;

typedef enum { FACING_DOWN, FACING_LEFT, FACING_RIGHT, FACING_UP, FACING_COUNT } facing;

// What a player holds during one step.
enum { BUTTON_UP = 1, BUTTON_LEFT = 2, BUTTON_DOWN = 4, BUTTON_RIGHT = 8, BUTTON_RUN = 16, BUTTONS_ALL = 31 };
