// game_screen.c: keeps every window in step with the client core, and draws them from back to front.
#include "client/app/game.h"
#include "client/app/screens.h"
#include "client/ui/battle_panel.h"
#include "client/ui/hint.h"
#include "client/ui/status.h"
#include "shared/base/memory.h"

enum { HINT_MS = 9000, ABOVE_DIALOGUE = 281, RECONNECTING_Y = 120 };

static void take_notice(app *a, const notice_message *news) {
    const ui *u = &a->ui;
    phrase said = ui_format(u, &news->words);
    if (news->kind == NOTICE_ARRIVAL) audio_play(u->audio, SOUND_JOIN);
    if (news->kind == NOTICE_SAVED) audio_play(u->audio, SOUND_SAVED);
    if (news->kind == NOTICE_TROUBLE)
        notices_warn(&a->notices, u, said.words, NULL);
    else if (news->kind == NOTICE_SAVED)
        notices_add(&a->notices, u, tr(u, "Saved"), COLOUR_KEYWORD);
    else
        notices_add(&a->notices, u, said.words, COLOUR_CREAM);
}

static void take_events(game *g, app *a) {
    const ui *u = &a->ui;
    for (message m; client_next_event(g->client, u->now_ms, &m);) {
        if (m.type == MESSAGE_NOTICE) take_notice(a, &m.notice);
        if (m.type == MESSAGE_HEARD) chat_hear(&g->chat, u, &m.chat);
        if (m.type == MESSAGE_REJECTED) audio_play(u->audio, SOUND_REFUSE);
        if (m.type == MESSAGE_CUE)
            cues_add(&g->stage.cues, u, &g->view, &g->stage.camera, &m.cue, g->state->welcome.speed);
    }
}

static void follow_connection(game *g, const ui *u) {
    bool connected = g->state->phase == CLIENT_PLAYING;
    if (connected != g->connected) ui_trace(u, "connection: %s", connected ? "playing" : "reconnecting");
    g->connected = connected;
    if (g->state->knock.serial && g->state->knock.serial != g->knock) {
        audio_play(u->audio, SOUND_JOIN);
        ui_trace(u, "knock: %s", g->state->knock.name);
    }
    g->knock = g->state->knock.serial;
}

static void follow_mode(game *g, const ui *u) {
    static const char *const names[] = {
        [MODE_FIELD] = "field", [MODE_BATTLE] = "battle", [MODE_AFTERMATH] = "aftermath"};
    if (g->mode == g->view.mode) return;
    g->mode = g->view.mode;
    if (g->mode == MODE_BATTLE) g->panel.open = false;
    ui_trace(u, "mode: %s", names[g->mode]);
}

static void follow_battle(game *g, const ui *u) {
    battle_menu before = g->battle;
    battle_menu_follow(&g->battle, &g->view, g->state);
    if (g->battle.step == CHOOSING_NOTHING || (before.step != CHOOSING_NOTHING && before.seat == g->battle.seat))
        return;
    audio_play(u->audio, SOUND_READY);
    ui_trace(u, "turn: %s", tr(u, g->view.seats[g->battle.seat].label));
}

static void game_update(screen *s, app *a) {
    game *g = (game *)s;
    const ui *u = &a->ui;
    follow_connection(g, u);
    g->has_view = client_view(g->client, u->now_ms, &g->view);
    if (!g->has_view) return;
    error err;
    if (!stage_follow(&g->stage, u, &g->view, &err)) {
        app_fail(a, &(trouble){text_of(MESSAGE_ID("This place cannot be drawn: the game's files are damaged.")), err});
        return;
    }
    audio_follow_music(u->audio, g->view.music);
    take_events(g, a);
    follow_mode(g, u);
    follow_battle(g, u);
    dialogue_follow(&g->dialogue, u, g->state);
    game_refocus(g, u);
}

static void draw_corner(const game *g, const app *a) {
    const ui *u = &a->ui;
    int y = g->mode == MODE_BATTLE ? BANNER_Y + STRIP_HEIGHT + 4 : SCREEN_MARGIN;
    if (g->state->knock.serial && !g->panel.open) {
        text asking = text_of(MESSAGE_ID("*{1}* asks to join. Press *{2}* to answer."));
        text_add_literal(&asking, g->state->knock.name);
        text_add_message(&asking, input_prompt(u->input, ACTION_PANEL));
        y = notice_draw(u, ui_format(u, &asking).words, COLOUR_GOLD, y);
    }
    notices_draw(&a->notices, u, y);
}

static void draw_play(const game *g, const app *a) {
    const ui *u = &a->ui;
    bool hints = ui_since_ms(u, g->began_ms) < HINT_MS && g->mode == MODE_FIELD && g->focus == FOCUS_FIELD;
    stage_draw(&g->stage, u, &g->view);
    stage_draw_title(&g->stage, u, &g->view);
    if (g->mode == MODE_BATTLE) battle_panel_draw(u, &g->battle, &g->stage, &g->view, g->state);
    dialogue_draw(&g->dialogue, u);
    if (hints) hint_draw(u);

    int chat_bottom = SCREEN_HEIGHT - SCREEN_MARGIN - (hints ? STRIP_HEIGHT + 3 : 0);
    if (dialogue_is_open(&g->dialogue)) chat_bottom = ABOVE_DIALOGUE;
    if (g->mode == MODE_BATTLE) chat_bottom = status_battle_area(&g->view).y - 3;
    bool is_covered = g->panel.open || g->battle.step == CHOOSING_MOVE;
    if (g->chat.open || !is_covered) chat_draw(&g->chat, u, chat_bottom);
}

static void game_draw(const screen *s, const app *a) {
    const game *g = (const game *)s;
    const ui *u = &a->ui;
    if (g->has_view) draw_play(g, a);
    if (!g->connected) skin_veil(u, 90);
    draw_corner(g, a);
    if (g->has_view && g->panel.open) party_panel_draw(&g->panel, u, &g->view, g->state, a->maps);
    if (!g->connected)
        skin_strip(u, tr(u, "Reconnecting..."), SCREEN_WIDTH / 2, g->panel.open ? SCREEN_MARGIN : RECONNECTING_Y,
                   (style){ui_blink(u) ? COLOUR_GOLD : COLOUR_WARNING, .align = ALIGN_CENTRE});
}

static void game_release(screen *s) { stage_free(&((game *)s)->stage); }

screen *game_screen(const app *a) {
    static const screen_kind kind = {"game", game_press, game_update, game_draw, game_release, .is_in_game = true};
    game *g = memory_alloc(1, sizeof *g);
    g->base = (screen){&kind, .walks = true};
    g->client = app_client(a);
    g->state = client_state_of(g->client);
    g->began_ms = a->ui.now_ms;
    return &g->base;
}
