// cues.h: what the server asks to be shown once, in battle or not: effects, hits, numbers, close-ups, news and sounds.
#pragma once

#include "client/render/scene.h"
#include "client/ui/popups.h"

enum { MAX_CUES = 32 };

// An effect, a hit or a close-up.
typedef struct {
    cue_kind kind;
    int32_t actor;
    const sprite *sprite;
    facing way; // In which an effect travels, or a close-up slides in.
    point at;   // Where the actor was: it may be gone before the cue ends.
    uint64_t began_ms, ends_ms;
} shown_cue;

typedef struct {
    shown_cue all[MAX_CUES]; // A ring: the newest takes the place of the oldest.
    int next;
    shown_cue close_up;
    popups popups;
    int speed; // Of the game's time.
    uint64_t shakes_until_ms;
    text news; // For the banner; empty while there is none.
} cues;        // All zero is empty.

void cues_add(cues *c, const ui *u, const view *v, const camera *eye, const cue_message *cue, int game_speed);

void cues_show_hit(const cues *c, const ui *u, int32_t actor, figure *f); // Flashes and jolts one that was just hit.
int cues_figures(const cues *c, const ui *u, figure out[MAX_CUES]); // The effects in progress; returns their count.
SDL_Point cues_shake(const cues *c, const ui *u);                   // How far to move the map, in this frame.
void cues_draw(const cues *c, const ui *u, const camera *eye);      // The close-up, and the numbers over it.

int head_height(const ui *u, const actor_view *a); // From its feet to above its head and any signs of statuses.
