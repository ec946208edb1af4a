// cues.h: what the server asks to be shown once: effects, hit flashes, bouncing numbers, the banner, sounds.
#pragma once

#include "client/render/scene.h"
#include "client/ui/camera.h"
#include "client/ui/skin.h"

enum { MAX_CUES = 32 };

typedef struct {
    cue_kind kind;
    int32_t actor, amount;
    const sprite *sprite; // Of an effect.
    point at;             // Where the actor was: it may be gone before the cue ends.
    int height;
    uint64_t began_ms, ends_ms;
} shown_cue;

typedef struct {
    shown_cue all[MAX_CUES]; // A ring: the newest takes the place of the oldest.
    int next;
    int speed;     // Of the game's time.
    phrase banner; // Empty while there is none.
} cues;            // All zero is empty.

void cues_add(cues *c, const ui *u, const view *v, const camera *eye, const cue_message *cue, int game_speed);

bool cues_flash(const cues *c, const ui *u, int32_t actor);         // It has just been hit.
int cues_figures(const cues *c, const ui *u, figure out[MAX_CUES]); // The effects in progress; returns their count.
void cues_draw_numbers(const cues *c, const ui *u, const camera *eye);
