// sprites.h: the animated sheets of heroes, NPCs, monsters and effects. docs/maps.md lists their actions.
#pragma once

#include "client/render/pictures.h"
#include "shared/base/space.h"

enum { FACE_WIDTH = 20, FACE_HEIGHT = 14 };

typedef struct sprites sprites;
typedef struct sprite sprite;

sprites *sprites_create(pictures *from); // Borrows the cache, and reads through its resolver.
void sprites_destroy(sprites *all);      // Accepts NULL.

// art/sprites/NAME.tsx, loaded on first use. NULL for an empty name, or if it cannot be loaded: it is tried only once,
// and pictures_take_error tells why. Every function below accepts NULL as a sprite with no size that draws nothing.
const sprite *sprites_get(sprites *all, const char *name);

int sprite_height(const sprite *s);      // Pixels from the feet to the top of the head.
int sprite_shadow(const sprite *s);      // Half the shadow's width; 0 for none.
bool sprite_is_ground(const sprite *s);  // Whether it lies under the actors.
SDL_Rect sprite_bounds(const sprite *s); // Its cell, when its feet are at (0, 0).

// An action shows the first there is of ACTION_FACING, ACTION, and ACTION in another facing. Failing those, `run`
// falls back on `walk`, and anything on `stand`.
bool sprite_has(const sprite *s, const char *action);                    // In any facing, without falling back.
int sprite_duration_ms(const sprite *s, const char *action, facing way); // Once through; 0 for a still picture.

typedef struct {
    const sprite *sprite;
    const char *action; // NULL means "stand".
    facing facing;
    uint64_t elapsed_ms; // Since the action began.
    bool flash;          // All white, for a hit.
    uint8_t fade;        // 0 is opaque, 255 invisible.
    uint8_t glow;        // How far it is washed towards white, out of 255.
} pose;

// In the renderer's pixels. A scene draws its figures itself: these are for menus and panels.
void sprite_draw(const pose *p, SDL_Point feet);
void sprite_draw_face(const sprite *s, SDL_Point top_left); // Nothing if it has no `face`.
