// skin.c: paints windows and their ornaments from the pictures in assets/ui.
#include "client/ui/skin.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { FRAME_SIZE = 16, FRAME_CORNER = 5, DIGIT_WIDTH = 12, DIGIT_HEIGHT = 14, TAB_HEIGHT = 23, GAUGE_MAX_ROWS = 5 };

static const char *const icon_files[ICONS] = {
    [ICON_STUD] = "stud.png",           [ICON_HAND_RIGHT] = "hand_right.png",
    [ICON_HAND_LEFT] = "hand_left.png", [ICON_HAND_DOWN] = "hand_down.png",
    [ICON_MORE] = "more.png",           [ICON_MARKER] = "marker.png",
};

void skin_fill(const ui *u, SDL_Rect area, colour paint, int alpha) {
    if (alpha <= 0 || SDL_RectEmpty(&area)) return;
    SDL_SetRenderDrawBlendMode(u->renderer, alpha < OPAQUE ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(u->renderer, (Uint8)(paint >> 16), (Uint8)(paint >> 8), (Uint8)paint, (Uint8)alpha);
    SDL_RenderFillRect(u->renderer, &area);
}

void skin_veil(const ui *u, int alpha) { skin_fill(u, (SDL_Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 0, alpha); }

// Each shade ends where 6.4 - 6.6 * row / height stops rounding to it.
static void paint_gradient(const ui *u, SDL_Rect area) {
    static const colour night[] = {0x2a3d7e, 0x253572, 0x212e66, 0x1d275a, 0x1a214e, 0x171c42, 0x141736};
    int top = 0;
    for (int band = 0; band < COUNT_OF(night); band++) {
        int bottom = min_int(area.h, ((9 + 10 * band) * area.h + 65) / 66);
        skin_fill(u, (SDL_Rect){area.x, area.y + top, area.w, bottom - top}, night[band], OPAQUE);
        top = bottom;
    }
}

static void paint_frame(const ui *u, SDL_Rect area) {
    SDL_Texture *frame = pictures_texture(u->skin, "frame.png");
    const int cuts[] = {0, FRAME_CORNER, FRAME_SIZE - FRAME_CORNER, FRAME_SIZE};
    const int xs[] = {0, FRAME_CORNER, area.w - FRAME_CORNER, area.w};
    const int ys[] = {0, FRAME_CORNER, area.h - FRAME_CORNER, area.h};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            SDL_Rect from = {cuts[column], cuts[row], cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]};
            SDL_Rect to = {area.x + xs[column], area.y + ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
            if (frame && (row != 1 || column != 1)) SDL_RenderCopy(u->renderer, frame, &from, &to);
        }
}

void skin_window(const ui *u, SDL_Rect area) {
    paint_gradient(u, area);
    paint_frame(u, area);
    skin_studs(u, area);
}

void skin_studs(const ui *u, SDL_Rect window) {
    for (int corner = 0; corner < 4; corner++)
        skin_icon(u, ICON_STUD, window.x + (corner & 1 ? window.w - 6 : -1),
                  window.y + (corner & 2 ? window.h - 6 : -1));
}

void skin_tab(const ui *u, SDL_Rect window, const char *title) {
    int width = min_int(ui_width(u, title, FONT_BODY), window.w - 46);
    skin_window(u, (SDL_Rect){window.x + 12, window.y - 17, width + 22, TAB_HEIGHT});
    ui_write(u, title, window.x + 23, window.y - 14, (style){COLOUR_GOLD, .max_width = width});
}

// Room for one line and its padding, aligned on x.
static SDL_Rect box_around(const ui *u, const char *words, int x, style how, int padding) {
    int width = ui_width(u, words, how.size);
    width = 2 * padding + (how.max_width > 0 ? min_int(width, how.max_width) : width);
    return (SDL_Rect){.x = how.align == ALIGN_LEFT ? x : x - width / (how.align == ALIGN_CENTRE ? 2 : 1), .w = width};
}

void skin_strip(const ui *u, const char *words, int x, int y, style how) {
    SDL_Rect area = box_around(u, words, x, how, 12);
    skin_window(u, (SDL_Rect){area.x, y, area.w, STRIP_HEIGHT});
    how.align = ALIGN_LEFT;
    ui_write(u, words, area.x + 12, y + 3, how);
}

void skin_tag(const ui *u, const char *words, int x, int y, style how) {
    SDL_Rect area = box_around(u, words, x, how, 3);
    int inset = how.size == FONT_SMALL ? 2 : 0;
    skin_fill(u, (SDL_Rect){area.x, y + 1 + inset, area.w + 1, LINE_HEIGHT - 1 - inset}, COLOUR_INK, 150);
    how.align = ALIGN_LEFT;
    ui_write(u, words, area.x + 3, y, how);
}

// NULL if it is missing; otherwise `area` gets its size.
static SDL_Texture *measure(const ui *u, const char *name, SDL_Rect *area) {
    SDL_Texture *picture = pictures_texture(u->skin, name);
    if (picture) SDL_QueryTexture(picture, NULL, NULL, &area->w, &area->h);
    return picture;
}

// Draws it with the point `halves` (0, 1 or 2 halves of its width and height) on `at`.
static void place(const ui *u, const char *name, SDL_Point at, SDL_Point halves) {
    SDL_Rect to = {0};
    SDL_Texture *picture = measure(u, name, &to);
    to.x = at.x - to.w * halves.x / 2;
    to.y = at.y - to.h * halves.y / 2;
    if (picture) SDL_RenderCopy(u->renderer, picture, NULL, &to);
}

void skin_picture(const ui *u, const char *name, int centre_x, int y) {
    place(u, name, (SDL_Point){centre_x, y}, (SDL_Point){1, 0});
}

void skin_cell(const ui *u, const char *sheet, SDL_Point cell, SDL_Rect to) {
    SDL_Texture *picture = pictures_texture(u->skin, sheet);
    if (picture) SDL_RenderCopy(u->renderer, picture, &(SDL_Rect){cell.x * to.w, cell.y * to.h, to.w, to.h}, &to);
}

void skin_icon(const ui *u, icon which, int x, int y) {
    place(u, icon_files[which], (SDL_Point){x, y}, (SDL_Point){0, 0});
}

void skin_icon_above(const ui *u, icon which, SDL_Point tip) { place(u, icon_files[which], tip, (SDL_Point){1, 2}); }

void skin_badge(const ui *u, badge which, int x, int y) {
    skin_cell(u, "badges.png", (SDL_Point){(int)which - BADGE_WEAPON, 0}, (SDL_Rect){x, y, BADGE_SIZE, BADGE_SIZE});
}

void skin_item_icon(const ui *u, item_class kind, int x, int y) { skin_badge(u, badge_of_class(kind), x, y); }

void skin_keycap(const ui *u, const char *label, int centre_x, int y, int max_width) {
    enum { SIDE = 0x363c5e, MARGIN = 5 };
    int width = clamp_int(ui_width(u, label, FONT_SMALL) + 2 * MARGIN, LINE_HEIGHT + 2, max_width);
    int x = centre_x - width / 2;
    skin_fill(u, (SDL_Rect){x - 1, y + 1, width + 2, LINE_HEIGHT - 1}, COLOUR_INK, OPAQUE);
    skin_fill(u, (SDL_Rect){x, y, width, LINE_HEIGHT + 1}, COLOUR_INK, OPAQUE);
    skin_fill(u, (SDL_Rect){x, y + 1, width, LINE_HEIGHT - 1}, SIDE, OPAQUE);
    skin_fill(u, (SDL_Rect){x, y + 1, width - 1, LINE_HEIGHT - 3}, COLOUR_FAINT, OPAQUE);
    skin_fill(u, (SDL_Rect){x + 1, y + 2, width - 2, LINE_HEIGHT - 4}, COLOUR_DISABLED, OPAQUE);
    ui_write(u, label, centre_x, y - 1, (style){COLOUR_CREAM, FONT_SMALL, ALIGN_CENTRE, width - MARGIN});
}

void skin_scroll_marks(const ui *u, SDL_Rect window, bool more_above, bool more_below) {
    SDL_Rect top = {.x = window.x + window.w - 24, .y = window.y + 1};
    SDL_Texture *arrow = measure(u, icon_files[ICON_MORE], &top);
    if (arrow && more_above) SDL_RenderCopyEx(u->renderer, arrow, NULL, &top, 0, NULL, SDL_FLIP_VERTICAL);
    if (more_below) skin_icon(u, ICON_MORE, top.x, window.y + window.h - 7);
}

void skin_cursor(const ui *u, int x, int y, int width) {
    skin_fill(u, (SDL_Rect){x - 6, y + 1, width + 6, LINE_HEIGHT - 1}, COLOUR_BAR, OPAQUE);
    skin_icon(u, ICON_HAND_RIGHT, x - 25, y + 3);
}

void skin_gauge(const ui *u, int x, int y, int width, int value, int full, gauge_look look) {
    static const struct {
        int count;
        colour rows[GAUGE_MAX_ROWS];
    } looks[] = {
        [GAUGE_HEALTH] = {3, {0x7cdcb8, 0x38b09c, 0x1f8482}},
        [GAUGE_LOW_HEALTH] = {3, {0xeda83e, 0xd67a30, 0xb0502c}},
        [GAUGE_MAGIC] = {3, {0xbee2fa, 0x7cb0e8, 0x4c80cc}},
        [GAUGE_FILLING] = {5, {0xbee2fa, 0x7cb0e8, 0x4c80cc, 0x4c80cc, 0x3556a4}},
        [GAUGE_READY] = {5, {0xfff4b0, 0xf9d35e, 0xf9d35e, 0xeda83e, 0xd67a30}},
    };
    int rows = looks[look].count;
    int filled = full > 0 ? (clamp_int(value, 0, full) * width + full - 1) / full : 0;
    skin_fill(u, (SDL_Rect){x, y, width + 2, rows + 2}, COLOUR_INK, OPAQUE);
    skin_fill(u, (SDL_Rect){x + 1, y + rows + 2, width, 1}, COLOUR_BAR, OPAQUE);
    for (int row = 0; row < rows; row++)
        skin_fill(u, (SDL_Rect){x + 1, y + 1 + row, filled, 1}, looks[look].rows[row], OPAQUE);
}

void skin_digit(const ui *u, int digit, int x, int y, digits_look look) {
    skin_cell(u, "digits.png", (SDL_Point){digit, (int)look}, (SDL_Rect){x, y, DIGIT_WIDTH, DIGIT_HEIGHT});
}
