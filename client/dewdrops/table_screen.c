// table_screen.c: the screen of a Dewdrops table: gives each press to the well, the menu or the chat, and draws them.
#include <string.h>

#include "client/app/hosting.h"
#include "client/app/screens.h"
#include "client/dewdrops/primer.h"
#include "client/dewdrops/screens.h"
#include "client/dewdrops/seating.h"
#include "client/dewdrops/sitters.h"
#include "client/dewdrops/spectacle.h"
#include "client/dewdrops/table_menu.h"
#include "client/ui/banners.h"
#include "client/ui/chat.h"
#include "shared/base/memory.h"
#include "shared/base/space.h"

enum { MENU_OVER_MATCH_X = 228, MENU_OVER_MATCH_Y = 212, RECONNECTING_Y = 120 };

typedef struct {
    screen base;
    client *client;
    table_client *table;
    spectacle show;
    table_menu menu;
    bool menu_is_open; // Over a match.
    bool primer_is_open;
    chat chat;
    banners banners;
    view field;        // Where the party is, if the player has one ...
    bool party_leaves; // ... and whether it is about to go, which would call them away.
    // As they were a frame ago.
    int people;
    phrase seats, choice;
} sitting;

static bool is_connected(const sitting *t) {
    client_phase phase = client_state_of(t->client)->phase;
    return phase == CLIENT_PLAYING || phase == CLIENT_LOBBY;
}

// Only then is there any chat.
static bool is_in_party(const sitting *t) { return client_state_of(t->client)->phase == CLIENT_PLAYING; }

static bool steers(const sitting *t) { return spectacle_is_steering(table_view_of(t->table)) && !t->menu_is_open; }

static int directions_held(const sitting *t, const ui *u) {
    int held = steers(t) ? input_buttons(u->input, u->now_ms) : 0;
    return (held & BUTTON_LEFT ? WELL_LEFT : 0) | (held & BUTTON_RIGHT ? WELL_RIGHT : 0) |
           (held & BUTTON_DOWN ? WELL_DOWN : 0);
}

static void steer(screen *s, app *a) {
    const sitting *t = (sitting *)s;
    table_hold(t->table, directions_held(t, &a->ui));
}

// Up turns too, but not on a pad, where a thumb strays onto it.
static void press_well(const sitting *t, const ui *u, const press *p) {
    bool turns_right = press_is(p, ACTION_CONFIRM) || (press_is(p, ACTION_UP) && !p->from_pad && !p->repeats);
    int turn = (turns_right ? WELL_TURN_RIGHT : 0) | (press_is(p, ACTION_CANCEL) ? WELL_TURN_LEFT : 0);
    table_hold(t->table, directions_held(t, u) | turn);
}

static void press_menu(sitting *t, app *a, const press *p) {
    table_offer chosen = table_menu_press(&t->menu, &a->ui, t->table, p);
    if (chosen == OFFER_RESUME) t->menu_is_open = false;
    if (chosen == OFFER_RULES) t->primer_is_open = true;
    if (chosen == OFFER_INVITE) hosting_invite_friends(a);
}

static void open_menu(sitting *t, const ui *u) {
    t->menu_is_open = true;
    t->menu.pointed = OFFER_RESUME;
    input_stop_repeat(u->input);
    audio_play(u->audio, SOUND_WINDOW);
}

static void press_table(screen *s, app *a, const press *p) {
    sitting *t = (sitting *)s;
    const ui *u = &a->ui;
    const table_view *v = table_view_of(t->table);
    if (!is_connected(t)) {
        if (press_is(p, ACTION_PANEL)) app_leave(a, title_screen(a));
    } else if (t->chat.open) {
        const char *line = chat_press(&t->chat, u, p);
        if (line) client_chat(t->client, line);
    } else if (press_is(p, ACTION_MENU) && t->party_leaves) {
        client_request(t->client, REQUEST_STAY, 0);
    } else if (t->primer_is_open) {
        t->primer_is_open = !menu_backs_out(u, p) && !press_is(p, ACTION_CONFIRM);
    } else if (press_is(p, ACTION_CHAT) && is_in_party(t) && !spectacle_is_steering(v)) {
        chat_open(&t->chat, u, p->from_pad);
        input_set_typing(u->input, true);
        ui_trace(u, "focus: chat");
    } else if (!t->show.is_shown || t->menu_is_open) {
        press_menu(t, a, p);
    } else if (press_is(p, ACTION_PANEL) && v->phase == TABLE_PLAYING) {
        open_menu(t, u);
    } else if (steers(t)) {
        press_well(t, u, p);
    } else {
        spectacle_press(&t->show, u, v, p);
    }
    s->types = t->chat.open;
}

// The chat's log would cover the player's own well, so while they play a line is news instead.
static void hear(sitting *t, app *a, const chat_message *heard) {
    chat_hear(&t->chat, &a->ui, heard);
    if (spectacle_is_steering(table_view_of(t->table)))
        notices_add(&a->notices, &a->ui, t->chat.log[0].words, t->chat.log[0].ink);
}

static void take_messages(sitting *t, app *a) {
    const ui *u = &a->ui;
    for (message m; client_next_event(t->client, u->now_ms, &m);) {
        if (m.type == MESSAGE_HEARD) hear(t, a, &m.chat);
        if (m.type == MESSAGE_NOTICE && m.notice.kind != NOTICE_SAVED)
            notices_add(&a->notices, u, ui_format(u, &m.notice.words).words,
                        m.notice.kind == NOTICE_TROUBLE ? COLOUR_WARNING : COLOUR_CREAM);
    }
}

static void follow_party(sitting *t, const ui *u) {
    bool has_field = is_in_party(t) && client_view(t->client, u->now_ms, &t->field);
    t->party_leaves = has_field && t->field.party.leaves_by >= 0;
    if (has_field) banners_follow(&t->banners, u, &t->field, client_state_of(t->client));
}

static void trace(sitting *t, const ui *u, const table_view *v) {
    phrase seats = seating_describe(u, v);
    phrase choice = {0};
    if (!t->show.is_shown || t->menu_is_open) phrase_append(&choice, table_menu_label(&t->menu, u, v));
    if (strcmp(seats.words, t->seats.words) != 0) ui_trace(u, "seats: %s", seats.words);
    if (choice.words[0] && strcmp(choice.words, t->choice.words) != 0) ui_trace(u, "choice: %s", choice.words);
    t->seats = seats;
    t->choice = choice;
}

static void update(screen *s, app *a) {
    sitting *t = (sitting *)s;
    const ui *u = &a->ui;
    const table_view *v = table_view_of(t->table);
    int32_t last_match = t->show.match;
    audio_follow_interface_music(u->audio, "dewdrops");
    spectacle_follow(&t->show, u, t->table);
    if (t->show.match != last_match) t->primer_is_open = false;
    if (spectacle_is_steering(v)) s->types = t->chat.open = false;
    if (t->show.is_shown && v->phase != TABLE_PLAYING) t->menu.pointed = OFFER_READY;
    if (v->phase != TABLE_PLAYING) t->menu_is_open = false;
    take_messages(t, a);
    follow_party(t, u);
    int people = table_count(v, SITTER_PERSON) + v->watcher_count;
    if (people > t->people && !t->show.is_shown) audio_play(u->audio, SOUND_JOIN);
    t->people = people;
    if (u->verbose) trace(t, u, v);
}

// Moved right, clear of the player's own well.
static void draw_departure(const sitting *t, const ui *u) {
    SDL_Rect whole;
    SDL_RenderGetViewport(u->renderer, &whole);
    SDL_RenderSetViewport(u->renderer,
                          &(SDL_Rect){whole.x + MENU_OVER_MATCH_X, whole.y, whole.w - MENU_OVER_MATCH_X, whole.h});
    banners_draw_countdown(u, &t->field, client_state_of(t->client), MENU_OVER_MATCH_Y);
    SDL_RenderSetViewport(u->renderer, &whole);
}

static void draw_news(const sitting *t, const app *a) {
    const ui *u = &a->ui;
    const client_state *state = client_state_of(t->client);
    int y = t->show.is_shown ? SCREEN_MARGIN : hosting_draw_signal(a, SCREEN_MARGIN);
    if (state->knock.serial)
        y = notice_draw(
            u, ui_format_with(u, MESSAGE_ID("*{1}* asks to join. Leave the table to answer."), state->knock.name).words,
            COLOUR_GOLD, y);
    notices_draw(&a->notices, u, y);
    if (t->party_leaves) draw_departure(t, u);
    if (is_connected(t)) return;
    skin_veil(u, 90);
    skin_strip(u, tr(u, reconnection_words(state)), SCREEN_WIDTH / 2, RECONNECTING_Y,
               (style){COLOUR_GOLD, .align = ALIGN_CENTRE});
}

static void draw(const screen *s, const app *a) {
    const sitting *t = (const sitting *)s;
    const ui *u = &a->ui;
    const table_view *v = table_view_of(t->table);
    skin_picture(u, "puzzle/backdrop.png", SCREEN_WIDTH / 2, 0);
    if (t->show.is_shown) {
        spectacle_draw(&t->show, u, v);
        if (t->menu_is_open) table_menu_draw(&t->menu, u, v, (SDL_Point){MENU_OVER_MATCH_X, MENU_OVER_MATCH_Y});
    } else if (t->primer_is_open) {
        primer_draw(u);
    } else {
        seating_draw(u, v, is_in_party(t));
        table_menu_draw(&t->menu, u, v, (SDL_Point){SCREEN_MARGIN, SEATING_TOP});
    }
    if (!spectacle_is_steering(v)) chat_draw(&t->chat, u, SCREEN_HEIGHT - 2 * SCREEN_MARGIN - STRIP_HEIGHT);
    draw_news(t, a);
}

screen *table_screen(const app *a) {
    static const screen_kind kind = {"table", press_table, update, draw, .is_in_game = true, .steer = steer};
    sitting *t = memory_alloc(1, sizeof *t);
    t->base.kind = &kind;
    t->client = app_client(a);
    t->table = client_table(t->client);
    return &t->base;
}
