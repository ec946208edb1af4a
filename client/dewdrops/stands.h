// stands.h: where each well of a match stands on the screen, and how large. One is always large, on the left.
#pragma once

#include <SDL.h>

#include "client/puzzle/table.h"

enum { CELL_LARGE = 24, CELL_MIDDLING = 16, CELL_SMALL = 12 }; // Each size has its own pictures.

typedef struct {
    int cell;         // 0 for a seat with no well.
    SDL_Point corner; // Of the glass, at the top left.
    bool faces_left;  // Its next pairs are on that side.
} stand;

typedef struct {
    stand of[TABLE_SEATS];
    int count;
    int featured; // The seat on the left.
} stands;

// For the seats that have a well. If `featured` has none, the first that does takes its place.
stands stands_arrange(const sitter seats[TABLE_SEATS], int featured);

SDL_Rect stand_glass(const stand *s);
SDL_Rect stand_tray(const stand *s);
SDL_Rect stand_case(const stand *s); // The whole of its picture.
SDL_Rect stand_cell(const stand *s, int column, int row);

static inline SDL_Point middle_of(SDL_Rect area) { return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2}; }
