// menu.c: lays out and draws a list of choices.
#include "client/ui/menu.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { LEFT_PADDING = 32, RIGHT_PADDING = 14, TOP_PADDING = 7, BOTTOM_PADDING = 8, DETAIL_GAP = 14 };

int menu_step(int cursor, int count, const press *p) {
    int step = press_is(p, ACTION_DOWN) - press_is(p, ACTION_UP);
    return count > 0 ? (cursor + step + count) % count : 0;
}

bool menu_move(const ui *u, int *cursor, int count, const press *p) {
    int before = *cursor;
    *cursor = menu_step(before, count, p);
    if (*cursor != before) audio_play(u->audio, SOUND_CURSOR);
    return *cursor != before;
}

bool menu_backs_out(const ui *u, const press *p) {
    bool backs_out = press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL);
    if (backs_out) audio_play(u->audio, SOUND_CANCEL);
    return backs_out;
}

static int rows_shown(const menu *m) { return m->max_rows > 0 ? min_int(m->count, m->max_rows) : m->count; }

static int detail_width(const ui *u, const menu_item *item) {
    return item->detail[0] ? DETAIL_GAP + ui_width(u, item->detail, FONT_SMALL) : 0;
}

SDL_Point menu_size(const ui *u, const menu *m) {
    int widest = 0;
    for (const menu_item *item = m->items; item < END_OF(m->items, m->count); item++)
        widest = max_int(widest, ui_width(u, item->label, FONT_BODY) + detail_width(u, item));
    return (SDL_Point){min_int(LEFT_PADDING + widest + RIGHT_PADDING, SCREEN_WIDTH - 2 * SCREEN_MARGIN),
                       TOP_PADDING + rows_shown(m) * LINE_HEIGHT + BOTTOM_PADDING};
}

static void draw_item(const ui *u, const menu_item *item, int x, int y, int width, bool chosen) {
    colour ink = chosen ? COLOUR_CHOSEN : COLOUR_CREAM;
    colour detail_ink = chosen ? COLOUR_CHOSEN : COLOUR_LABEL;
    if (item->disabled) ink = detail_ink = chosen ? COLOUR_FAINT : COLOUR_DISABLED;
    if (chosen) skin_cursor(u, x, y, width + 5);
    int room = width - detail_width(u, item);
    ui_write(u, item->label, x, y,
             (style){ink, ui_width(u, item->label, FONT_BODY) > room ? FONT_SMALL : FONT_BODY, .max_width = room});
    ui_write(u, item->detail, x + width, y, (style){detail_ink, FONT_SMALL, ALIGN_RIGHT});
}

void menu_draw(const ui *u, const menu *m, SDL_Rect area) {
    int rows = rows_shown(m);
    int first = clamp_int(m->cursor - rows / 2, 0, m->count - rows);
    skin_window(u, area);
    for (int row = 0; row < rows; row++)
        draw_item(u, &m->items[first + row], area.x + LEFT_PADDING, area.y + TOP_PADDING + row * LINE_HEIGHT,
                  area.w - LEFT_PADDING - RIGHT_PADDING, first + row == m->cursor);
    skin_scroll_marks(u, area, first > 0, first + rows < m->count);
}
