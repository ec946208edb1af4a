// layout.c: draws the menus' frame, their lists and their small windows.
#include "client/menu/layout.h"

#include "client/menu/words.h"
#include "client/ui/menu.h"
#include "shared/base/number.h"

enum { EMBLEM_SIZE = 28, ROW_INDENT = 30, LIST_PADDING = 8, MAX_CHOICES = 4 };

void layout_emblem(const ui *u, emblem which, emblem_look look, SDL_Point top_centre) {
    skin_cell(u, "emblems.png", (SDL_Point){(int)which, (int)look},
              (SDL_Rect){top_centre.x - EMBLEM_SIZE / 2, top_centre.y, EMBLEM_SIZE, EMBLEM_SIZE});
}

// In the body font if two lines of it are enough, and else in up to three close lines of the small one.
static void write_in_header(const ui *u, const char *words, int x, style how) {
    enum { SMALL_LINES = 3, SMALL_LINE_HEIGHT = 13 };
    int height = ui_paragraph_size(u, words, how).y;
    if (height <= 2 * LINE_HEIGHT) {
        ui_paragraph(u, words, x, HEADER_Y + (HEADER_HEIGHT - height) / 2 - 1, how);
        return;
    }
    text_line lines[SMALL_LINES];
    int count = wrap(words, how.max_width, font_ruler(u->fonts[FONT_SMALL]), lines, SMALL_LINES);
    int y = HEADER_Y + (HEADER_HEIGHT - count * SMALL_LINE_HEIGHT) / 2 - 3;
    for (int i = 0; i < count; i++) font_draw(u->fonts[FONT_SMALL], lines[i], x, y + i * SMALL_LINE_HEIGHT, how.colour);
}

void layout_header(const ui *u, emblem which, const char *title, const caption *pointed, const remark *latest) {
    enum { CENTRE = SCREEN_MARGIN + 6 + EMBLEM_ROOM / 2, X = SCREEN_MARGIN + EMBLEM_ROOM + 18 };
    enum { WIDTH = SCREEN_MARGIN + HEADER_WIDTH - PADDING - X };
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, HEADER_Y, HEADER_WIDTH, HEADER_HEIGHT});
    layout_emblem(u, which, EMBLEM_LIT, (SDL_Point){CENTRE, HEADER_Y + 5});
    ui_write(u, title, CENTRE, HEADER_Y + 29, (style){COLOUR_GOLD, FONT_SMALL, ALIGN_CENTRE, EMBLEM_ROOM});
    skin_fill(u, (SDL_Rect){X - 10, HEADER_Y + 9, 1, HEADER_HEIGHT - 18}, COLOUR_BAR, OPAQUE);
    if (latest->words.words[0]) {
        write_in_header(u, latest->words.words, X,
                        (style){latest->is_refusal ? COLOUR_WARNING : COLOUR_CHOSEN, .max_width = WIDTH});
    } else if (ui_width(u, pointed->about.words, FONT_SMALL) > WIDTH) {
        write_in_header(u, pointed->about.words, X, (style){COLOUR_CREAM, .max_width = WIDTH});
    } else {
        ui_write(u, pointed->name.words, X, HEADER_Y + (pointed->about.words[0] ? 8 : 16),
                 (style){COLOUR_GOLD, .max_width = WIDTH});
        ui_write(u, pointed->about.words, X, HEADER_Y + 24, (style){.size = FONT_SMALL});
    }
}

void layout_purse(const ui *u, int32_t gold, int32_t play_seconds) {
    SDL_Rect area = {SCREEN_MARGIN + HEADER_WIDTH + GUTTER, HEADER_Y, BODY_WIDTH - HEADER_WIDTH - GUTTER,
                     HEADER_HEIGHT};
    int right = area.x + area.w - PADDING;
    int y = area.y + (play_seconds < 0 ? 17 : 8);
    skin_window(u, area);
    skin_badge(u, BADGE_COIN, area.x + 10, y);
    ui_write(u, number_words("", gold, "").words, right, y - 1, (style){COLOUR_GOLD, .align = ALIGN_RIGHT});
    if (play_seconds < 0) return;
    skin_badge(u, BADGE_CLOCK, area.x + 10, y + ROW_HEIGHT);
    ui_write(u, play_time_words(play_seconds).words, right, y + ROW_HEIGHT - 1, (style){.align = ALIGN_RIGHT});
}

void layout_footer(const ui *u, const char *words, colour ink) {
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, FOOTER_Y, BODY_WIDTH, STRIP_HEIGHT + 2});
    ui_write(u, words, SCREEN_WIDTH / 2, FOOTER_Y + 4,
             (style){ink, FONT_SMALL, ALIGN_CENTRE, BODY_WIDTH - 2 * PADDING});
}

void layout_keys(const ui *u, const char *first) {
    phrase line = {0};
    phrase_append(&line, first);
    phrase_append(&line, *first ? "      " : "");
    phrase_append(&line, ui_prompt(u, MESSAGE_ID("*{1}* confirm"), ACTION_CONFIRM).words);
    phrase_append(&line, "      ");
    phrase_append(&line, ui_prompt(u, MESSAGE_ID("*{1}* back"), ACTION_CANCEL).words);
    layout_footer(u, line.words, COLOUR_CREAM);
}

void layout_name(const ui *u, const char *words, int x, int y, style how) {
    if (ui_width(u, words, how.size) > how.max_width) how.size = FONT_SMALL;
    ui_write(u, words, x, y, how);
}

void layout_rule(const ui *u, int x, int y, int width) { skin_fill(u, (SDL_Rect){x, y, width, 1}, COLOUR_BAR, OPAQUE); }

list_window layout_list(const ui *u, SDL_Rect area, int count, int cursor) {
    int rows = min_int(count, (area.h - 2 * LIST_PADDING) / ROW_HEIGHT);
    int first = clamp_int(cursor - rows / 2, 0, count - rows);
    skin_window(u, area);
    skin_scroll_marks(u, area, first > 0, first + rows < count);
    return (list_window){area, cursor, first, first + rows};
}

int layout_row_y(const list_window *l, int index) { return l->area.y + LIST_PADDING + (index - l->first) * ROW_HEIGHT; }

void layout_row(const ui *u, const list_window *l, int index, list_row row) {
    int x = l->area.x + ROW_INDENT;
    int y = layout_row_y(l, index);
    int right = l->area.x + l->area.w - PADDING;
    bool is_chosen = index == l->cursor;
    colour ink = is_chosen ? COLOUR_CHOSEN : row.is_marked ? COLOUR_KEYWORD : COLOUR_CREAM;
    colour detail_ink = is_chosen ? COLOUR_CHOSEN : COLOUR_LABEL;
    if (row.is_dim) ink = detail_ink = is_chosen ? COLOUR_FAINT : COLOUR_DISABLED;
    if (row.is_marked) skin_fill(u, (SDL_Rect){x - 6, y + 1, right + 10 - x, LINE_HEIGHT - 1}, COLOUR_BAR, 130);
    if (is_chosen) skin_cursor(u, x, y, right + 4 - x);
    if (row.badge != BADGE_NONE) {
        skin_badge(u, row.badge, x - 2, y);
        x += BADGE_SIZE + 2;
    }
    if (row.detail) {
        ui_write(u, row.detail, right, y, (style){detail_ink, FONT_SMALL, ALIGN_RIGHT});
        right -= ui_width(u, row.detail, FONT_SMALL) + 6;
    }
    layout_name(u, row.label, x, y, (style){ink, .max_width = right - x});
}

void layout_note(const ui *u, SDL_Rect area, const char *words) {
    style how = {COLOUR_FAINT, FONT_SMALL, ALIGN_CENTRE, area.w - 2 * PADDING};
    ui_paragraph(u, words, area.x + area.w / 2, area.y + (area.h - ui_paragraph_size(u, words, how).y) / 2, how);
}

static SDL_Rect popup_area(SDL_Point size, SDL_Point centre) {
    return (SDL_Rect){centre.x - size.x / 2,
                      clamp_int(centre.y - size.y / 2, BODY_Y + 8, BODY_Y + BODY_HEIGHT - 8 - size.y), size.x, size.y};
}

void layout_choices(const ui *u, const char *const *labels, int count, int cursor, SDL_Point centre) {
    menu_item items[MAX_CHOICES] = {0};
    menu choices = {items, min_int(count, MAX_CHOICES), cursor};
    for (int i = 0; i < choices.count; i++) items[i].label = tr(u, labels[i]);
    menu_draw(u, &choices, popup_area(menu_size(u, &choices), centre));
}

void layout_amount(const ui *u, const char *question, int amount, const char *total) {
    SDL_Rect area = popup_area((SDL_Point){LIST_WIDTH - 20, 70}, LIST_FOOT);
    int x = area.x + PADDING;
    skin_window(u, area);
    ui_write(u, question, x, area.y + 7, (style){COLOUR_GOLD, .max_width = area.w - 2 * PADDING});
    skin_badge(u, BADGE_UP, x, area.y + 28);
    skin_badge(u, BADGE_DOWN, x, area.y + 42);
    ui_write_large(u, number_words("", amount, "").words, x + 24, area.y + 26, (style){COLOUR_CHOSEN});
    ui_write(u, total, area.x + area.w - PADDING, area.y + 36, (style){.align = ALIGN_RIGHT, .max_width = area.w - 84});
}
