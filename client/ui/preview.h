// preview.h: what a move would touch, shown on the ground before it is ordered.
#pragma once

#include "client/render/patch.h"
#include "client/ui/targets.h"
#include "client/ui/ui.h"

enum { PREVIEW_MAX_PATCHES = 16 };

typedef enum { PREVIEW_HARM, PREVIEW_HELP, PREVIEW_PROPOSAL } preview_look;

// Its circle or line, if it has one, then a ring under each fighter that it touches. Returns how many.
int preview_patches(const ui *u, const aiming *aimed, const view *v, preview_look look, patch out[PREVIEW_MAX_PATCHES]);

patch preview_area(move_area area, point caster, point target); // Of a circle or a line, without its colours.
uint8_t preview_glow(const ui *u);                              // For the pose of whoever is touched.
