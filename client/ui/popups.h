// popups.h: the numbers and words that bounce over whoever is hit, healed or afflicted.
#pragma once

#include "client/ui/camera.h"
#include "client/ui/skin.h"

enum { MAX_POPUPS = 32, POPUP_MS = 1100, POPUP_HEIGHT = 15 };

typedef struct {
    cue_kind kind;
    char digits[12];
    char words[LABEL_BYTES]; // After the digits, or alone.
    SDL_Rect area;           // Where it comes to rest, on the map.
    uint64_t ends_ms;
} popup;

typedef struct {
    popup all[MAX_POPUPS]; // A ring: the newest takes the place of the oldest.
    int next;
} popups; // All zero is empty.

// Shows a number, a miss or a word above `head`, a place on the map. Any other cue is ignored.
void popups_add(popups *p, const ui *u, const camera *eye, const cue_message *cue, SDL_Point head);
void popups_draw(const popups *p, const ui *u, const camera *eye);

bool popups_leave_free(const popups *p, SDL_Rect place, uint64_t now_ms); // None lies on that part of the map.

// The free place within `room` that is nearest to `wanted`, straight above it if it can be.
SDL_Rect popups_find_place(const popups *p, SDL_Rect wanted, SDL_Rect room, uint64_t now_ms);
