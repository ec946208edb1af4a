// primer.c: three small boards that play themselves by the real rules, each above a sentence, and the tray's icons.
#include "client/dewdrops/primer.h"

#include "client/dewdrops/well_picture.h"
#include "client/ui/hint.h"
#include "shared/base/memory.h"
#include "shared/base/space.h"
#include "shared/puzzle/looks.h"

enum { TOP = 24, LESSON_WIDTH = 200, SHOWN_ROWS = 7, START_STEPS = 30, LOOP_STEPS = 430, TRAY_Y = 268 };

typedef struct {
    const char *words;
    const char *columns[BOARD_COLUMNS]; // From the bottom, each digit a `drop`.
    drop_pair pair;                     // It falls upright down the entry column.
} lesson;

static const lesson lessons[] = {
    {MESSAGE_ID("Join *four* drops of one colour to pop them. If the *hourglass* at the top is covered, you are out."),
     {"32", "11", "1", "43", "2", ""},
     {DROP_RED, DROP_YELLOW}},
    {MESSAGE_ID("When the drops that fall pop in their turn, it is a *chain*. Long chains rain *hail* on your rivals."),
     {"", "", "11", "1222", "2333", "3"},
     {DROP_RED, DROP_YELLOW}},
    {MESSAGE_ID("Hail only melts *beside a pop*. While it waits in your tray, a chain of your own cancels it."),
     {"66", "636", "33", "66", "626", "6"},
     {DROP_BLUE, DROP_GREEN}},
};

static well played(const lesson *l, const deal *d, int steps) {
    well w = well_begin(0, 0);
    w.pair.height = (SHOWN_ROWS - 2) * ROW_UNITS;
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (const char *kind = l->columns[column]; *kind; kind++) board_add(&w.drops, column, *kind - '0');
    for (int step = START_STEPS; step < steps && w.pair_index == 0; step++) well_step(&w, d, 0);
    return w;
}

static void draw_lesson(const ui *u, const lesson *l, int centre_x) {
    deal d = {{l->pair}};
    well w = played(l, &d, (int)(u->now_ms * STEPS_PER_SECOND / 1000 % LOOP_STEPS));
    SDL_Rect shown = {centre_x - BOARD_COLUMNS * CELL_MIDDLING / 2, TOP + 22, BOARD_COLUMNS * CELL_MIDDLING,
                      SHOWN_ROWS * CELL_MIDDLING};
    stand s = {CELL_MIDDLING, {shown.x, shown.y - (BOARD_VISIBLE_ROWS - SHOWN_ROWS) * CELL_MIDDLING}};
    skin_window(u, (SDL_Rect){shown.x - 6, shown.y - 6, shown.w + 12, shown.h + 12});
    SDL_RenderSetClipRect(u->renderer, &shown);
    well_case_draw(u, &(stand){CELL_MIDDLING, {shown.x, shown.y}});
    SDL_RenderSetClipRect(u->renderer, NULL);
    well_picture_draw_contents(u, &s, &(well_scene){&w, l->pair, .shows_pair = w.pair_index == 0});
    text words = text_of(l->words);
    ui_paragraph(u, ui_format(u, &words).words, centre_x, shown.y + shown.h + 10,
                 (style){.align = ALIGN_CENTRE, .max_width = LESSON_WIDTH - 10});
}

void primer_draw(const ui *u) {
    static const char *const worths[TRAY_ICON_KINDS] = {"1", "6", "30", "180", "360", "720"};
    SDL_Rect window = {SCREEN_MARGIN, TOP, SCREEN_WIDTH - 2 * SCREEN_MARGIN, 302};
    skin_window(u, window);
    skin_tab(u, window, tr(u, "How to play"));
    for (int i = 0; i < COUNT_OF(lessons); i++) draw_lesson(u, &lessons[i], SCREEN_WIDTH / 2 + (i - 1) * LESSON_WIDTH);
    for (int kind = 0; kind < TRAY_ICON_KINDS; kind++) {
        int x = 132 + kind * 64;
        tray_icon_draw(u, kind, (SDL_Rect){x, TRAY_Y, CELL_LARGE, CELL_LARGE});
        ui_write(u, worths[kind], x + CELL_LARGE + 3, TRAY_Y + 5, (style){COLOUR_GOLD});
    }
    ui_write(u, tr(u, "Empty your well, and your next chain sends 30 more hailstones."), SCREEN_WIDTH / 2, TRAY_Y + 32,
             (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
    hint_draw_words(u, ui_prompt(u, MESSAGE_ID("*{1}* cancel"), ACTION_CANCEL).words);
}
