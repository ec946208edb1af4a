// scene.h: draws one map, with the figures that stand on it. All places are in pixels.
#pragma once

#include "client/locale/translator.h"
#include "client/render/patch.h"
#include "client/render/sprites.h"
#include "shared/map/map.h"

typedef struct scene scene;

typedef struct {
    pose pose;
    SDL_Point feet; // On the map.
    int lift;       // Drawn this much above its feet, as in a jump. Its shadow and its order stay.
    int depth;      // Sorts as if its feet were this much lower: 1 puts an effect before its target.
    bool is_lit;    // Dusk leaves it as bright as ever.
} figure;

typedef enum {
    SCENE_GAME,    // Everything.
    SCENE_SCENERY, // Without background colour, parallax or ambience, as a picture of the whole map wants it.
    SCENE_LAYERS,  // Without tile objects, figures or shadows either.
} scene_content;

typedef struct {
    SDL_Rect camera;  // The part of the map to show, drawn at the renderer's (0, 0). It may reach past the map.
    uint64_t time_ms; // For animated tiles and the ambience.
    const figure *figures;
    int figure_count;
    scene_content content;
    const patch *patches;
    int patch_count;
    uint8_t dusk;                 // How far to darken everything but the figures that are lit, out of 255.
    const translator *translator; // For the map's texts; NULL shows their author's words.
} scene_view;

// Borrows both, and loads every picture that the map shows. NULL if one cannot be loaded.
scene *scene_create(pictures *from, const map *m, error *err);
void scene_destroy(scene *s); // Accepts NULL.

// For an editor that has changed those cells of a tile layer in place. `stale` receives the part of the map that may
// look different. False if a new tile's picture cannot be loaded.
bool scene_refresh_cells(scene *s, int layer, SDL_Rect cells, SDL_Rect *stale, error *err);

// Loads the map's ambience, if it has one. Only a game needs it, and has the adventure's folder to find it in.
bool scene_add_ambience(scene *s, error *err);

// Draws over what is there, so clear first. In order: the layers under the actors, `ground` figures, all shadows,
// patches, the other figures sorted by their feet among the map's props (in the order given, where level), the layers
// above, and the ambience. It is fastest on a target of the camera's size that is scaled to the window afterwards.
void scene_draw(scene *s, const scene_view *view);
