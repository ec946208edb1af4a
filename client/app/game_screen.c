// game_screen.c: keeps every window in step with the client core.
#include <stdio.h>
#include <string.h>

#include "client/app/applied_options.h"
#include "client/app/game.h"
#include "client/app/screens.h"
#include "client/ui/hint.h"
#include "client/ui/places.h"
#include "shared/base/memory.h"

enum { SAVED_REST_MS = 30000, HINT_MS = 20000 };

// A puzzle saves at every move, which would make a nuisance of the news.
static void tell_of_save(game *g, app *a) {
    const ui *u = &a->ui;
    bool is_saving = g->menus.rail.open && g->menus.rail.page == EMBLEM_SAVE;
    if (!is_saving && u->now_ms < g->quiet_until_ms) return;
    g->quiet_until_ms = u->now_ms + SAVED_REST_MS;
    audio_play(u->audio, SOUND_SAVED);
    notices_add(&a->notices, u, tr(u, "Saved"), COLOUR_KEYWORD);
}

static void take_notice(game *g, app *a, const notice_message *news) {
    const ui *u = &a->ui;
    phrase said = ui_format(u, &news->words);
    if (news->kind == NOTICE_ARRIVAL) audio_play(u->audio, SOUND_JOIN);
    if (news->kind == NOTICE_TROUBLE) g->quiet_until_ms = 0; // After a failed save, the next good one is news.
    if (news->kind == NOTICE_TROUBLE)
        notices_warn(&a->notices, u, said.words, NULL);
    else if (news->kind == NOTICE_SAVED)
        tell_of_save(g, a);
    else
        notices_add(&a->notices, u, said.words, COLOUR_CREAM);
}

static void take_ping(game *g, app *a, const cue_message *cue) {
    const ui *u = &a->ui;
    const ping *added = pings_add(&g->pings, cue, u->now_ms);
    audio_play(u->audio, SOUND_PING);
    ui_trace(u, "ping: %s: %s", added->from, added->map_id);
    if (strcmp(added->map_id, g->view.map_id) == 0 || !text_is_id(added->map_id)) return;
    text news = text_of(MESSAGE_ID("*{1}* points something out: {2}"));
    text_add_literal(&news, added->from);
    text_add_message(&news, place_title(a->maps, added->map_id));
    notices_add(&a->notices, u, ui_format(u, &news).words, COLOUR_CREAM);
}

static void take_cue(game *g, app *a, const cue_message *cue) {
    if (cue->kind == CUE_PING)
        take_ping(g, a, cue);
    else if (cue->kind == CUE_CREDIT)
        credits_add(&g->ending.credits, &cue->words);
    else if (cue->kind == CUE_ENDING)
        ending_open(&g->ending, &a->ui, cue);
    else
        cues_add(&g->stage.cues, &a->ui, &g->view, &g->stage.camera, cue, g->state->welcome.speed);
}

// A menu covers the chat's log, but not the news.
static void take_chat(game *g, app *a, const chat_message *heard) {
    chat_hear(&g->chat, &a->ui, heard);
    if (g->menus.front == MENUS_NONE) return;
    if (heard->is_host) {
        notices_add(&a->notices, &a->ui, g->chat.log[0].words, g->chat.log[0].ink);
        return;
    }
    phrase line = ui_format_with(&a->ui, "*{1}*", heard->from);
    phrase_append(&line, tr(&a->ui, ": "));
    phrase_append(&line, heard->is_phrase ? tr(&a->ui, heard->line) : heard->line);
    notices_add(&a->notices, &a->ui, line.words, COLOUR_CREAM);
}

static void take_events(game *g, app *a) {
    const ui *u = &a->ui;
    for (message m; client_next_event(g->client, u->now_ms, &m);) {
        if (m.type == MESSAGE_NOTICE) take_notice(g, a, &m.notice);
        if (m.type == MESSAGE_HEARD) take_chat(g, a, &m.chat);
        if (m.type == MESSAGE_REJECTED) audio_play(u->audio, SOUND_REFUSE);
        if (m.type == MESSAGE_CUE) take_cue(g, a, &m.cue);
        if (m.type == MESSAGE_SLOTS || m.type == MESSAGE_OUTCOME || m.type == MESSAGE_ROLLED) game_tell_menus(g, a, &m);
    }
}

static void follow_connection(game *g, const ui *u) {
    bool connected = g->state->phase == CLIENT_PLAYING;
    if (connected != g->connected) ui_trace(u, "connection: %s", connected ? "playing" : "reconnecting");
    if (!connected && !g->ending.open) credits_free(&g->ending.credits); // Those that were cut short come again.
    g->connected = connected;
    if (g->state->knock.serial && g->state->knock.serial != g->knock) {
        audio_play(u->audio, SOUND_JOIN);
        ui_trace(u, "knock: %s", g->state->knock.name);
    }
    g->knock = g->state->knock.serial;
}

static void follow_mode(game *g, const ui *u) {
    static const char *const names[] = {[MODE_FIELD] = "field",
                                        [MODE_BATTLE] = "battle",
                                        [MODE_AFTERMATH] = "aftermath",
                                        [MODE_SCENE] = "scene",
                                        [MODE_ADVANCE] = "advance"};
    if (g->mode == g->view.mode) return;
    g->mode = g->view.mode;
    if (g->mode == MODE_BATTLE || g->mode == MODE_SCENE) {
        g->panel.open = g->phrases.open = false;
        journal_close(&g->journal);
    }
    ui_trace(u, "mode: %s", names[g->mode]);
}

static void follow_music(game *g, const ui *u) {
    bool is_fighting = g->view.mode == MODE_BATTLE || g->view.mode == MODE_AFTERMATH || g->view.mode == MODE_ADVANCE;
    audio_follow_music(u->audio, g->view.music, is_fighting ? MUSIC_CUTS : MUSIC_FADES);
    if (strcmp(g->music, g->view.music) != 0) ui_trace(u, "music: %s", g->view.music);
    TEXT_COPY(g->music, g->view.music);
}

static void follow_field(game *g, const ui *u) {
    const map_object *place = place_underfoot(&g->view);
    if (place && place != g->place) ui_trace(u, "place: %s", tr(u, place_name(place)));
    g->place = place;
    if (input_take_touch(u->input) && g->view.idle) client_request(g->client, REQUEST_AWAKE, 0);
}

bool game_shows_hint(const game *g, const app *a) {
    return option_get(&a->profile.preferences.options, OPTION_CONTROLS_HINT) && g->mode == MODE_FIELD &&
           g->focus == FOCUS_FIELD;
}

static void follow_hint(game *g, app *a) {
    if (game_shows_hint(g, a)) g->hinted_ms += ui_since_ms(&a->ui, g->frame_ms);
    g->frame_ms = a->ui.now_ms;
    if (g->hinted_ms < HINT_MS) return;
    g->hinted_ms = 0;
    player_options seen = a->profile.preferences.options;
    option_set(&seen, OPTION_CONTROLS_HINT, false);
    keep_options(a, &seen);
}

static void trace_change(const ui *u, const char *topic, phrase *traced, const phrase *now) {
    if (strcmp(now->words, traced->words) != 0) ui_trace(u, "%s: %s", topic, now->words);
    *traced = *now;
}

static void trace_standing(game *g, const ui *u) {
    phrase now = hint_words(u);
    trace_change(u, "controls", &g->controls, &now);
    snprintf(now.words, sizeof now.words, "%s, speed %d", g->view.party.wait_mode ? "wait" : "active",
             g->view.party.battle_speed);
    trace_change(u, "party options", &g->party_options, &now);
    const actor_view *own = stage_own_hero(&g->view);
    if (!own || g->mode != MODE_FIELD || strcmp(own->action, g->stride) == 0) return;
    TEXT_COPY(g->stride, own->action);
    ui_trace(u, "hero: %s", g->stride);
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
    follow_music(g, u);
    take_events(g, a);
    follow_mode(g, u);
    battle_control_follow(&g->battle, &g->stage, u, g->client, &g->view);
    follow_field(g, u);
    dialogue_follow(&g->dialogue, u, g->state);
    banners_follow(&g->banners, u, &g->view, g->state);
    journal_follow(&g->journal, u, g->state);
    ending_follow(&g->ending, u);
    game_follow_menus(g, a);
    follow_hint(g, a);
    if (u->verbose) trace_standing(g, u);
    game_refocus(g, u);
}

static void game_release(screen *s) {
    game *g = (game *)s;
    stage_free(&g->stage);
    journal_close(&g->journal);
    credits_free(&g->ending.credits);
}

screen *game_screen(const app *a) {
    static const screen_kind kind = {"game", game_press, game_update, game_draw, game_release, .is_in_game = true};
    game *g = memory_alloc(1, sizeof *g);
    g->base = (screen){&kind, .walks = true};
    g->client = app_client(a);
    g->state = client_state_of(g->client);
    g->frame_ms = a->ui.now_ms;
    g->menus.offers_creation = connection_destination(a->connection)->errand == ERRAND_FOUND;
    return &g->base;
}
