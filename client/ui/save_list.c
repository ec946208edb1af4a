// save_list.c: each save's place, heroes, levels and play time.
#include "client/ui/save_list.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MAX_ROWS = 4, ROW_HEIGHT = 39, TEXT_X = 32, TEXT_WIDTH = SAVE_LIST_WIDTH - TEXT_X - 14, HEROES_WIDTH = 380 };

static phrase play_time(int32_t seconds) {
    phrase time;
    snprintf(time.words, sizeof time.words, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return time;
}

static const char *name_of(const ui *u, const saved_hero *hero) {
    return hero->is_renamed ? hero->name : tr(u, hero->name);
}

static void draw_hero(const ui *u, const saved_hero *hero, int x, int y, int width) {
    phrase level = ui_amount(u, MESSAGE_ID("Lv{1}"), hero->level);
    skin_fill(u, (SDL_Rect){x, y, FACE_WIDTH + 2, FACE_HEIGHT + 2}, COLOUR_INK, OPAQUE);
    sprite_draw_face(sprites_get(u->sprites, hero->sprite), (SDL_Point){x + 1, y + 1});
    int room = width - FACE_WIDTH - 10 - ui_width(u, level.words, FONT_SMALL);
    int end = ui_write(u, name_of(u, hero), x + FACE_WIDTH + 4, y, (style){.size = FONT_SMALL, .max_width = room});
    ui_write(u, level.words, end + 3, y, (style){COLOUR_KEYWORD, FONT_SMALL});
}

static void draw_row(const ui *u, const save_row *row, int x, int y, bool chosen) {
    if (chosen) skin_cursor(u, x, y, TEXT_WIDTH + 5);
    int tag_width = min_int(ui_width(u, row->tag, FONT_SMALL), TEXT_WIDTH * 2 / 3);
    ui_write(u, row->tag, x + TEXT_WIDTH, y,
             (style){chosen ? COLOUR_CHOSEN : COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT, tag_width});
    ui_write(u, row->heading, x, y,
             (style){chosen ? COLOUR_CHOSEN : COLOUR_GOLD, .max_width = TEXT_WIDTH - tag_width - 8});
    y += LINE_HEIGHT + 1;
    if (!row->entry.used) {
        ui_write(u, row->note, x, y,
                 (style){row->is_broken ? COLOUR_WARNING : COLOUR_FAINT, FONT_SMALL, .max_width = TEXT_WIDTH});
        return;
    }
    int width = HEROES_WIDTH / max_int(row->entry.hero_count, PARTY_SEATS - 1);
    for (int i = 0; i < row->entry.hero_count; i++) draw_hero(u, &row->entry.heroes[i], x + i * width, y, width);
    ui_write(u, play_time(row->entry.play_seconds).words, x + TEXT_WIDTH, y,
             (style){.size = FONT_SMALL, .align = ALIGN_RIGHT});
}

SDL_Rect save_list_draw(const ui *u, const save_row *rows, int count, int cursor, SDL_Point top_left) {
    int shown = min_int(count, MAX_ROWS);
    int first = clamp_int(cursor - shown / 2, 0, count - shown);
    SDL_Rect area = {top_left.x, top_left.y, SAVE_LIST_WIDTH, shown * ROW_HEIGHT + 12};
    skin_window(u, area);
    for (int i = 0; i < shown; i++) {
        int y = area.y + 8 + i * ROW_HEIGHT;
        if (i > 0) skin_fill(u, (SDL_Rect){area.x + 12, y - 3, area.w - 24, 1}, COLOUR_BAR, OPAQUE);
        draw_row(u, &rows[first + i], area.x + TEXT_X, y, first + i == cursor);
    }
    skin_scroll_marks(u, area, first > 0, first + shown < count);
    return area;
}

phrase save_row_describe(const ui *u, const save_row *row) {
    phrase said;
    snprintf(said.words, sizeof said.words, "%s | %s | ", row->tag, row->heading);
    for (const saved_hero *hero = row->entry.heroes; hero < END_OF(row->entry.heroes, row->entry.hero_count); hero++) {
        char level[16];
        snprintf(level, sizeof level, " %d, ", hero->level);
        phrase_append(&said, name_of(u, hero));
        phrase_append(&said, level);
    }
    phrase_append(&said, row->entry.used ? play_time(row->entry.play_seconds).words : row->note);
    return said;
}
