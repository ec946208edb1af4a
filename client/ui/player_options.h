// player_options.h: what each player sets to their own liking: levels, switches, and the controls.
#pragma once

#include "client/input/bindings.h"

typedef enum {
    OPTION_MUSIC,
    OPTION_SOUNDS,
    OPTION_TEXT_SPEED,
    OPTION_FULLSCREEN,
    OPTION_SCALE,
    OPTION_REDUCED_FLASHING,
    OPTION_AUTO_ACCEPT,
    OPTION_CONTROLS_HINT, // It switches itself off once it has been seen.
    OPTIONS,
} option;

enum { TEXT_SPEEDS = 5 };

typedef struct {
    const char *key; // In settings.ini.
    int low, high, usual;
    const char *expected; // A message id, for a bad value.
} option_kind;

const option_kind *option_kind_of(option which);

typedef struct {
    int from_usual[OPTIONS];
    bool is_rebound;
    bindings controls;
} player_options; // All zero is the defaults. Use the functions below.

int option_get(const player_options *o, option which);
void option_set(player_options *o, option which, int value); // Brought within its range.

bindings option_controls(const player_options *o);
void option_set_controls(player_options *o, bindings controls);
