// game_input.c: gives each press to the window in front, and sends the intent that comes of it.
#include <string.h>

#include "client/app/game.h"
#include "client/app/screens.h"
#include "client/ui/battle_panel.h"

static focus focus_of(const game *g) {
    if (g->chat.open) return FOCUS_CHAT;
    if (g->panel.open) return FOCUS_PANEL;
    if (dialogue_is_asking(&g->dialogue)) return FOCUS_CHOICES;
    if (dialogue_is_open(&g->dialogue)) return FOCUS_DIALOGUE;
    return g->battle.step != CHOOSING_NOTHING ? FOCUS_BATTLE : FOCUS_FIELD;
}

static void show_target_to_friends(game *g) {
    int32_t target = g->battle.step == CHOOSING_TARGET ? g->battle.target : 0;
    if (target == g->pointed.target) return;
    if (target) g->pointed.seat = g->battle.seat;
    g->pointed.target = target;
    client_point(g->client, g->pointed.seat, target);
}

void game_refocus(game *g, const ui *u) {
    static const char *const names[] = {
        [FOCUS_FIELD] = "field",     [FOCUS_BATTLE] = "commands", [FOCUS_DIALOGUE] = "dialog",
        [FOCUS_CHOICES] = "choices", [FOCUS_PANEL] = "panel",     [FOCUS_CHAT] = "chat"};
    show_target_to_friends(g);
    if (g->focus == focus_of(g)) return;
    g->focus = focus_of(g);
    g->base.types = g->focus == FOCUS_CHAT;
    g->base.walks = g->focus == FOCUS_FIELD || g->focus == FOCUS_DIALOGUE;
    input_stop_repeat(u->input);
    input_set_typing(u->input, g->base.types);
    ui_trace(u, "focus: %s", names[g->focus]);
}

static void press_chat(game *g, app *a, const press *p) {
    const char *line = chat_press(&g->chat, &a->ui, p);
    if (!line) return;
    if (g->connected) {
        client_chat(g->client, line);
    } else {
        g->chat.open = true; // The line waits in its field, rather than being lost.
        audio_play(a->ui.audio, SOUND_REFUSE);
    }
}

static void copy_invite(const game *g, app *a) {
    const ui *u = &a->ui;
    invite to_party = client_party_invite(g->client);
    char line[INVITE_TEXT_BYTES];
    invite_format(&to_party, line);
    if (SDL_SetClipboardText(line) != 0)
        notices_warn(&a->notices, u, tr(u, "The invite could not be copied."), SDL_GetError());
    else if (connection_destination(a->connection)->is_local)
        notices_add(&a->notices, u,
                    tr(u, "Invite copied. It works on this computer only: for friends elsewhere, run whenfolk-server."),
                    COLOUR_CREAM);
    else
        notices_add(&a->notices, u, tr(u, "Invite copied. Paste it to a friend."), COLOUR_CREAM);
}

static void press_panel(game *g, app *a, const press *p) {
    switch (party_panel_press(&g->panel, &a->ui, g->state, p)) {
    case PANEL_ADMIT: client_admit(g->client, true); break;
    case PANEL_TURN_AWAY: client_admit(g->client, false); break;
    case PANEL_COPY_INVITE: copy_invite(g, a); break;
    case PANEL_QUIT: app_leave(a, title_screen(a)); break;
    default: break;
    }
}

static void press_dialogue(game *g, const ui *u, const press *p) {
    int choice = dialogue_press(&g->dialogue, u, p);
    if (choice != DIALOGUE_NO_ANSWER) client_answer(g->client, choice);
}

static void press_battle(game *g, const ui *u, const press *p) {
    battle_menu *m = &g->battle;
    int seat_before = m->seat;
    battle_reaction reaction = battle_menu_press(m, &g->view, g->state, p);
    audio_play(u->audio, reaction.sound);
    const char *hero = tr(u, g->view.seats[m->seat].label);
    if (m->seat != seat_before) ui_trace(u, "turn: %s", hero);
    if (!reaction.ordered) return;
    client_command(g->client, m->seat, m->verb, m->what, m->target);
    ui_trace(u, "command: %s: %s", hero, tr(u, verb_label(m->verb)));
}

// Escape is both cancel and the panel's key: in battle it cancels as long as there is something to cancel.
static bool opens_panel(const game *g, const press *p) {
    bool goes_back = press_is(p, ACTION_CANCEL) && g->battle.step > CHOOSING_VERB;
    return press_is(p, ACTION_PANEL) && !goes_back;
}

static void press_world(game *g, const ui *u, const press *p) {
    if (opens_panel(g, p))
        party_panel_open(&g->panel, u, g->state);
    else if (press_is(p, ACTION_CHAT))
        chat_open(&g->chat, u, p->from_pad);
    else if (!g->connected)
        return;
    else if (g->focus == FOCUS_BATTLE)
        press_battle(g, u, p);
    else if (g->focus != FOCUS_FIELD)
        press_dialogue(g, u, p);
    else if (press_is(p, ACTION_CONFIRM) && g->view.mode == MODE_FIELD)
        client_interact(g->client);
}

void game_press(screen *s, app *a, const press *p) {
    game *g = (game *)s;
    if (!g->has_view) {
        if (press_is(p, ACTION_PANEL)) app_leave(a, title_screen(a));
        return;
    }
    if (g->focus == FOCUS_CHAT)
        press_chat(g, a, p);
    else if (g->focus == FOCUS_PANEL)
        press_panel(g, a, p);
    else
        press_world(g, &a->ui, p);
    game_refocus(g, &a->ui);
}
