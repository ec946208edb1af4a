// title_screen.c: New game, Continue, Join and Quit.
#include "client/app/screens.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

typedef enum { TITLE_NEW_GAME, TITLE_CONTINUE, TITLE_JOIN, TITLE_QUIT, TITLE_CHOICES } title_choice;

enum { MENU_Y = 244, MENU_WIDTH = 140 };

typedef struct {
    screen base;
    title_choice offered[TITLE_CHOICES];
    int count, cursor;
} title;

static void resume(app *a) {
    destination to = {.is_local = true};
    TEXT_COPY(to.name, a->asked->name ? a->asked->name : a->profile.preferences.name);
    if (to.name[0])
        app_connect(a, &to);
    else
        app_show(a, name_screen(a, false));
}

static void title_press(screen *s, app *a, const press *p) {
    title *t = (title *)s;
    menu_move(&a->ui, &t->cursor, t->count, p);
    if (!press_is(p, ACTION_CONFIRM)) return;
    audio_play(a->ui.audio, SOUND_CONFIRM);
    switch (t->offered[t->cursor]) {
    case TITLE_NEW_GAME: app_show(a, name_screen(a, true)); break;
    case TITLE_CONTINUE: resume(a); break;
    case TITLE_JOIN: app_show(a, join_screen(a, NULL)); break;
    default: a->quits = true; break;
    }
}

static void title_draw(const screen *s, const app *a) {
    static const char *const labels[TITLE_CHOICES] = {MESSAGE_ID("New game"), MESSAGE_ID("Continue"),
                                                      MESSAGE_ID("Join"), MESSAGE_ID("Quit")};
    const title *t = (const title *)s;
    const ui *u = &a->ui;
    menu_item items[TITLE_CHOICES] = {0};
    for (int i = 0; i < t->count; i++) items[i].label = tr(u, labels[t->offered[i]]);
    menu choices = {items, t->count, t->cursor};
    SDL_Point size = menu_size(u, &choices);
    size.x = max_int(size.x, MENU_WIDTH);
    menu_draw(u, &choices, (SDL_Rect){(SCREEN_WIDTH - size.x) / 2, MENU_Y, size.x, size.y});

    int bottom_line = SCREEN_HEIGHT - LINE_HEIGHT - 4;
    phrase prompt = ui_format_with(u, MESSAGE_ID("*{1}* confirm"), tr(u, input_prompt(u->input, ACTION_CONFIRM)));
    skin_tag(u, prompt.words, SCREEN_WIDTH / 2, bottom_line, (style){.size = FONT_SMALL, .align = ALIGN_CENTRE});
    ui_write(u, WHENFOLK_VERSION, SCREEN_WIDTH - SCREEN_MARGIN, bottom_line,
             (style){COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT});
}

screen *title_screen(const app *a) {
    static const screen_kind kind = {"title", title_press, .draw = title_draw};
    title *t = memory_alloc(1, sizeof *t);
    t->base.kind = &kind;
    bool has_saves = profile_has_saves(&a->profile);
    for (title_choice c = 0; c < TITLE_CHOICES; c++)
        if (c != TITLE_CONTINUE || has_saves) t->offered[t->count++] = c;
    t->cursor = has_saves ? TITLE_CONTINUE : TITLE_NEW_GAME;
    return &t->base;
}
