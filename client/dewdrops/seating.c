// seating.c: the title, a row for each seat, and a line of news.
#include "client/dewdrops/seating.h"

#include <stdio.h>

#include "client/dewdrops/lettering.h"
#include "client/dewdrops/sitters.h"
#include "client/dewdrops/spectacle.h"
#include "client/dewdrops/well_picture.h"
#include "client/ui/hint.h"
#include "shared/base/space.h"

enum {
    LEFT = 258,
    WIDTH = SCREEN_WIDTH - SCREEN_MARGIN - LEFT,
    HEAD = 21,
    ROW_HEIGHT = 26,
    NAME_X = LEFT + 44,
    NAME_WIDTH = 118,
    SCORE_X = LEFT + 216,
    CHAIN_X = LEFT + 250,
    WINS_X = LEFT + 302,
    READY_X = LEFT + 348,
    TITLE_Y = 38,
    TITLE_WAVE_MS = 3600,
};

// A drop of each colour in play dances beside it.
static void draw_title(const ui *u, const table_view *v) {
    const char *title = tr(u, "DEWDROPS");
    int age_ms = (int)(u->now_ms % TITLE_WAVE_MS);
    lettering_draw(u, title, (SDL_Point){SCREEN_WIDTH / 2, TITLE_Y}, LETTERS_TALL, age_ms);
    int half = lettering_width(title, LETTERS_TALL) / 2 + 22;
    for (int i = 0; i < v->colours; i++) {
        static const int lifts[] = {0, 0, 5, 8, 9, 8, 5, 0};
        int frame = (int)((u->now_ms / 70 + (uint64_t)i * 5) % 20);
        int x = SCREEN_WIDTH / 2 + (i % 2 ? 1 : -1) * (half + i / 2 * 26) - CELL_LARGE / 2;
        drop_pose attitude = frame < 2 ? POSE_SQUASHED : POSE_ALONE;
        drop_draw(u, DROP_RED + i, frame == 2 ? POSE_STRETCHED : attitude,
                  (SDL_Rect){x, TITLE_Y - 6 - (frame < 8 ? lifts[frame] : 0), CELL_LARGE, CELL_LARGE});
    }
}

static void write_number(const ui *u, int32_t number, int x, int y, style how) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", (int)number);
    ui_write(u, digits, x, y, how);
}

static void draw_row(const ui *u, const table_view *v, int seat, int top) {
    const sitter *who = &v->seats[seat];
    int y = top + 5;
    if (seat % 2 == 0) skin_fill(u, (SDL_Rect){LEFT + 5, top, WIDTH - 10, ROW_HEIGHT}, COLOUR_INK, 70);
    sitter_draw(u, who, seat, LEFT + 8, top);
    if (who->kind == SITTER_NONE) {
        ui_write(u, tr(u, "Free seat"), NAME_X, y, (style){COLOUR_DISABLED, FONT_SMALL});
        return;
    }
    int end = ui_write(u, sitter_name(u, who), NAME_X, y,
                       (style){seat == v->own_seat ? COLOUR_GOLD : COLOUR_CREAM, .max_width = NAME_WIDTH});
    if (who->kind == SITTER_COMPUTER)
        ui_write(u, computer_level(u, who->strength), end + 5, y, (style){COLOUR_FAINT, FONT_SMALL});
    if (who->has_well) {
        write_number(u, v->wells[seat].score, SCORE_X, y, (style){COLOUR_KEYWORD, FONT_SMALL, ALIGN_RIGHT});
        write_number(u, v->wells[seat].best_chain, CHAIN_X, y, (style){COLOUR_KEYWORD, FONT_SMALL, ALIGN_CENTRE});
    }
    if (v->phase == TABLE_FINISHED && v->winner == seat)
        table_mark_draw(u, MARK_CROWN, (SDL_Point){WINS_X - 18, y + 8});
    write_number(u, who->wins, WINS_X, y,
                 (style){who->wins > 0 ? COLOUR_GOLD : COLOUR_DISABLED, .align = ALIGN_CENTRE});
    if (who->is_ready)
        table_mark_draw(u, MARK_TICK, (SDL_Point){READY_X, y + 8});
    else
        ui_write(u, "...", READY_X, y - 2, (style){COLOUR_FAINT, .align = ALIGN_CENTRE});
}

static void draw_headings(const ui *u, const table_view *v) {
    const style centred = {COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE};
    int y = SEATING_TOP + 5;
    if (v->phase == TABLE_FINISHED) {
        ui_write(u, tr(u, "Score"), SCORE_X, y, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT});
        ui_write(u, tr(u, "Chain"), CHAIN_X, y, centred);
    }
    ui_write(u, tr(u, "Wins"), WINS_X, y, centred);
    ui_write(u, tr(u, "Ready"), READY_X, y, centred);
}

static phrase watchers_of(const ui *u, const table_view *v) {
    phrase names = {0};
    for (int i = 0; i < v->watcher_count; i++) {
        if (i > 0) phrase_append(&names, ", ");
        phrase_append(&names, v->watchers[i]);
    }
    return v->watcher_count > 0 ? ui_format_with(u, MESSAGE_ID("Watching: *{1}*"), names.words) : names;
}

static phrase news_of(const ui *u, const table_view *v) {
    if (v->wait_steps > 0)
        return ui_amount(u, MESSAGE_ID("Those who are ready start in *{1}* s."),
                         (v->wait_steps + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND);
    if (v->watcher_count > 0 || v->phase != TABLE_FINISHED) return watchers_of(u, v);
    return spectacle_verdict(u, v);
}

void seating_draw(const ui *u, const table_view *v, bool can_chat) {
    SDL_Rect window = {LEFT, SEATING_TOP, WIDTH, HEAD + TABLE_SEATS * ROW_HEIGHT + 21};
    draw_title(u, v);
    skin_window(u, window);
    skin_tab(u, window, ui_amount(u, MESSAGE_ID("Table {1}"), v->number).words);
    draw_headings(u, v);
    for (int seat = 0; seat < TABLE_SEATS; seat++) draw_row(u, v, seat, SEATING_TOP + HEAD + seat * ROW_HEIGHT);
    ui_write(u, news_of(u, v).words, LEFT + WIDTH / 2, window.y + window.h - 22,
             (style){v->wait_steps > 0 ? COLOUR_WARNING : COLOUR_CREAM, FONT_SMALL, ALIGN_CENTRE, WIDTH - 24});

    phrase keys = ui_prompt(u, MESSAGE_ID("*{1}* confirm"), ACTION_CONFIRM);
    if (can_chat) {
        phrase_append(&keys, "   ");
        phrase_append(&keys, ui_prompt(u, MESSAGE_ID("*{1}* chat"), ACTION_CHAT).words);
    }
    hint_draw_words(u, keys.words);
}

phrase seating_describe(const ui *u, const table_view *v) {
    phrase all = {0};
    for (const sitter *who = v->seats; who < v->seats + TABLE_SEATS; who++) {
        if (who->kind == SITTER_NONE) continue;
        char one[NAME_BYTES + 32];
        snprintf(one, sizeof one, "%s %d%s; ", sitter_name(u, who), (int)who->wins, who->is_ready ? " ready" : "");
        phrase_append(&all, one);
    }
    phrase_append(&all, watchers_of(u, v).words);
    return all;
}
