// status.c: the rows of the status panel.
#include "client/ui/status.h"

#include <stdio.h>

#include "shared/base/number.h"

enum { USUAL_ROWS = 3, PANEL_BOTTOM = 355 };

static void write_number(const ui *u, const char *prefix, int32_t number, int x, int y, style how) {
    char digits[16];
    snprintf(digits, sizeof digits, "%s%d", prefix, number);
    ui_write(u, digits, x, y, how);
}

void status_draw_vitals(const ui *u, const seat_view *hero, int x, int y, colour name_ink) {
    const style label = {COLOUR_LABEL, FONT_SMALL};
    bool low = hero->hp * 3 < hero->hp_max;
    skin_fill(u, (SDL_Rect){x + 9, y, FACE_WIDTH + 2, FACE_HEIGHT + 2}, COLOUR_INK, OPAQUE);
    sprite_draw_face(sprites_get(u->sprites, hero->sprite), (SDL_Point){x + 10, y + 1});
    ui_write(u, tr(u, hero->label), x + 36, y, (style){hero->hp > 0 ? name_ink : COLOUR_DISABLED, .max_width = 55});
    ui_write(u, tr(u, "HP"), x + 92, y, label);
    write_number(u, "", hero->hp, x + 136, y, (style){low ? COLOUR_WARNING : COLOUR_CREAM, .align = ALIGN_RIGHT});
    write_number(u, "/", hero->hp_max, x + 137, y, (style){COLOUR_FAINT, FONT_SMALL});
    skin_gauge(u, x + 170, y + 6, 56, hero->hp, hero->hp_max, low ? GAUGE_LOW_HEALTH : GAUGE_HEALTH);
    ui_write(u, tr(u, "MP"), x + 242, y, label);
    write_number(u, "", hero->mp, x + 280, y, (style){.align = ALIGN_RIGHT});
}

SDL_Rect status_battle_area(const view *v) {
    int rows = 0;
    for (int i = 0; i < PARTY_SEATS; i++) rows += v->seats[i].taken;
    int height = 12 + max_int(rows, USUAL_ROWS) * STATUS_ROW_HEIGHT;
    return (SDL_Rect){SCREEN_WIDTH - SCREEN_MARGIN - STATUS_WIDTH, PANEL_BOTTOM - height, STATUS_WIDTH, height};
}

void status_draw_battle(const ui *u, const view *v, const seat_view *commanded) {
    SDL_Rect area = status_battle_area(v);
    skin_window(u, area);
    int y = area.y + 6;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken) continue;
        bool ready = hero->state == TURN_READY;
        if (hero == commanded) skin_fill(u, (SDL_Rect){area.x + 31, y, 59, LINE_HEIGHT}, COLOUR_BAR, OPAQUE);
        status_draw_vitals(u, hero, area.x, y, ready ? COLOUR_GOLD : COLOUR_CREAM);
        ui_write(u, tr(u, "ATB"), area.x + STATUS_VITALS_WIDTH, y, (style){COLOUR_LABEL, FONT_SMALL});
        skin_gauge(u, area.x + 324, y + 4, 110, hero->gauge, GAUGE_FULL, ready ? GAUGE_READY : GAUGE_FILLING);
        y += STATUS_ROW_HEIGHT;
    }
}
