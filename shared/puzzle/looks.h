// looks.h: where a well's drops are to be drawn. Nothing here changes the game.
#pragma once

#include "shared/puzzle/well.h"

enum { JOIN_NORTH = 1, JOIN_WEST = 2, JOIN_SOUTH = 4, JOIN_EAST = 8 };

typedef struct {
    drop kind;
    int32_t lift;    // How far above its cell it still is, in ROW_UNITS.
    int32_t bounce;  // 1 to WELL_BOUNCE_STEPS, rising, once it has just come to rest; else 0.
    int32_t popping; // 1 to WELL_POP_STEPS, rising; else 0.
    int joins;       // JOIN_ bits: the visible neighbours of its colour, when both are at rest.
} drop_look;

drop_look well_look(const well *w, int column, int row);

// Where the pivot, then its partner, would come to rest if let fall. A row from BOARD_ROWS up means lost.
void well_landing(const well *w, board_cell cells[2]);

enum { TRAY_ICONS = 6, TRAY_ICON_KINDS = 6 };

// The tray's icons, largest first: kinds 0 to 5 are worth 1, 6, 30, 180, 360 and 720. Returns how many.
int tray_icons(int32_t garbage, int kinds[TRAY_ICONS]);
