// lobby_screen.c: a server's parties: resume one, ask to join one, or found one. The player's own server also
// offers to host their copies.
#include "client/app/screens.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { AFTER_FOUND, AFTER_REFRESH, AFTER_LEAVE, AFTER_ROWS }; // The rows below the parties and copies.
enum { TOP = 160, WIDTH = 500, MAX_ROWS = 7, SERVER_SHOWN_BYTES = sizeof "255.255.255.255:65535" };

typedef struct {
    screen base;
    int cursor;
    copy_list copies;
} lobby;

static const client_state *state_of(const app *a) { return client_state_of(app_client(a)); }

static int count_games(const lobby *l, const app *a) { return state_of(a)->lobby.count + l->copies.count; }

static const kept_copy *chosen_copy(const lobby *l, const app *a) {
    int index = l->cursor - state_of(a)->lobby.count;
    return index >= 0 && index < l->copies.count ? &l->copies.all[index] : NULL;
}

static void host_copy(app *a, const kept_copy *copy) {
    destination to = {.is_local = true};
    trouble t = {text_of(MESSAGE_ID("This copy could not be hosted."))};
    TEXT_COPY(to.name, connection_destination(a->connection)->name);
    if (path_join(to.import, a->profile.copies_folder, copy->file, &t.cause))
        app_restart(a, &to);
    else
        app_fail(a, &t);
}

static void choose_game(const lobby *l, app *a) {
    if (chosen_copy(l, a))
        host_copy(a, chosen_copy(l, a));
    else
        client_join(app_client(a), state_of(a)->lobby.parties[l->cursor].name);
}

static void lobby_press(screen *s, app *a, const press *p) {
    lobby *l = (lobby *)s;
    menu_move(&a->ui, &l->cursor, count_games(l, a) + AFTER_ROWS, p);
    bool cancels = press_is(p, ACTION_CANCEL);
    if (!cancels && !press_is(p, ACTION_CONFIRM)) return;
    audio_play(a->ui.audio, cancels ? SOUND_CANCEL : SOUND_CONFIRM);
    switch (cancels ? AFTER_LEAVE : l->cursor - count_games(l, a)) {
    case AFTER_FOUND: app_show(a, founding_screen()); break;
    case AFTER_REFRESH: client_join(app_client(a), NULL); break;
    case AFTER_LEAVE: app_leave(a, title_screen(a)); break;
    default: choose_game(l, a); break;
    }
}

static void lobby_update(screen *s, app *a) {
    lobby *l = (lobby *)s;
    l->cursor = min_int(l->cursor, count_games(l, a) + AFTER_ROWS - 1);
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

static menu_item describe_copy(const ui *u, const kept_copy *copy) {
    menu_item item = {copy->label.party[0] ? copy->label.party : copy->file};
    char server[SERVER_SHOWN_BYTES];
    char date[sizeof "2000-01-01 00:00"];
    struct tm local = {0};
    TEXT_COPY(server, copy->label.server[0] ? copy->label.server : "?");
    localtime_r(&copy->written.tv_sec, &local);
    if (strftime(date, sizeof date, "%F %R", &local) == 0) date[0] = '\0';
    text about = text_of(MESSAGE_ID("From {1}, {2}"));
    text_add_literal(&about, server);
    text_add_literal(&about, date);
    TEXT_COPY(item.detail, ui_format(u, &about).words);
    return item;
}

static void draw_footnote(const ui *u, const text *note, colour ink, int y) {
    phrase said = ui_format(u, note);
    style how = {ink, FONT_SMALL, .max_width = WIDTH - 28};
    skin_window(u, (SDL_Rect){(SCREEN_WIDTH - WIDTH) / 2, y, WIDTH, ui_paragraph_size(u, said.words, how).y + 12});
    ui_paragraph(u, said.words, (SCREEN_WIDTH - WIDTH) / 2 + 14, y + 5, how);
}

static void lobby_draw(const screen *s, const app *a) {
    static const char *const after[AFTER_ROWS] = {MESSAGE_ID("Found a party"), MESSAGE_ID("Refresh the list"),
                                                  MESSAGE_ID("Back to the title")};
    const ui *u = &a->ui;
    const client_state *state = state_of(a);
    const lobby *l = (const lobby *)s;
    menu_item items[LOBBY_MAX_PARTIES + MAX_COPIES + AFTER_ROWS];
    menu list = {items, 0, l->cursor, MAX_ROWS};
    for (int i = 0; i < state->lobby.count; i++) items[list.count++] = describe(u, &state->lobby.parties[i]);
    for (int i = 0; i < l->copies.count; i++) items[list.count++] = describe_copy(u, &l->copies.all[i]);
    for (int i = 0; i < AFTER_ROWS; i++) items[list.count++] = (menu_item){tr(u, after[i])};
    SDL_Rect area = {(SCREEN_WIDTH - WIDTH) / 2, TOP, WIDTH, menu_size(u, &list).y};
    menu_draw(u, &list, area);
    skin_tab(u, area, tr(u, "Choose a party"));
    text offer =
        text_of(MESSAGE_ID("Your copy of this party's save. Choose it to be the host, then invite your friends."));
    if (chosen_copy(l, a))
        draw_footnote(u, &offer, COLOUR_CREAM, area.y + area.h + 3);
    else if (state->trouble.id[0])
        draw_footnote(u, &state->trouble, COLOUR_WARNING, area.y + area.h + 3);
}

screen *lobby_screen(const app *a) {
    static const screen_kind kind = {"lobby", lobby_press, lobby_update, lobby_draw};
    lobby *l = memory_alloc(1, sizeof *l);
    l->base.kind = &kind;
    const client_state *state = state_of(a);
    if (state->trouble.id[0]) ui_print("%s", ui_format(&a->ui, &state->trouble).words);
    for (int i = 0; i < state->lobby.count; i++) ui_trace(&a->ui, "party: %s", state->lobby.parties[i].name);
    if (connection_server(a->connection)) copies_list(a->profile.copies_folder, &l->copies);
    for (int i = 0; i < l->copies.count; i++) {
        menu_item item = describe_copy(&a->ui, &l->copies.all[i]);
        ui_trace(&a->ui, "copy: %s: %s", item.label, item.detail);
    }
    return &l->base;
}
