// stage.h: the world behind the windows: the map, who stands on it, their names, fades and a cutscene's bars.
#pragma once

#include "client/ui/cues.h"
#include "client/ui/targets.h"

enum { LETTERBOX_HEIGHT = 20 };

typedef struct {
    scene *scene;
    camera camera;
    cues cues;
    int darkness_ms; // How far the fade has got.
    int bars_ms;     // How far a cutscene's bars have slid in.
    int dusk_ms;     // How far the map has dimmed behind a combo.
    uint64_t arrived_ms;
    uint64_t scenery_ms; // The clock of tiles and ambience, which a pause stops.

    // Set by battle_control.h, each frame.
    aiming aimed, proposed;       // By this player's pointer, and by a combo that is being agreed.
    uint64_t aimed_ms;            // When the pointer last moved.
    bool features_combo;          // One is being performed.
    const status_entry *statuses; // The catalogue's.
} stage;                          // All zero is empty.

void stage_free(stage *s);

bool stage_follow(stage *s, const ui *u, const view *v, error *err); // Each frame. False if the map cannot be drawn.
void stage_draw(const stage *s, const ui *u, const view *v);
void stage_draw_title(const stage *s, const ui *u, const view *v); // The place's name, for a while after arriving.

const actor_view *stage_own_hero(const view *v);                           // NULL for a watcher.
SDL_Point stage_head_of(const stage *s, const ui *u, const actor_view *a); // On the screen, above any signs.
