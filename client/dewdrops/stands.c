// stands.c: two wells face each other; more stand in one or two rows beside the large one.
#include "client/dewdrops/stands.h"

#include "shared/base/number.h"
#include "shared/base/space.h"

enum {
    LARGE_Y = 36,
    DUEL_X = 64,
    CROWD_X = 15,
    RIVALS_CENTRE = 441,
    MIDDLING_Y = 100,
    MIDDLING_PITCH = 134,
    LONE_ROW_Y = 124,
    TOP_ROW_Y = 20,
    TIGHT_PITCH = 100,
    LOOSE_PITCH = 120,
    MAX_MIDDLING = 3,
    MAX_IN_A_ROW = 4,
    ROW_PITCH = 178,
};

static stand rival_stand(int index, int rivals) {
    if (rivals == 1) return (stand){CELL_LARGE, {SCREEN_WIDTH - DUEL_X - BOARD_COLUMNS * CELL_LARGE, LARGE_Y}, true};
    if (rivals <= MAX_MIDDLING)
        return (stand){CELL_MIDDLING, {RIVALS_CENTRE + (2 * index - rivals) * MIDDLING_PITCH / 2, MIDDLING_Y}};
    int in_top_row = rivals <= MAX_IN_A_ROW ? rivals : (rivals + 1) / 2;
    bool is_below = index >= in_top_row;
    int in_row = is_below ? rivals - in_top_row : in_top_row;
    int pitch = in_top_row == MAX_IN_A_ROW ? TIGHT_PITCH : LOOSE_PITCH;
    int x = RIVALS_CENTRE + (2 * (index % in_top_row) - in_row) * pitch / 2;
    return (stand){CELL_SMALL, {x, rivals == in_top_row ? LONE_ROW_Y : TOP_ROW_Y + is_below * ROW_PITCH}};
}

stands stands_arrange(const sitter seats[TABLE_SEATS], int featured) {
    stands all = {.featured = max_int(featured, 0)};
    for (int seat = TABLE_SEATS - 1; seat >= 0; seat--) {
        all.count += seats[seat].has_well;
        if (seats[seat].has_well && (featured == NO_SEAT || !seats[featured].has_well)) all.featured = seat;
    }
    int index = 0;
    for (int seat = 0; seat < TABLE_SEATS; seat++)
        if (seats[seat].has_well && seat != all.featured) all.of[seat] = rival_stand(index++, all.count - 1);
    if (all.count > 0) all.of[all.featured] = (stand){CELL_LARGE, {all.count > 2 ? CROWD_X : DUEL_X, LARGE_Y}};
    return all;
}

SDL_Rect stand_glass(const stand *s) {
    return (SDL_Rect){s->corner.x, s->corner.y, BOARD_COLUMNS * s->cell, BOARD_VISIBLE_ROWS * s->cell};
}

SDL_Rect stand_tray(const stand *s) {
    return (SDL_Rect){s->corner.x, s->corner.y - s->cell - s->cell / 6, BOARD_COLUMNS * s->cell, s->cell};
}

SDL_Rect stand_case(const stand *s) {
    SDL_Rect glass = stand_glass(s);
    int side = s->cell / 3 + 1;
    int top = s->cell + 2 * (s->cell / 6) + 1;
    return (SDL_Rect){glass.x - side, glass.y - top, glass.w + 2 * side, glass.h + top + side};
}

SDL_Rect stand_cell(const stand *s, int column, int row) {
    return (SDL_Rect){s->corner.x + column * s->cell, s->corner.y + (BOARD_VISIBLE_ROWS - 1 - row) * s->cell, s->cell,
                      s->cell};
}
