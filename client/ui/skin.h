// skin.h: the pieces that windows are made of: night-blue panels in a brass frame, gauges, pointers and digits.
#pragma once

#include "client/ui/ui.h"
#include "shared/base/terms.h"

enum { OPAQUE = 255, SCREEN_MARGIN = 6, STRIP_HEIGHT = 24 }; // A strip is a window of one line.

typedef enum { ICON_STUD, ICON_HAND_RIGHT, ICON_HAND_LEFT, ICON_HAND_DOWN, ICON_MORE, ICON_MARKER, ICONS } icon;
typedef enum { GAUGE_HEALTH, GAUGE_LOW_HEALTH, GAUGE_FILLING, GAUGE_READY, GAUGE_MAGIC } gauge_look;
typedef enum { DIGITS_DAMAGE, DIGITS_CRITICAL, DIGITS_HEALING, DIGITS_MP } digits_look;

// The small pictures that go beside a line of text, in the order of badges.png. The first are the classes of items.
typedef enum {
    BADGE_NONE,
    BADGE_WEAPON,
    BADGE_DOCUMENT = BADGE_WEAPON + ITEM_DOCUMENT,
    BADGE_TECH,
    BADGE_COMBO,
    BADGE_CARE,
    BADGE_COIN,
    BADGE_CLOCK,
    BADGE_POUCH,
    BADGE_HERB,
    BADGE_DIE,
    BADGE_UP,
    BADGE_DOWN,
    BADGE_LEFT,
    BADGE_RIGHT
} badge;
enum { BADGE_SIZE = 16 };

static inline badge badge_of_class(item_class kind) { return (badge)(BADGE_WEAPON + kind); }

void skin_fill(const ui *u, SDL_Rect area, colour paint, int alpha);
void skin_veil(const ui *u, int alpha); // Darkens the whole screen.
void skin_window(const ui *u, SDL_Rect area);
void skin_studs(const ui *u, SDL_Rect window);                  // Its corners again, over what has been drawn in it.
void skin_tab(const ui *u, SDL_Rect window, const char *title); // A gold title, astride the window's top edge.
void skin_strip(const ui *u, const char *words, int x, int y, style how); // One line in a window that fits it.
void skin_tag(const ui *u, const char *words, int x, int y, style how);   // One line on a shade, over the map.

void skin_picture(const ui *u, const char *name, int centre_x, int y);
void skin_cell(const ui *u, const char *sheet, SDL_Point cell, SDL_Rect to); // By column and row, each of that size.
void skin_icon(const ui *u, icon which, int x, int y);
void skin_icon_above(const ui *u, icon which, SDL_Point tip);
void skin_badge(const ui *u, badge which, int x, int y);
void skin_item_icon(const ui *u, item_class kind, int x, int y);
void skin_keycap(const ui *u, const char *label, int centre_x, int y, int max_width); // A line high.

// Arrows on a window's edges, where its content goes on.
void skin_scroll_marks(const ui *u, SDL_Rect window, bool more_above, bool more_below);

// The bar and the hand of the chosen line, whose text starts at (x, y).
void skin_cursor(const ui *u, int x, int y, int width);

void skin_gauge(const ui *u, int x, int y, int width, int value, int full, gauge_look look);
void skin_digit(const ui *u, int digit, int x, int y, digits_look look);
