// palette.h: the interface's colours, as 0xRRGGBB. Each is a step of a ramp in assets/src/art/palette.py.
#pragma once

#include <stdint.h>

typedef uint32_t colour;

enum {
    COLOUR_INK = 0x11122c,
    COLOUR_CREAM = 0xfffcee,    // Text.
    COLOUR_GOLD = 0xf9d35e,     // Names.
    COLOUR_CHOSEN = 0xfff4b0,   // The choice under the pointer ...
    COLOUR_BAR = 0x3556a4,      // ... and the bar behind it.
    COLOUR_KEYWORD = 0x7cdcb8,  // Turquoise.
    COLOUR_STRANGER = 0xcc94de, // Players of other parties.
    COLOUR_LABEL = 0x7cb0e8,
    COLOUR_FAINT = 0x8692b0,
    COLOUR_DISABLED = 0x5a6488,
    COLOUR_BRASS = 0xb0502c,
    COLOUR_WARNING = 0xeda83e,
};
