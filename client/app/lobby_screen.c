// lobby_screen.c: a server's parties: resume one, ask to join one, or found one.
#include "client/app/screens.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { AFTER_FOUND, AFTER_REFRESH, AFTER_LEAVE, AFTER_ROWS }; // The rows below the parties.
enum { TOP = 160, WIDTH = 440, MAX_ROWS = 7 };

typedef struct {
    screen base;
    int cursor;
} lobby;

static const client_state *state_of(const app *a) { return client_state_of(app_client(a)); }

static void lobby_press(screen *s, app *a, const press *p) {
    lobby *l = (lobby *)s;
    const lobby_message *listed = &state_of(a)->lobby;
    menu_move(&a->ui, &l->cursor, listed->count + AFTER_ROWS, p);
    bool cancels = press_is(p, ACTION_CANCEL);
    if (!cancels && !press_is(p, ACTION_CONFIRM)) return;
    audio_play(a->ui.audio, cancels ? SOUND_CANCEL : SOUND_CONFIRM);
    switch (cancels ? AFTER_LEAVE : l->cursor - listed->count) {
    case AFTER_FOUND: app_show(a, founding_screen()); break;
    case AFTER_REFRESH: client_join(app_client(a), NULL); break;
    case AFTER_LEAVE: app_leave(a, title_screen(a)); break;
    default: client_join(app_client(a), listed->parties[l->cursor].name); break;
    }
}

static void lobby_update(screen *s, app *a) {
    lobby *l = (lobby *)s;
    l->cursor = min_int(l->cursor, state_of(a)->lobby.count + AFTER_ROWS - 1);
}

static menu_item describe(const ui *u, const lobby_party *party) {
    menu_item item = {party->name};
    text about = text_of(!party->is_mine     ? MESSAGE_ID("Ask to join ({1} playing)")
                         : party->online > 0 ? MESSAGE_ID("Resume ({1} playing)")
                                             : MESSAGE_ID("Resume"));
    text_add_number(&about, party->online);
    TEXT_COPY(item.detail, ui_format(u, &about).words);
    return item;
}

static void draw_denial(const ui *u, const text *why, int y) {
    phrase said = ui_format(u, why);
    style how = {COLOUR_WARNING, FONT_SMALL, .max_width = WIDTH - 28};
    skin_window(u, (SDL_Rect){(SCREEN_WIDTH - WIDTH) / 2, y, WIDTH, ui_paragraph_size(u, said.words, how).y + 12});
    ui_paragraph(u, said.words, (SCREEN_WIDTH - WIDTH) / 2 + 14, y + 5, how);
}

static void lobby_draw(const screen *s, const app *a) {
    static const char *const after[AFTER_ROWS] = {MESSAGE_ID("Found a party"), MESSAGE_ID("Refresh the list"),
                                                  MESSAGE_ID("Back to the title")};
    const ui *u = &a->ui;
    const client_state *state = state_of(a);
    menu_item items[LOBBY_MAX_PARTIES + AFTER_ROWS];
    menu list = {items, 0, ((const lobby *)s)->cursor, MAX_ROWS};
    for (int i = 0; i < state->lobby.count; i++) items[list.count++] = describe(u, &state->lobby.parties[i]);
    for (int i = 0; i < AFTER_ROWS; i++) items[list.count++] = (menu_item){tr(u, after[i])};
    SDL_Rect area = {(SCREEN_WIDTH - WIDTH) / 2, TOP, WIDTH, menu_size(u, &list).y};
    menu_draw(u, &list, area);
    skin_tab(u, area, tr(u, "Choose a party"));
    if (state->trouble.id[0]) draw_denial(u, &state->trouble, area.y + area.h + 3);
}

screen *lobby_screen(const app *a) {
    static const screen_kind kind = {"lobby", lobby_press, lobby_update, lobby_draw};
    lobby *l = memory_alloc(1, sizeof *l);
    l->base.kind = &kind;
    const client_state *state = state_of(a);
    if (state->trouble.id[0]) ui_print("%s", ui_format(&a->ui, &state->trouble).words);
    for (int i = 0; i < state->lobby.count; i++) ui_trace(&a->ui, "party: %s", state->lobby.parties[i].name);
    return &l->base;
}
