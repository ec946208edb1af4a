// layout.h: the frame that every menu is drawn in: a header and the purse, a body of three columns, and a line of keys.
#pragma once

#include "client/menu/page.h"

enum {
    GUTTER = 4,
    HEADER_Y = 4,
    HEADER_HEIGHT = 50,
    HEADER_WIDTH = 504,
    EMBLEM_ROOM = 82, // An emblem with its name under it.
    BODY_Y = HEADER_Y + HEADER_HEIGHT + GUTTER,
    BODY_HEIGHT = 268,
    BODY_WIDTH = SCREEN_WIDTH - 2 * SCREEN_MARGIN,
    FOOTER_Y = BODY_Y + BODY_HEIGHT + GUTTER,
    CARDS_WIDTH = 196,
    MAIN_X = SCREEN_MARGIN + CARDS_WIDTH + GUTTER,
    MAIN_WIDTH = BODY_WIDTH - CARDS_WIDTH - GUTTER,
    LIST_WIDTH = 248,
    ROW_HEIGHT = 18,
    PADDING = 12,
};

// The main part of the body, as a list with details beside it.
#define LIST_AREA ((SDL_Rect){MAIN_X, BODY_Y, LIST_WIDTH, BODY_HEIGHT})
#define LIST_FOOT ((SDL_Point){MAIN_X + LIST_WIDTH / 2, BODY_Y + BODY_HEIGHT})
#define DETAIL_AREA ((SDL_Rect){MAIN_X + LIST_WIDTH + GUTTER, BODY_Y, MAIN_WIDTH - LIST_WIDTH - GUTTER, BODY_HEIGHT})

// In the order of emblems.png, which begins with the rail's.
typedef enum {
    EMBLEM_EQUIP,
    EMBLEM_ITEMS,
    EMBLEM_TECHS,
    EMBLEM_OPTIONS,
    EMBLEM_CHANGE,
    EMBLEM_SAVE,
    EMBLEM_SHOP,
    EMBLEM_TRAINER,
    EMBLEM_DICE
} emblem;
typedef enum { EMBLEM_LIT, EMBLEM_DIM } emblem_look;

// What came of the last press. It takes the caption's place until the next.
typedef struct {
    phrase words;
    bool is_refusal;
} remark;

void layout_emblem(const ui *u, emblem which, emblem_look look, SDL_Point top_centre);
void layout_header(const ui *u, emblem which, const char *title, const caption *pointed, const remark *latest);
void layout_purse(const ui *u, int32_t gold, int32_t play_seconds); // Negative seconds are left out.
void layout_footer(const ui *u, const char *words, colour ink);
void layout_keys(const ui *u, const char *first); // The footer: these words, then confirm and cancel.
void layout_name(const ui *u, const char *words, int x, int y, style how); // Small, sooner than cut short.
void layout_rule(const ui *u, int x, int y, int width);

typedef struct {
    SDL_Rect area;
    int cursor;     // -1 for no pointer.
    int first, end; // The rows in sight.
} list_window;

typedef struct {
    const char *label, *detail; // Translated. The detail may be NULL.
    badge badge;
    bool is_dim;
    bool is_marked; // It was chosen, and the pointer has moved on.
} list_row;

list_window layout_list(const ui *u, SDL_Rect area, int count,
                        int cursor); // Draws its window; then draw the rows in sight.
int layout_row_y(const list_window *l, int index);
void layout_row(const ui *u, const list_window *l, int index, list_row row);
void layout_note(const ui *u, SDL_Rect area, const char *words); // In the middle of a window with nothing to list.

// Small windows over the body. The labels are message ids; the choices lie as near to that centre as the body allows.
void layout_choices(const ui *u, const char *const *labels, int count, int cursor, SDL_Point centre);
void layout_amount(const ui *u, const char *question, int amount, const char *total);
