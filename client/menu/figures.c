// figures.c: works the figures out by the rules, and writes them in three columns.
#include "client/menu/figures.h"

#include "client/core/roster.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"

enum { COLUMNS = 3, COLUMN_ROWS = 9, FIGURES = COLUMNS * COLUMN_ROWS, CLOSE_LINE = 12 };
enum { FIRST_DERIVED = COLUMN_ROWS, FIRST_SKILL = 2 * COLUMN_ROWS };

typedef struct {
    const char *label; // A message id.
    int32_t value;
    const char *unit;
} figure_line;

typedef struct {
    figure_line all[FIGURES];
} figure_lines;

static figure_lines lines_of(const client_state *state, const sheet_message *sheet) {
    profile p = roster_profile(state, sheet);
    vitals full = rules_full_vitals(&p);
    figure_lines lines = {{
        [CHARACTERISTICS] = {MESSAGE_ID("XP to level"),
                             p.level < LEVEL_MAX ? rules_xp_for_level(p.level + 1) - sheet->xp : 0, ""},
        {MESSAGE_ID("XP to spend"), sheet->unspent_xp, ""},
        [FIRST_DERIVED] = {MESSAGE_ID("Attack"), rules_attack(&p, 0), ""},
        {MESSAGE_ID("Defence"), p.protection * HP_PER_POINT, ""},
        {MESSAGE_ID("Full HP"), full.hp, ""},
        {MESSAGE_ID("Full MP"), full.mp, ""},
        {MESSAGE_ID("Accuracy"), rules_hit_percent(&p), "%"},
        {MESSAGE_ID("Dmg bonus"), rules_damage_bonus(p.is.strength) * HP_PER_POINT, ""},
        {MESSAGE_ID("Vs poison"), rules_poison_resistance(&p), "%"},
        {MESSAGE_ID("Vs disease"), rules_disease_resistance(&p), "%"},
        {MESSAGE_ID("Vs charms"), rules_will_resistance(&p), "%"},
    }};
    for (int i = 0; i < CHARACTERISTICS; i++) lines.all[i] = (figure_line){characteristic_label(i), p.is.all[i], ""};
    for (skill s = 0; s < SKILLS; s++)
        lines.all[FIRST_SKILL + s] = (figure_line){skill_label(s), rules_skill(&p, s), "%"};
    return lines;
}

// The old value gives way if the label leaves it no room.
static void draw_line(const ui *u, const figure_line *now, int32_t then, SDL_Rect at) {
    enum { ARROW = 10 };
    int end = ui_write(u, tr(u, now->label), at.x, at.y, (style){COLOUR_LABEL, FONT_SMALL});
    phrase value = number_words("", then, now->unit);
    colour ink = then == now->value ? COLOUR_CREAM : then > now->value ? COLOUR_KEYWORD : COLOUR_WARNING;
    ui_write(u, value.words, at.x + at.w, at.y, (style){ink, FONT_SMALL, ALIGN_RIGHT});
    if (then == now->value) return;
    int x = at.x + at.w - ui_width(u, value.words, FONT_SMALL) - ARROW - 1;
    skin_badge(u, then > now->value ? BADGE_UP : BADGE_DOWN, x - 3, at.y + 1);
    phrase old = number_words("", now->value, "");
    if (x - ui_width(u, old.words, FONT_SMALL) > end + 2)
        ui_write(u, old.words, x, at.y, (style){COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT});
}

void figures_draw(const ui *u, const client_state *state, const sheet_message *now, const sheet_message *then) {
    enum {
        GAP = 14,
        WIDTH = (MAIN_WIDTH - 2 * PADDING - 2 * GAP) / COLUMNS,
        TOP = BODY_Y + BODY_HEIGHT - FIGURES_HEIGHT
    };
    figure_lines before = lines_of(state, now);
    figure_lines after = lines_of(state, then);
    skin_window(u, (SDL_Rect){MAIN_X, TOP, MAIN_WIDTH, FIGURES_HEIGHT});
    for (int i = 0; i < FIGURES; i++) {
        SDL_Rect at = {MAIN_X + PADDING + i / COLUMN_ROWS * (WIDTH + GAP), TOP + 7 + i % COLUMN_ROWS * LINE_HEIGHT,
                       WIDTH};
        if (i > 0 && i % COLUMN_ROWS == 0)
            skin_fill(u, (SDL_Rect){at.x - GAP / 2, TOP + 10, 1, FIGURES_HEIGHT - 20}, COLOUR_BAR, OPAQUE);
        if (i == CHARACTERISTICS) layout_rule(u, at.x, at.y + 1, WIDTH);
        draw_line(u, &before.all[i], after.all[i].value, at);
    }
}

int figures_draw_changes(const ui *u, const client_state *state, const sheet_message *now, const sheet_message *then,
                         SDL_Rect area) {
    figure_lines before = lines_of(state, now);
    figure_lines after = lines_of(state, then);
    int top = area.y;
    for (int n = -2; n < CHARACTERISTICS && area.y < top + area.h; n++) {
        int i = n < 0 ? FIRST_DERIVED + 2 + n : n; // Attack and defence come first.
        if (before.all[i].value == after.all[i].value) continue;
        draw_line(u, &before.all[i], after.all[i].value, area);
        area.y += CLOSE_LINE;
    }
    return area.y;
}
