// well_picture.h: draws one well as it is at this step: its case, drops, pair, pops and tray.
#pragma once

#include "client/dewdrops/stands.h"
#include "client/ui/skin.h"

enum { POP_BURSTS_AT_STEP = 26 }; // Until then the drops only know what is coming.

// The columns of a sheet of drops. The first 16 are by JOIN_ bits.
typedef enum {
    POSE_ALONE,
    POSE_SQUASHED = 16,
    POSE_STRETCHED,
    POSE_BLINKING,
    POSE_STARTLED,
    POSE_GLOWING,
    POSE_RINGED,
    POSE_GHOST,
    POSE_STONE,
} drop_pose;

void drop_draw(const ui *u, int kind, drop_pose attitude, SDL_Rect cell);
void tray_icon_draw(const ui *u, int kind, SDL_Rect cell);

typedef struct {
    const well *well;
    drop_pair pair;  // In the air ...
    bool shows_pair; // ... unless the match has yet to start or is over.
    bool has_guides; // The pivot is ringed, and ghosts show where the pair will land.
    bool cheers;     // It has won.
    bool is_beaten;  // It turns to stone from the bottom up ...
    int beaten_ms;   // ... and has been at it for this long.
} well_scene;

void well_case_draw(const ui *u, const stand *s); // Empty.
void well_picture_draw(const ui *u, const stand *s, const well_scene *scene);
void well_picture_draw_contents(const ui *u, const stand *s, const well_scene *scene); // With no case or tray.
