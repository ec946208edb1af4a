// hall.c: moves the pointer between a hall's two windows, and draws them.
#include "client/app/hall.h"

#include "client/ui/hint.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    TOP = 156,
    GAMES_X = SCREEN_WIDTH - SCREEN_MARGIN - SAVE_LIST_WIDTH,
    COMMANDS_WIDTH = GAMES_X - SCREEN_MARGIN - 4,
    LONE_MENU_BOTTOM = 326,
    PADDING = 14,
};

void hall_add_command(hall *h, const char *label, void (*run)(app *a)) {
    h->commands[h->command_count++] = (hall_command){label, run};
}

static const hall_game *chosen_game(const hall *h) {
    return h->cursor >= h->command_count ? &h->games[h->cursor - h->command_count] : NULL;
}

static void trace(hall *h, const ui *u) {
    if (h->traced == h->cursor) return;
    h->traced = h->cursor;
    ui_trace(u, "choice: %s",
             chosen_game(h) ? save_row_describe(u, &h->rows[h->cursor - h->command_count]).words
                            : tr(u, h->commands[h->cursor].label));
}

static void hall_press(screen *s, app *a, const press *p) {
    hall *h = (hall *)s;
    const ui *u = &a->ui;
    menu_move(u, &h->cursor, h->command_count + h->game_count, p);
    const hall_game *game = chosen_game(h);
    if (h->game_count > 0 && press_is(p, game ? ACTION_LEFT : ACTION_RIGHT)) {
        h->cursor = game ? 0 : h->command_count;
        audio_play(u->audio, SOUND_CURSOR);
    } else if (press_is(p, ACTION_CONFIRM)) {
        audio_play(u->audio, SOUND_CONFIRM);
        if (game)
            hall_play(a, game);
        else
            h->commands[h->cursor].run(a);
    } else if (press_is(p, ACTION_MENU) && game && hall_can_manage(game)) {
        audio_play(u->audio, SOUND_WINDOW);
        hall_manage(a, game);
    } else if (press_is(p, ACTION_CANCEL) && h->cancel) {
        audio_play(u->audio, SOUND_CANCEL);
        h->cancel(a);
    }
    trace(h, u);
}

static void hall_update(screen *s, app *a) { trace((hall *)s, &a->ui); }

static void draw_commands(const hall *h, const ui *u, bool stands_alone) {
    menu_item items[HALL_MAX_COMMANDS] = {0};
    for (int i = 0; i < h->command_count; i++) items[i].label = tr(u, h->commands[i].label);
    menu choices = {items, h->command_count, chosen_game(h) ? -1 : h->cursor};
    SDL_Point size = menu_size(u, &choices);
    int width = max_int(size.x, COMMANDS_WIDTH);
    menu_draw(u, &choices,
              stands_alone ? (SDL_Rect){(SCREEN_WIDTH - width) / 2, LONE_MENU_BOTTOM - size.y, width, size.y}
                           : (SDL_Rect){SCREEN_MARGIN, TOP, COMMANDS_WIDTH, size.y});
}

static SDL_Rect draw_problem(const hall *h, const ui *u) {
    style how = {COLOUR_WARNING, FONT_SMALL, .max_width = SAVE_LIST_WIDTH - 2 * PADDING};
    SDL_Rect area = {GAMES_X, TOP, SAVE_LIST_WIDTH, ui_paragraph_size(u, h->problem.words, how).y + 18};
    skin_window(u, area);
    ui_paragraph(u, h->problem.words, GAMES_X + PADDING, TOP + 9, how);
    return area;
}

static void draw_hint(const hall *h, const ui *u) {
    const hall_game *game = chosen_game(h);
    phrase hint = ui_prompt(u, MESSAGE_ID("*{1}* confirm"), ACTION_CONFIRM);
    if (game && hall_can_manage(game)) {
        const char *more = game->party.i_founded ? MESSAGE_ID("*{1}* export or delete") : MESSAGE_ID("*{1}* export");
        phrase_append(&hint, "   ");
        phrase_append(&hint, ui_prompt(u, more, ACTION_MENU).words);
    }
    hint_draw_words(u, hint.words);
}

static void hall_draw(const screen *s, const app *a) {
    const hall *h = (const hall *)s;
    const ui *u = &a->ui;
    draw_commands(h, u, h->game_count == 0 && !h->problem.words[0]);
    if (h->problem.words[0]) skin_tab(u, draw_problem(h, u), h->heading);
    int pointed = max_int(h->cursor - h->command_count, -1);
    if (h->game_count > 0)
        skin_tab(u, save_list_draw(u, h->rows, h->game_count, pointed, (SDL_Point){GAMES_X, TOP}), h->heading);
    draw_hint(h, u);
    ui_write(u, WHENFOLK_VERSION, SCREEN_WIDTH - SCREEN_MARGIN, SCREEN_HEIGHT - LINE_HEIGHT - 4,
             (style){COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT});
}

static void hall_release(screen *s) {
    free(((hall *)s)->games);
    free(((hall *)s)->rows);
}

hall *hall_create(const char *name, const char *heading) {
    hall *h = memory_alloc(1, sizeof *h);
    h->kind = (screen_kind){name, hall_press, hall_update, hall_draw, hall_release};
    h->base.kind = &h->kind;
    h->traced = -1;
    TEXT_COPY(h->heading, heading);
    return h;
}
