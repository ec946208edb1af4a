// status.c: the rows of the status panel.
#include "client/ui/status.h"

#include <stdio.h>

#include "client/ui/battle_words.h"
#include "client/ui/signs.h"
#include "shared/base/number.h"

enum { USUAL_ROWS = 3, PANEL_BOTTOM = 355, NAME_WIDTH = 72, GAUGE_X = 324, GAUGE_WIDTH = 110, ROW_SIGNS = 2 };
enum { NAME_GAP = 4, SHORTEST_GAUGE = 46 }; // Long names take their room from the gauge.

static void write_number(const ui *u, const char *prefix, int32_t number, int x, int y, style how) {
    char digits[16];
    snprintf(digits, sizeof digits, "%s%d", prefix, number);
    ui_write(u, digits, x, y, how);
}

int status_name_excess(const ui *u, const view *v, int most) {
    int widest = 0;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++)
        if (hero->taken) widest = max_int(widest, ui_width(u, seat_name(u, hero), FONT_BODY) + NAME_GAP);
    return clamp_int(widest - NAME_WIDTH, 0, most);
}

void status_draw_vitals(const ui *u, const seat_view *hero, SDL_Point at, int excess, colour name_ink) {
    int x = at.x;
    int y = at.y;
    int room = NAME_WIDTH + excess;
    const style label = {COLOUR_LABEL, FONT_SMALL};
    bool low = hero->hp * 3 < hero->hp_max;
    skin_fill(u, (SDL_Rect){x + 9, y, FACE_WIDTH + 2, FACE_HEIGHT + 2}, COLOUR_INK, OPAQUE);
    sprite_draw_face(sprites_get(u->sprites, hero->sprite), (SDL_Point){x + 10, y + 1});
    const char *name = seat_name(u, hero);
    font_size size = ui_width(u, name, FONT_BODY) > room ? FONT_SMALL : FONT_BODY;
    ui_write(u, name, x + 36, y, (style){hero->hp > 0 ? name_ink : COLOUR_DISABLED, size, .max_width = room});
    x += excess;
    ui_write(u, tr(u, "HP"), x + 110, y, label);
    write_number(u, "", hero->hp, x + 154, y, (style){low ? COLOUR_WARNING : COLOUR_CREAM, .align = ALIGN_RIGHT});
    write_number(u, "/", hero->hp_max, x + 155, y, (style){COLOUR_FAINT, FONT_SMALL});
    skin_gauge(u, x + 188, y + 6, 44, hero->hp, hero->hp_max, low ? GAUGE_LOW_HEALTH : GAUGE_HEALTH);
    ui_write(u, tr(u, "MP"), x + 242, y, label);
    write_number(u, "", hero->mp, x + 280, y, (style){.align = ALIGN_RIGHT});
}

SDL_Rect status_battle_area(const view *v) {
    int rows = 0;
    for (int i = 0; i < PARTY_SEATS; i++) rows += v->seats[i].taken;
    int height = 12 + max_int(rows, USUAL_ROWS) * STATUS_ROW_HEIGHT;
    return (SDL_Rect){SCREEN_WIDTH - SCREEN_MARGIN - STATUS_WIDTH, PANEL_BOTTOM - height, STATUS_WIDTH, height};
}

// A hero's statuses take the place of their gauge's label.
static void draw_row(const ui *u, const seat_view *hero, const status_entry *known, int32_t statuses, SDL_Point at,
                     int excess) {
    bool is_ready = hero->state == TURN_READY;
    status_draw_vitals(u, hero, at, excess, is_ready ? COLOUR_GOLD : COLOUR_CREAM);
    at.x += excess;
    if (statuses)
        signs_draw(u, known, statuses, ROW_SIGNS, (SDL_Point){at.x + GAUGE_X - 21, at.y + SIGN_SIZE - 1});
    else
        ui_write(u, tr(u, "ATB"), at.x + STATUS_VITALS_WIDTH, at.y, (style){COLOUR_LABEL, FONT_SMALL});
    skin_gauge(u, at.x + GAUGE_X, at.y + 4, GAUGE_WIDTH - excess, hero->gauge, GAUGE_FULL,
               is_ready ? GAUGE_READY : GAUGE_FILLING);
}

void status_draw_battle(const ui *u, const view *v, const status_entry *known, SDL_Rect area, int commanded) {
    skin_window(u, area);
    int excess = status_name_excess(u, v, GAUGE_WIDTH - SHORTEST_GAUGE);
    int y = area.y + 6;
    for (int i = 0; i < PARTY_SEATS; i++) {
        if (!v->seats[i].taken) continue;
        const actor_view *body = view_actor(v, v->seats[i].actor);
        if (i == commanded)
            skin_fill(u, (SDL_Rect){area.x + 31, y, NAME_WIDTH + excess + 5, LINE_HEIGHT}, COLOUR_BAR, OPAQUE);
        draw_row(u, &v->seats[i], known, body ? body->statuses : 0, (SDL_Point){area.x, y}, excess);
        y += STATUS_ROW_HEIGHT;
    }
}
