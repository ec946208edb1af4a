// pings.h: the spots that friends point out: a marker on the map, or an arrow at the screen's edge.
#pragma once

#include "client/ui/camera.h"
#include "client/ui/skin.h"

enum { PING_MS = 4000 };

typedef struct {
    char from[NAME_BYTES];
    char map_id[ID_BYTES];
    point at;
    uint64_t ends_ms;
} ping;

typedef struct {
    ping all[PARTY_MAX_MEMBERS];
} pings; // All zero is empty.

const ping *pings_add(pings *p, const cue_message *cue, uint64_t now_ms); // It replaces that friend's last one.
void pings_draw(const pings *p, const ui *u, const camera *eye, const char *map_id);

typedef struct {
    SDL_Point at; // Where the line from the screen's centre to the spot meets its edge, a little inside it.
    int heading;  // 0 is north, then clockwise in eighths.
} edge_arrow;

bool ping_is_off_screen(SDL_Point spot, edge_arrow *arrow); // If so, fills in the arrow.
