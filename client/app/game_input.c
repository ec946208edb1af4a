// game_input.c: gives each press to the window in front, and sends the intent that comes of it.
#include "client/app/game.h"
#include "client/app/hosting.h"
#include "client/app/screens.h"
#include "client/app/transfer.h"

static focus focus_of(const game *g) {
    if (g->ending.open) return FOCUS_ENDING;
    if (g->chat.open) return FOCUS_CHAT;
    if (g->phrases.open) return FOCUS_PHRASES;
    if (g->journal.open) return FOCUS_JOURNAL;
    if (g->panel.open) return FOCUS_PANEL;
    if (g->menus.front != MENUS_NONE) return FOCUS_MENUS;
    if (g->view.party.paused_by >= 0) return FOCUS_PAUSE;
    if (dialogue_is_asking(&g->dialogue)) return FOCUS_CHOICES;
    if (dialogue_is_open(&g->dialogue)) return FOCUS_DIALOGUE;
    return g->battle.step != CHOOSING_NOTHING ? FOCUS_BATTLE : FOCUS_FIELD;
}

party_facts game_facts(const game *g, const app *a) {
    return (party_facts){&g->view, g->state, connection_destination(a->connection)->is_local,
                         hosting_quit_drops_friends(a), g->state->joined.member == 0};
}

void game_refocus(game *g, const ui *u) {
    static const char *const names[] = {
        [FOCUS_FIELD] = "field",     [FOCUS_BATTLE] = "commands", [FOCUS_DIALOGUE] = "dialog",
        [FOCUS_CHOICES] = "choices", [FOCUS_PANEL] = "panel",     [FOCUS_CHAT] = "chat",
        [FOCUS_PAUSE] = "pause",     [FOCUS_JOURNAL] = "journal", [FOCUS_PHRASES] = "phrases",
        [FOCUS_ENDING] = "ending"};
    static const char *const menu_names[] = {
        [MENUS_RAIL] = "menu", [MENUS_SHOP] = "shop", [MENUS_TRAINER] = "trainer", [MENUS_CREATION] = "creation"};

    g->base.types = focus_of(g) == FOCUS_CHAT || menus_take_text(&g->menus);
    input_set_typing(u->input, g->base.types);
    if (g->focus == focus_of(g) && g->front == g->menus.front) return;
    g->focus = focus_of(g);
    g->front = g->menus.front;
    g->base.walks = g->focus == FOCUS_FIELD || g->focus == FOCUS_DIALOGUE;
    input_stop_repeat(u->input);
    ui_trace(u, "focus: %s", g->focus == FOCUS_MENUS ? menu_names[g->front] : names[g->focus]);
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

static void send_request(game *g, const ui *u, request_message request) {
    client_request(g->client, request.kind, request.argument);
    if (request.kind == REQUEST_JOURNAL) journal_open(&g->journal, u);
}

static void press_phrases(game *g, const ui *u, const press *p) {
    int choice = phrases_press(&g->phrases, u, p);
    if (choice == PHRASES_KEYBOARD)
        chat_open(&g->chat, u, p->from_pad);
    else if (choice == PHRASES_PING)
        client_request(g->client, REQUEST_PING, 0);
    else if (choice != PHRASES_NOTHING)
        client_request(g->client, REQUEST_PHRASE, choice);
}

static void trace_panel(const game *g, const app *a) {
    if (!g->panel.open) return;
    party_facts facts = game_facts(g, a);
    panel_offer offer = party_menu_offer(&g->panel, &facts);
    ui_trace(&a->ui, "panel: %s", party_panel_label(&a->ui, &offer.all[offer.cursor]).words);
}

static void open_panel(game *g, const app *a) {
    party_facts facts = game_facts(g, a);
    g->panel = party_menu_opened(&facts);
    audio_play(a->ui.audio, SOUND_WINDOW);
    trace_panel(g, a);
}

static void press_panel(game *g, app *a, const press *p) {
    party_facts facts = game_facts(g, a);
    panel_reaction reaction = party_menu_press(&g->panel, &facts, p);
    audio_play(a->ui.audio, reaction.sound);
    trace_panel(g, a);
    switch (reaction.picked.choice) {
    case PANEL_ADMIT: client_admit(g->client, true); break;
    case PANEL_TURN_AWAY: client_admit(g->client, false); break;
    case PANEL_INVITE: hosting_invite_friends(a); break;
    case PANEL_EXPORT: transfer_export_copy(a); break;
    case PANEL_QUIT: app_leave(a, title_screen(a)); break;
    case PANEL_REQUEST:
        send_request(g, &a->ui, (request_message){reaction.picked.request, reaction.picked.argument});
        break;
    default: break;
    }
}

static void press_dialogue(game *g, const ui *u, const press *p) {
    int choice = dialogue_press(&g->dialogue, u, p);
    if (choice != DIALOGUE_NO_ANSWER) client_answer(g->client, choice);
}

// Escape is both cancel and the panel's key: it cancels as long as there is something to cancel.
static bool opens_panel(const game *g, const press *p) {
    bool can_go_back = g->focus != FOCUS_PAUSE &&
                       (battle_menu_takes_cancel(&g->battle, &g->view) || dialogue_takes_cancel(&g->dialogue));
    return press_is(p, ACTION_PANEL) && !(can_go_back && g->connected && press_is(p, ACTION_CANCEL));
}

static void press_menu_key(game *g, const app *a) {
    request_message request;
    if (banners_answer(&g->view, g->state->joined.member, &request))
        send_request(g, &a->ui, request);
    else if (g->focus == FOCUS_FIELD)
        game_open_menu(g, a);
}

static void press_play(game *g, const app *a, const press *p) {
    const ui *u = &a->ui;
    if (g->focus == FOCUS_BATTLE && !press_is(p, ACTION_PING))
        battle_control_press(&g->battle, u, g->client, &g->view, p);
    else if (press_is(p, ACTION_MENU))
        press_menu_key(g, a);
    else if (press_is(p, ACTION_PING))
        client_request(g->client, REQUEST_PING, 0);
    else if (g->focus == FOCUS_DIALOGUE || g->focus == FOCUS_CHOICES)
        press_dialogue(g, u, p);
    else if (press_is(p, ACTION_CONFIRM) && party_may_roam(&g->view))
        client_interact(g->client);
}

static void press_world(game *g, const app *a, const press *p) {
    if (opens_panel(g, p))
        open_panel(g, a);
    else if (press_is(p, ACTION_CHAT) && p->from_pad)
        phrases_open(&g->phrases, &a->ui);
    else if (press_is(p, ACTION_CHAT))
        chat_open(&g->chat, &a->ui, false);
    else if (g->connected)
        press_play(g, a, p);
}

// Neither a word to friends nor the countdown waits for a window to be shut.
static bool passes_windows(const game *g, const press *p) {
    if (g->base.types) return false;
    if (press_is(p, ACTION_CHAT)) return g->focus < FOCUS_PHRASES;
    return press_is(p, ACTION_MENU) && g->view.party.leaves_by >= 0 && g->view.party.paused_by < 0;
}

void game_press(screen *s, app *a, const press *p) {
    game *g = (game *)s;
    if (!g->has_view) {
        if (press_is(p, ACTION_PANEL)) app_leave(a, title_screen(a));
        return;
    }
    switch (passes_windows(g, p) ? FOCUS_FIELD : g->focus) {
    case FOCUS_ENDING: ending_press(&g->ending, &a->ui, p); break;
    case FOCUS_CHAT: press_chat(g, a, p); break;
    case FOCUS_PHRASES: press_phrases(g, &a->ui, p); break;
    case FOCUS_JOURNAL: journal_press(&g->journal, &a->ui, p); break;
    case FOCUS_PANEL: press_panel(g, a, p); break;
    case FOCUS_MENUS: game_press_menus(g, a, p); break;
    default: press_world(g, a, p);
    }
    game_refocus(g, &a->ui);
}
