// banners.c: words and windows for the party's state.
#include "client/ui/banners.h"

#include <stdio.h>

#include "client/ui/party_menu.h"
#include "shared/base/number.h"

enum { COUNTDOWN_TEXT_WIDTH = 300, DIGIT_ROOM = 40, PAUSE_Y = 52, IDLE_Y = 84 };

static const char *name_of(const client_state *state, int member) {
    return member >= 0 && member < state->members.count ? state->members.all[member].name : "";
}

static int seconds_left(const party_view *party) {
    return party->leaves_by < 0 ? 0 : max_int(1, (party->leaves_in_ms + 999) / 1000);
}

static int32_t skippers_of(const view *v) { return v->mode == MODE_SCENE ? v->party.skippers : 0; }

bool banners_answer(const view *v, int member, request_message *out) {
    if (v->party.paused_by >= 0)
        *out = (request_message){REQUEST_PAUSE, 0};
    else if (v->party.leaves_by >= 0)
        *out = (request_message){REQUEST_STAY, 0};
    else if (skippers_of(v))
        *out = (request_message){REQUEST_SKIP, !party_wants_to_skip(v, member)};
    else
        return false;
    return true;
}

static phrase skipper_names(const view *v, const client_state *state) {
    phrase names = {0};
    for (int i = 0; i < state->members.count; i++) {
        if (!(skippers_of(v) >> i & 1)) continue;
        phrase_append(&names, names.words[0] ? ", " : "");
        phrase_append(&names, name_of(state, i));
    }
    return names;
}

static void announce_countdown(const ui *u, const party_view *party, const client_state *state) {
    if (party->leaves_by < 0) {
        ui_trace(u, "countdown: over");
        return;
    }
    audio_play(u->audio, SOUND_COUNTDOWN);
    ui_trace(u, "countdown: %d: %s: %s", seconds_left(party), name_of(state, party->leaves_by),
             tr(u, party->leaves_for));
}

void banners_follow(banners *b, const ui *u, const view *v, const client_state *state) {
    banners now = {v->party.paused_by >= 0, v->idle, v->my_seat < 0, seconds_left(&v->party), skippers_of(v)};
    if (now.paused != b->paused) {
        audio_play(u->audio, SOUND_PAUSE);
        ui_trace(u, "pause: %s", now.paused ? name_of(state, v->party.paused_by) : "lifted");
    }
    if (now.seconds != b->seconds) announce_countdown(u, &v->party, state);
    if (now.skippers != b->skippers) ui_trace(u, "skippers: %s", now.skippers ? skipper_names(v, state).words : "none");
    if (now.idle != b->idle) ui_trace(u, "player: %s", now.idle ? "idle" : "awake");
    if (now.watching != b->watching) ui_trace(u, "player: %s", now.watching ? "watching" : "playing");
    *b = now;
}

int banners_draw_countdown(const ui *u, const view *v, const client_state *state, int y) {
    const party_view *party = &v->party;
    if (party->leaves_by < 0) return y;
    text leading = text_of(MESSAGE_ID("*{1}* leads the party on: {2}"));
    text_add_literal(&leading, name_of(state, party->leaves_by));
    text_add_message(&leading, party->leaves_for);
    phrase said = ui_format(u, &leading);
    phrase prompt = ui_prompt(u, MESSAGE_ID("Press *{1}* to stay here."), ACTION_MENU);
    style how = {.max_width = COUNTDOWN_TEXT_WIDTH};
    SDL_Point size = ui_paragraph_size(u, said.words, how);
    SDL_Rect area = {SCREEN_MARGIN, y, DIGIT_ROOM + max_int(size.x, ui_width(u, prompt.words, FONT_SMALL)) + 14,
                     size.y + LINE_HEIGHT + 12};
    char digits[12];
    snprintf(digits, sizeof digits, "%d", seconds_left(party));
    skin_window(u, area);
    ui_write_large(u, digits, area.x + DIGIT_ROOM / 2 + 2, y + area.h / 2 - LINE_HEIGHT,
                   (style){COLOUR_GOLD, .align = ALIGN_CENTRE});
    int below = ui_paragraph(u, said.words, area.x + DIGIT_ROOM, y + 6, how);
    ui_write(u, prompt.words, area.x + DIGIT_ROOM, below, (style){COLOUR_LABEL, FONT_SMALL});
    return y + area.h + 3;
}

// In the cutscene's top bar.
static void draw_skippers(const ui *u, const view *v, const client_state *state) {
    bool agrees = party_wants_to_skip(v, state->joined.member);
    phrase prompt = ui_prompt(
        u, agrees ? MESSAGE_ID("Press *{1}* to take it back.") : MESSAGE_ID("Press *{1}* to agree."), ACTION_MENU);
    phrase who = ui_format_with(u, MESSAGE_ID("For skipping this scene: *{1}*"), skipper_names(v, state).words);
    int room = SCREEN_WIDTH - 6 * SCREEN_MARGIN - ui_width(u, prompt.words, FONT_SMALL);
    ui_write(u, who.words, 2 * SCREEN_MARGIN, 2, (style){.size = FONT_SMALL, .max_width = room});
    ui_write(u, prompt.words, SCREEN_WIDTH - 2 * SCREEN_MARGIN, 2, (style){COLOUR_GOLD, FONT_SMALL, ALIGN_RIGHT});
}

void banners_draw(const ui *u, const view *v, const client_state *state, int top) {
    if (skippers_of(v)) draw_skippers(u, v, state);
    top = banners_draw_countdown(u, v, state, top);
    if (v->my_seat < 0 && v->mode != MODE_SCENE)
        skin_tag(u, ui_prompt(u, MESSAGE_ID("You are watching. *{1}* to ask for a turn"), ACTION_PANEL).words,
                 SCREEN_MARGIN, top, (style){.size = FONT_SMALL});
    if (v->idle)
        skin_strip(u, tr(u, "Your hero is playing itself: press a key"), SCREEN_WIDTH / 2, IDLE_Y,
                   (style){ui_blink(u) ? COLOUR_GOLD : COLOUR_WARNING, .align = ALIGN_CENTRE});
}

void banners_draw_pause(const ui *u, const view *v, const client_state *state) {
    if (v->party.paused_by < 0) return;
    phrase who = ui_format_with(u, MESSAGE_ID("*{1}* has paused the game."), name_of(state, v->party.paused_by));
    phrase prompt = ui_prompt(u, MESSAGE_ID("Anyone can press *{1}* to go on."), ACTION_MENU);
    int width = max_int(ui_width(u, who.words, FONT_BODY), ui_width(u, prompt.words, FONT_SMALL)) + 48;
    skin_veil(u, 110);
    skin_window(u, (SDL_Rect){(SCREEN_WIDTH - width) / 2, PAUSE_Y, width, 86});
    ui_write_large(u, tr(u, "Pause"), SCREEN_WIDTH / 2, PAUSE_Y + 8, (style){COLOUR_GOLD, .align = ALIGN_CENTRE});
    ui_write(u, who.words, SCREEN_WIDTH / 2, PAUSE_Y + 43, (style){.align = ALIGN_CENTRE});
    ui_write(u, prompt.words, SCREEN_WIDTH / 2, PAUSE_Y + 61, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
}
